#include "core/model/Selection.hpp"

#include "core/model/Thing.hpp"

#include <algorithm>

namespace fogwalk {

bool Selection::admits(const Thing& thing) const {
    if (portable == thing.traits.fixed)
        return false;
    if (among)
        return std::ranges::binary_search(*among, thing.base);
    return !same.empty() || (thing.kind != Thing::Kind::Player && thing.kind != Thing::Kind::Scenery);
}

} // namespace fogwalk
