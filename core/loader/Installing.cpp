#include "core/loader/Installing.hpp"

#include "core/archive/Archive.hpp"
#include "core/base/platform/Files.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/loader/packs/PackSet.hpp"
#include "core/model/IdText.hpp"
#include "core/text/FileNames.hpp"

namespace fogwalk {
namespace {

constexpr std::size_t LARGEST_INSTALLED = std::size_t{2} << 30;

bool isCopyOf(const std::filesystem::path& file, const std::filesystem::path& other) {
    std::error_code error;
    return is_regular_file(other, error) && file_size(file, error) == file_size(other, error) &&
           readFile(file, LARGEST_INSTALLED) == readFile(other, LARGEST_INSTALLED);
}

} // namespace

Installation::Installation(const std::filesystem::path& archive, const LoadOptions& options) : file(archive) {
    const PackSet::LoadedPack loaded(archive);
    title = loaded.pack.title();
    isWorld = loaded.pack.isWorld() || !loaded.pack.files.whole;
    const std::filesystem::path& folder = isWorld ? options.installed : options.installedMods;
    // Without an `id`, its saves go by the name of the file, which it must then keep.
    const bool hasId = loaded.pack.header->find("id") && isValidId(loaded.pack.id);
    if (!folder.empty())
        target = folder /
                 (hasId ? pathFrom(fileNameFor(loaded.pack.id) + std::string(ARCHIVE_EXTENSION)) : archive.filename());
    isWanted_ = loaded.pack.files.whole && !target.empty() && !isCopyOf(archive, target) &&
                !isCopyOf(archive, options.bundled / archive.filename());
}

void Installation::carryOut() const {
    writeAtomically(target, readFile(file, LARGEST_INSTALLED));
}

} // namespace fogwalk
