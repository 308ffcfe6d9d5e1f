#pragma once

namespace fogwalk {

/// Joins lambdas into one visitor for `std::visit`.
template <class... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

/// Deduces the handlers' types.
template <class... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace fogwalk
