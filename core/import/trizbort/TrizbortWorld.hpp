#pragma once

#include "core/import/Draft.hpp"
#include "core/import/trizbort/Chart.hpp"

namespace fogwalk::trizbort {

/// The world that `chart` plans.
Draft draftOf(const Chart& chart);

} // namespace fogwalk::trizbort
