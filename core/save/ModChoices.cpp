#include "core/save/ModChoices.hpp"

#include "core/yaml/Documents.hpp"
#include "core/yaml/Editing.hpp"
#include "core/yaml/Reader.hpp"

#include <array>

namespace fogwalk {

ModChoices::ModChoices(const std::filesystem::path& folder) : path_(folder.empty() ? folder : folder / "mods.yaml") {
    yaml::Diagnostics diagnostics;
    yaml::Documents documents(diagnostics);
    for (const yaml::Node* root : documents.read(path_, "mods.yaml").roots)
        for (const yaml::Entry& world : root->entriesUnder("worlds")) {
            std::set<std::string>& chosen = chosen_[std::string(world.key->text)];
            for (const yaml::Node* mod : yaml::Reader::list(*world.value))
                chosen.emplace(mod->text);
        }
}

std::vector<std::string> ModChoices::chosenFor(std::string_view world, std::string_view packId) const {
    const auto found = chosen_.find(chosen_.contains(world) ? world : packId);
    return found == chosen_.end() ? std::vector<std::string>()
                                  : std::vector(found->second.begin(), found->second.end());
}

void ModChoices::choose(const std::string& world, std::string_view packId, const std::string& mod, bool on) {
    const std::vector<std::string> before = chosenFor(world, packId);
    std::set<std::string>& chosen = chosen_[world] = {before.begin(), before.end()};
    if (on)
        chosen.insert(mod);
    else
        chosen.erase(mod);

    const auto newList = [&](const yaml::Node& root) {
        const yaml::Node* worlds = root.find("worlds");
        const yaml::Node* stored =
            worlds ? worlds->find(worlds->find(world) ? std::string_view(world) : packId) : nullptr;
        yaml::Value mods = yaml::Value::list({});
        for (const yaml::Node* other : stored ? yaml::Reader::list(*stored) : std::vector<const yaml::Node*>())
            if (other->text != mod)
                mods.push(yaml::Value::of(*other));
        if (on)
            mods.push(yaml::Value::word(mod));
        return mods;
    };
    if (!path_.empty())
        yaml::setInYamlFile(path_, std::array<std::string_view, 2>{"worlds", world}, newList,
                            yaml::Value::map({{"format", 1}}));
}

} // namespace fogwalk
