#include "core/loader/WorldLoader.hpp"

#include "core/base/platform/Paths.hpp"
#include "core/loader/WorldAssembler.hpp"

#include <fmt/core.h>

namespace fogwalk {

LoadResult loadWorld(std::string_view world, const LoadOptions& options) {
    const auto read = [&](yaml::Documents& documents, yaml::Diagnostics& diagnostics) {
        if (const std::filesystem::path path = locateWorld(world, options); !path.empty())
            return readPackFiles(path, documents, diagnostics);
        diagnostics.error(documents.wholeFile(std::string(world), std::string(world)),
                          fmt::format("there is no file, folder or bundled world called `{}`", world));
        return PackFiles{.whole = false};
    };
    return assembleWorld(PackSet(read, options), options);
}

LoadResult loadWorldFromText(std::string_view yaml, std::string_view name, const LoadOptions& options) {
    const auto read = [&](yaml::Documents& documents, yaml::Diagnostics& /*diagnostics*/) {
        const yaml::Documents::Content content = documents.parse(yaml, std::string(name), std::string(name));
        return PackFiles{utf8Of(pathFrom(name).stem()), {content.file}, content.roots, content.whole};
    };
    return assembleWorld(PackSet(read, options), options);
}

} // namespace fogwalk
