#include "core/base/Numbers.hpp"

#include <fast_float/fast_float.h>

#include <cmath>

namespace fogwalk {

// libc++ has no `from_chars` for these before version 20.
std::optional<double> realSpelt(std::string_view digits) {
    double number = 0;
    const char* end = digits.data() + digits.size();
    const fast_float::from_chars_result result = fast_float::from_chars(digits.data(), end, number);
    return result.ec == std::errc() && result.ptr == end && std::isfinite(number) ? std::optional(number)
                                                                                  : std::nullopt;
}

} // namespace fogwalk
