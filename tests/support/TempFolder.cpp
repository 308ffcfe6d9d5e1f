#include "tests/support/TempFolder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <random>

namespace fogwalk {

TempFolder::TempFolder() {
    do
        path_ = std::filesystem::temp_directory_path() / fmt::format("fogwalk-{:08x}", std::random_device()());
    while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code error;
    std::filesystem::remove_all(path_, error);
}

std::filesystem::path TempFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << bytes;
    return path_ / name;
}

std::vector<std::string> TempFolder::files() const {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path_))
        if (!entry.is_directory() && !entry.path().filename().string().starts_with('.'))
            names.push_back(entry.path().lexically_relative(path_).generic_string());
    std::ranges::sort(names);
    return names;
}

} // namespace fogwalk
