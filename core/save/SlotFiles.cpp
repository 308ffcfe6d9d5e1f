#include "core/save/SlotFiles.hpp"

#include "core/base/platform/Paths.hpp"
#include "core/text/FileNames.hpp"
#include "core/text/Unicode.hpp"

#include <set>
#include <tuple>

namespace fogwalk {
namespace {

constexpr std::string_view SLOT_EXTENSION = ".yaml";

} // namespace

SlotFiles::SlotFiles(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder_, error); !error && entry != end(entry);
         entry.increment(error)) {
        const std::string file = utf8Of(entry->path().filename());
        const std::size_t end = file.rfind(SLOT_EXTENSION);
        if (end == std::string::npos || file.starts_with('.'))
            continue;
        const Files found{file.substr(0, end), file.ends_with(SLOT_EXTENSION)};
        Files& known = slots_.try_emplace(nameOfFile(found.stem), found).first->second;
        // Of two spellings of one name, the plainer one counts.
        if (std::tie(found.hasLatest, found.stem) > std::tie(known.hasLatest, known.stem))
            known = found;
    }
}

std::map<std::string, std::filesystem::path> SlotFiles::all() const {
    std::map<std::string, std::filesystem::path> files;
    for (const auto& [name, slot] : slots_)
        if (slot.hasLatest)
            files.emplace(name, fileOf(name));
    return files;
}

std::filesystem::path SlotFiles::fileOf(std::string_view slot) const {
    const auto withStem = [&](std::string stem) { return folder_ / pathFrom(stem.append(SLOT_EXTENSION)); };
    if (const auto found = slots_.find(slot); found != slots_.end())
        return withStem(found->second.stem);
    std::set<std::string> taken;
    for (const auto& [name, other] : slots_)
        taken.insert(fold(other.stem));
    return withStem(fileNameFor(slot, [&](std::string_view stem) { return taken.contains(fold(stem)); }));
}

} // namespace fogwalk
