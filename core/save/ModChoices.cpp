#include "core/save/ModChoices.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Files.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Documents.hpp"
#include "core/yaml/Reader.hpp"
#include "core/yaml/SyntaxAdvice.hpp"

#include <fmt/core.h>

namespace fogwalk {

ModChoices::ModChoices(const std::filesystem::path& folder) : path_(folder.empty() ? folder : folder / "mods.yaml") {
    Diagnostics diagnostics;
    Documents documents(diagnostics);
    for (const Node* root : documents.read(path_, "mods.yaml").roots)
        for (const Entry& world : root->entriesUnder("worlds"))
            for (const Node* mod : Reader::list(*world.value))
                chosen_[std::string(world.key->text)].emplace(mod->text);
}

std::vector<std::string> ModChoices::chosenFor(std::string_view world) const {
    const auto found = chosen_.find(world);
    return found == chosen_.end() ? std::vector<std::string>()
                                  : std::vector(found->second.begin(), found->second.end());
}

void ModChoices::choose(const std::string& world, const std::string& mod, bool on) {
    if (on)
        chosen_[world].insert(mod);
    else
        chosen_[world].erase(mod);
    std::string text = "format: 1\nworlds:\n";
    for (const auto& [id, mods] : chosen_)
        text += fmt::format("  {}: [{}]\n", yamlQuoted(id), join(mapped(mods, yamlQuoted), ", "));
    if (!path_.empty())
        writeAtomically(path_, text, {std::filesystem::path(path_) += ".bak"});
}

} // namespace fogwalk
