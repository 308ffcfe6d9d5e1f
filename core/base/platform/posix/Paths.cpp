#include "core/base/platform/Paths.hpp"

namespace fogwalk {

std::filesystem::path absolutePath(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path whole = absolute(path, error);
    return error ? path : whole;
}

std::filesystem::path realPath(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path real = weakly_canonical(absolutePath(path), error);
    return real.has_filename() ? real : real.parent_path();
}

std::pair<std::uint64_t, std::int64_t> sizeAndTimeOf(const std::filesystem::path& file) {
    std::error_code error;
    const std::pair<std::uint64_t, std::int64_t> both(file_size(file, error),
                                                      last_write_time(file, error).time_since_epoch().count());
    return error ? decltype(both)() : both;
}

} // namespace fogwalk
