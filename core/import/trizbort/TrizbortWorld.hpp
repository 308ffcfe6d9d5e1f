#pragma once

#include "core/import/Draft.hpp"
#include "core/import/trizbort/TrizbortMap.hpp"

namespace fogwalk::trizbort {

/// The world that `chart` plans.
Draft draftOf(const TrizbortMap& chart);

} // namespace fogwalk::trizbort
