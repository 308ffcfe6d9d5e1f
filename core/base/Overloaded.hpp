#pragma once

#include <variant>

namespace fogwalk {

/// Joins lambdas into one visitor for `std::visit`.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

/// Deduces the handlers' types.
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

/// Whether `variant` holds one of the `Kinds`.
template <class... Kinds, class Variant>
constexpr bool holdsOneOf(const Variant& variant) {
    return (std::holds_alternative<Kinds>(variant) || ...);
}

} // namespace fogwalk
