#include "core/loader/packs/NameResolver.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {

NameResolver::NameResolver(std::span<const Pack* const> packs, const Pack& world) : world_(world.id) {
    for (const yaml::Node* root : world.files.roots)
        worldFiles_.insert(root->where.file);
    for (const Pack* pack : packs) {
        ids_.insert(pack->id);
        if (pack != &world && pack != packs.front())
            for (const yaml::Node* root : pack->files.roots)
                packs_.emplace(root->where.file, pack);
    }
}

std::string NameResolver::idOf(const yaml::Node& node) const {
    const std::string_view text = trim(node.text);
    if (const std::size_t colon = text.find(':'); colon != std::string_view::npos)
        return idIn(text.substr(0, colon), text.substr(colon + 1));
    const Pack* pack = packOf(node);
    return pack ? idIn(pack->id, text) : std::string(text);
}

const Pack* NameResolver::packOf(const yaml::Node& node) const {
    const auto found = packs_.find(node.where.file);
    return found == packs_.end() ? nullptr : found->second;
}

bool NameResolver::isAuthors(const yaml::Node& node, std::span<const std::string> mods) const {
    const Pack* pack = packOf(node);
    return pack ? contains(mods, pack->id) : worldFiles_.contains(node.where.file);
}

std::string NameResolver::idIn(std::string_view pack, std::string_view name) const {
    return pack == world_ || pack == "base" ? std::string(name) : std::string(pack).append(":").append(name);
}

} // namespace fogwalk
