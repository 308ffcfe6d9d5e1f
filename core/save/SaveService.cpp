#include "core/save/SaveService.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Hash.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/save/SlotFiles.hpp"
#include "core/text/FileNames.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace fs = std::filesystem;
namespace {

/// Leaves room for the extensions within the 255 bytes that file systems allow.
constexpr std::size_t LONGEST_FILE_NAME = 200;

/// The slot called `name` if it held `bytes`.
SlotInfo slotWith(std::string_view bytes, std::string_view name = {}) {
    try {
        return {std::string(name), SaveCodec::decodeHeader(bytes)};
    } catch (const SaveError& error) {
        return {std::string(name), {.fingerprint = stableHash(bytes)}, error.reason};
    }
}

/// The slot called `name` as `file` has it, if that exists.
std::optional<SlotInfo> slotIn(const fs::path& file, std::string_view name) {
    if (std::error_code error; !fs::exists(file, error))
        return std::nullopt;
    try {
        return slotWith(readFile(file, yaml::limits::FILE_BYTES), name);
    } catch (const FileError& error) {
        return SlotInfo{std::string(name), {}, Phrase{"saveUnreadable"_msg, {error.what()}}};
    }
}

std::string encodeNow(const SaveContent& content) {
    return SaveCodec::encode(content.snapshot.view(), std::time(nullptr), content.lineage.text(), content.recent,
                             content.carried);
}

/// Makes the missing folder `copy` a copy of `original`, whole or not at all. Throws what the file system reports.
void copySaves(const fs::path& original, const fs::path& copy) {
    const FolderLock lock(copy);
    if (fs::exists(copy))
        return;
    const fs::path staged = copy.parent_path() / pathFrom("." + utf8Of(copy.filename()));
    fs::remove_all(staged);
    const FolderLock originalLock(original / pathFrom(SaveService::AUTOSAVE));
    fs::copy(original, staged, fs::copy_options::recursive);
    fs::rename(staged, copy);
}

} // namespace

std::string SlotInfo::title(const StateView& view) const {
    if (!isKeptSlot(name))
        return printable(name);
    return message(view, problem ? "unreadableAutosave"_msg : "roomAndTurn"_msg, header.room, header.turn).plain();
}

SaveService::SaveService(const fs::path& data, const World& world)
    : folder_(data.empty() ? data : data / "saves" / pathFrom(fileNameFor(world.id))) {
    const fs::path shared = data / "saves" / pathFrom(world.packId);
    if (std::error_code error; data.empty() || fs::exists(folder_, error) || !fs::is_directory(shared, error))
        return;
    try {
        copySaves(shared, folder_);
    } catch (const std::runtime_error&) {
        folder_ = shared; // On a full or read-only disk, they are still found where they are.
    }
}

bool SaveService::isEmpty() const {
    return SlotFiles(folder_).all().empty();
}

std::vector<SlotInfo> SaveService::list() const {
    std::vector<SlotInfo> slots;
    for (const auto& [name, file] : SlotFiles(folder_).all())
        if (std::optional<SlotInfo> slot = slotIn(file, name))
            slots.push_back(std::move(*slot));
    std::ranges::sort(slots, [](const SlotInfo& one, const SlotInfo& other) {
        return std::tie(other.header.savedAt, one.name) < std::tie(one.header.savedAt, other.name);
    });
    return slots;
}

std::optional<SlotInfo> SaveService::inspect(std::string_view slot, Version version) const {
    return folder_.empty() ? std::nullopt : slotIn(pathOf(slot, version), slot);
}

std::string SaveService::slotMeantBy(const StateView& view, std::string_view typed) const {
    if (std::error_code error; typed == AUTOSAVE || fs::exists(pathOf(typed), error))
        return std::string(typed);
    const std::vector<SlotInfo> slots = list();
    const SlotInfo* named = findIf(slots, [&](const SlotInfo& slot) { return fold(slot.name) == fold(typed); });
    const SlotInfo* kept = findIf(slots, [&](const SlotInfo& slot) {
        return isKeptSlot(slot.name) && foldedWords(slot.title(view)) == foldedWords(typed);
    });
    if (named)
        return named->name;
    return kept ? kept->name : std::string(typed);
}

SavedGame SaveService::load(std::string_view slot, const World& world, Version version) const {
    return SaveCodec::decode(readFile(pathOf(slot, version), yaml::limits::FILE_BYTES), world);
}

void SaveService::save(std::string_view slot, const SaveContent& content) const {
    write(slot, encodeNow(content));
}

SaveService::Attempt SaveService::trySave(std::string_view slot, const SaveContent& content,
                                          std::optional<std::uint64_t> approved) const {
    const std::string bytes = encodeNow(content);
    SlotInfo fresh = slotWith(bytes, slot);
    const FolderLock lock = lockFor(slot);
    if (std::optional<SlotInfo> old = inspect(slot))
        if (const std::uint64_t held = old->header.fingerprint;
            held != approved && held != fresh.header.fingerprint && !content.lineage.includes(held))
            return {false, std::move(*old)};
    write(slot, bytes);
    return {true, std::move(fresh)};
}

Checkpoint SaveService::autosave(const SaveContent& content, const Checkpoint& last) const {
    std::string bytes = encodeNow(content);
    const SaveHeader own = slotWith(last.relation == Checkpoint::Relation::Differs ? bytes : last.bytes).header;
    const FolderLock lock = lockFor(AUTOSAVE);
    // Behind an autosave that cannot be read, the previous version is the last of that game which can.
    for (const Version version : {Version::Latest, Version::Previous}) {
        const std::optional<SlotInfo> old = inspect(AUTOSAVE, version);
        if (old && old->header.fingerprint != own.fingerprint)
            keep(readFile(pathOf(AUTOSAVE, version), yaml::limits::FILE_BYTES));
        if (!old || !old->problem)
            break;
    }
    write(AUTOSAVE, bytes);

    // So two copies that take turns leave one kept game between them, and not one for each turn.
    const std::optional<SlotInfo> copy =
        last.relation == Checkpoint::Relation::Written ? inspect(keptSlotFor(own)) : std::nullopt;
    if (std::error_code error; copy && copy->header == own)
        fs::remove(pathOf(copy->name), error);
    return {std::move(bytes), Checkpoint::Relation::Written};
}

void SaveService::ensureStored(const Checkpoint& checkpoint) const {
    if (checkpoint.bytes.empty())
        return;
    const FolderLock lock = lockFor(AUTOSAVE);
    if (const std::optional<SlotInfo> held = inspect(AUTOSAVE);
        !held || held->header.fingerprint != slotWith(checkpoint.bytes).header.fingerprint)
        keep(checkpoint.bytes);
}

fs::path SaveService::pathOf(std::string_view slot, Version version) const {
    return SlotFiles(folder_).fileOf(slot).concat(version == Version::Previous ? ".bak" : "");
}

FolderLock SaveService::lockFor(std::string_view slot) const {
    if (folder_.empty())
        throw FileError("write", pathFrom(slot), "there is no folder for saves");
    if (slot.empty() || fileNameFor(slot).size() > LONGEST_FILE_NAME)
        throw FileError("write", pathFrom(fitting(slot, 20)), "the name is too long; choose a shorter one");
    return FolderLock(pathOf(slot));
}

void SaveService::write(std::string_view slot, std::string_view bytes) const {
    const FolderLock lock = lockFor(slot);
    // A damaged file must not push out a previous version that is whole.
    const std::optional<SlotInfo> latest = inspect(slot);
    const std::optional<SlotInfo> previous =
        latest && latest->problem ? inspect(slot, Version::Previous) : std::nullopt;
    fs::path kept = pathOf(slot, Version::Previous);
    if (previous && !previous->problem)
        kept.replace_extension(".unreadable");
    writeAtomically(pathOf(slot), bytes, {kept, fault_});
}

void SaveService::keep(std::string_view bytes) const {
    const SaveHeader header = slotWith(bytes).header;
    const auto holdsIt = [&](const auto& slot) {
        const auto& [name, file] = slot;
        const std::optional<SlotInfo> other =
            name != AUTOSAVE && mayHold(name, header.fingerprint) ? slotIn(file, name) : std::nullopt;
        return other && other->header.fingerprint == header.fingerprint;
    };
    if (header.unplayed || std::ranges::any_of(SlotFiles(folder_).all(), holdsIt))
        return;
    const std::string slot = keptSlotFor(header);
    writeAtomically(pathOf(slot), bytes, {pathOf(slot, Version::Previous), fault_, pathOf(AUTOSAVE)});
}

} // namespace fogwalk
