#include "core/save/SaveService.hpp"

#include "core/base/Hash.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

#include <charconv>

namespace fogwalk {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view EXTENSION = ".yaml";
/// Leaves room for the extensions within the 255 bytes that file systems allow.
constexpr std::size_t LONGEST_FILE_NAME = 200;

std::string nameOfFile(std::string_view stem) {
    std::string name;
    for (std::size_t i = 0; i < stem.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = stem.data() + i + 1;
        const bool escaped =
            stem[i] == '%' && i + 2 < stem.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        name += escaped ? static_cast<char>(byte) : stem[i];
        i += escaped ? 2 : 0;
    }
    return name;
}

std::vector<std::string> slotNamesIn(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error))
        if (entry->path().extension() == EXTENSION && !entry->path().filename().string().starts_with('.'))
            names.push_back(nameOfFile(entry->path().stem().string()));
    std::ranges::sort(names);
    return names;
}

} // namespace

std::string fileNameFor(std::string_view name) {
    std::string file;
    for (const char c : name) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= 0x80 || isWordCharacter(byte) || c == ' ' || c == '-' || c == '_')
            file += c;
        else
            file += fmt::format("%{:02X}", byte);
    }
    return file;
}

std::vector<SlotInfo> SaveService::list() const {
    std::vector<SlotInfo> slots;
    for (const std::string& name : slotNamesIn(folder_))
        if (std::optional<SlotInfo> slot = inspect(name))
            slots.push_back(std::move(*slot));
    std::ranges::stable_sort(slots, std::greater(), [](const SlotInfo& slot) { return slot.header.savedAt; });
    return slots;
}

std::optional<SlotInfo> SaveService::inspect(std::string_view slot, Version version) const {
    const fs::path path = pathOf(slot, version);
    if (std::error_code error; folder_.empty() || !fs::exists(path, error))
        return std::nullopt;
    try {
        return SlotInfo{std::string(slot), SaveCodec::decodeHeader(readFile(path, limits::FILE_BYTES))};
    } catch (const std::runtime_error& error) {
        return SlotInfo{std::string(slot), {}, error.what()};
    }
}

std::string SaveService::slotMeantBy(std::string_view typed) const {
    std::string meant(typed);
    for (const std::string& name : slotNamesIn(folder_)) {
        if (name == typed)
            return name;
        if (fold(name) == fold(typed))
            meant = name;
    }
    return meant;
}

void SaveService::save(std::string_view slot, const SaveContent& content) const {
    if (folder_.empty())
        throw FileError("write", slot, "there is no folder for saves");
    if (slot.empty() || fileNameFor(slot).size() > LONGEST_FILE_NAME)
        throw FileError("write", fitting(slot, 20), "the name is too long; choose a shorter one");
    // A damaged file must not push out a previous version that is whole.
    const std::optional<SlotInfo> latest = inspect(slot);
    const std::optional<SlotInfo> previous =
        latest && !latest->problem.empty() ? inspect(slot, Version::Previous) : std::nullopt;
    fs::path kept = pathOf(slot, Version::Previous);
    if (previous && previous->problem.empty())
        kept.replace_extension(".unreadable");
    writeAtomically(pathOf(slot, Version::Latest),
                    SaveCodec::encode(content.snapshot.scene(), std::time(nullptr), content.sitting, content.recent),
                    {kept, fault_});
}

void SaveService::autosave(const SaveContent& content) const {
    std::optional<SlotInfo> old = inspect(AUTOSAVE);
    for (const Version version : {Version::Latest, Version::Previous}) {
        if (version == Version::Previous)
            old = old && !old->problem.empty() ? inspect(AUTOSAVE, version) : std::nullopt;
        if (!old || (old->problem.empty() && (old->header.sitting == content.sitting || old->header.turn == 0)))
            continue;
        const std::string bytes = readFile(pathOf(AUTOSAVE, version), limits::FILE_BYTES);
        const std::string tag = old->problem.empty() ? std::string(fitting(old->header.sitting, 30))
                                                     : fmt::format("unreadable-{:04x}", stableHash(bytes) & 0xFFFF);
        writeAtomically(pathOf(fmt::format("{}-{}", AUTOSAVE, tag), Version::Latest), bytes, {{}, fault_});
    }
    save(AUTOSAVE, content);
}

SavedGame SaveService::load(std::string_view slot, const World& world, Version version) const {
    return SaveCodec::decode(readFile(pathOf(slot, version), limits::FILE_BYTES), world);
}

fs::path SaveService::pathOf(std::string_view slot, Version version) const {
    return folder_ / fileNameFor(slot).append(EXTENSION).append(version == Version::Previous ? ".bak" : "");
}

} // namespace fogwalk
