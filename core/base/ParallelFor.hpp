#pragma once

#include <cstddef>
#include <functional>

namespace fogwalk {

/// Calls `job` with each number below `count`, on this thread and on as many others as make `threads` in all. With 0,
/// that is one for each core that the process may use.
///
/// A loop inside a job shares the threads of the outermost one. If jobs throw, no more are begun, and the exception of
/// the lowest number is passed on.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& job, unsigned threads = 0);

} // namespace fogwalk
