#include "core/model/Condition.hpp"

namespace fogwalk {

Condition Condition::never() {
    return condition::Any{};
}

bool Condition::isNever() const {
    const auto* any = std::get_if<condition::Any>(&test());
    return any && any->parts.empty();
}

bool Condition::isAlways() const {
    const auto* all = std::get_if<condition::All>(&test());
    return all && all->parts.empty();
}

Condition Condition::negated() const {
    return condition::None{{*this}};
}

const condition::Test& Condition::always() {
    static const condition::Test all;
    return all;
}

} // namespace fogwalk
