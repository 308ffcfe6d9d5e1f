#include "tests/support/Property.hpp"

#include <stdexcept>
#include <string>
#include <utility>

namespace fogwalk {

std::size_t Draws::below(std::size_t count) {
    if (numbers_.empty())
        return 0;
    return std::exchange(numbers_, numbers_.subspan(1)).front() % count;
}

void require(bool holds, std::string_view complaint) {
    if (!holds)
        throw std::runtime_error(std::string(complaint));
}

} // namespace fogwalk
