#include "core/base/platform/Paths.hpp"

#include "core/base/platform/windows/Windows.hpp"

namespace fogwalk {
namespace {

/// The name that `fill` writes, given a buffer and its size; empty if it fails.
template <class Fill>
std::wstring nameFrom(const Fill& fill) {
    std::wstring name(fill(nullptr, 0), L'\0');
    const DWORD length = fill(name.data(), static_cast<DWORD>(name.size()));
    name.resize(length < name.size() ? length : 0);
    return name;
}

} // namespace

std::filesystem::path absolutePath(const std::filesystem::path& path) {
    const std::wstring whole =
        nameFrom([&](wchar_t* buffer, DWORD size) { return ::GetFullPathNameW(path.c_str(), size, buffer, nullptr); });
    return whole.empty() ? path.native() : whole;
}

std::filesystem::path realPath(const std::filesystem::path& path) {
    const platform::OwnedHandle file(platform::openShared(path, 0));
    const std::wstring real = nameFrom([&](wchar_t* buffer, DWORD size) {
        return file ? ::GetFinalPathNameByHandleW(file.get(), buffer, size, 0) : 0;
    });
    // The standard library does not know the prefix of long paths.
    if (!real.empty())
        return real.starts_with(LR"(\\?\UNC\)") ? L"\\" + real.substr(7) : real.substr(4);
    const std::filesystem::path whole = absolutePath(path);
    const std::filesystem::path parent = whole.parent_path();
    if (parent.relative_path().empty())
        return whole;
    return whole.has_filename() ? realPath(parent) / whole.filename() : realPath(parent);
}

std::pair<std::uint64_t, std::int64_t> sizeAndTimeOf(const std::filesystem::path& file) {
    const platform::OwnedHandle opened(platform::openShared(file, 0));
    BY_HANDLE_FILE_INFORMATION status{};
    if (!opened || !::GetFileInformationByHandle(opened.get(), &status))
        return {};
    return {std::uint64_t{status.nFileSizeHigh} << 32 | status.nFileSizeLow,
            std::int64_t{status.ftLastWriteTime.dwHighDateTime} << 32 | status.ftLastWriteTime.dwLowDateTime};
}

} // namespace fogwalk
