#include "core/base/platform/Environment.hpp"

#include "core/base/platform/System.hpp"

#include <algorithm>
#include <shlobj.h>
#include <thread>

namespace fogwalk {
namespace {

std::filesystem::path knownFolder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    const bool known = SUCCEEDED(::SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &name));
    const std::unique_ptr<wchar_t, void (*)(void*)> owned(name, ::CoTaskMemFree);
    return known ? name : L".";
}

} // namespace

// The programs' manifest asks for UTF-8, and so do they of the console.
bool localeIsUtf8() {
    return true;
}

int usableCores() {
    return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

// The heap has no such setting.
void keepFreedMemory() {}

std::filesystem::path platform::programPath() {
    constexpr DWORD LONGEST_PATH = 32768;
    std::wstring name(LONGEST_PATH, L'\0');
    name.resize(::GetModuleFileNameW(nullptr, name.data(), LONGEST_PATH));
    return name;
}

UserFolders platform::usualUserFolders() {
    const std::filesystem::path roaming = knownFolder(FOLDERID_RoamingAppData);
    return {roaming, roaming, knownFolder(FOLDERID_LocalAppData)};
}

} // namespace fogwalk
