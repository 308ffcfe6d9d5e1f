#include "core/import/Phrasebook.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/platform/Environment.hpp"
#include "core/base/platform/Paths.hpp"
#include "core/import/Draft.hpp"
#include "core/text/Strings.hpp"

namespace fogwalk {

Phrasebook::Phrasebook(std::string_view name) {
    const std::string file = fmt::format("{}.yaml", name);
    const std::vector<const yaml::Node*> roots =
        documents_.read(bundledWorldsFolder() / "import" / pathFrom(file), file).roots;
    if (diagnostics_.failed() || roots.empty())
        throw ImportError(fmt::format("`import/{}` is missing or damaged; install Fogwalk again", file));
    root_ = roots.front();
}

const yaml::Node& Phrasebook::operator[](std::string_view key) const {
    const yaml::Node* entry = root_->find(key);
    if (!entry)
        throw ImportError(fmt::format("{} has no `{}`; install Fogwalk again", root_->where.file->path(), key));
    return *entry;
}

std::string_view Phrasebook::textOf(const yaml::Node& row, std::string_view key) {
    const yaml::Node* cell = row.find(key);
    return cell ? cell->text : "";
}

int Phrasebook::numberOf(const yaml::Node& row, std::string_view key) {
    return parseInteger(textOf(row, key)).value_or(0);
}

std::vector<std::string_view> Phrasebook::textsOf(const yaml::Node& node) {
    return node.items.empty() ? std::vector{node.text} : mapped(node.items, &yaml::Node::text);
}

} // namespace fogwalk
