#include "core/loader/KindSet.hpp"

#include "core/base/Algorithms.hpp"
#include "core/loader/WorldValidator.hpp"
#include "core/model/IdText.hpp"
#include "core/text/Strings.hpp"
#include "core/yaml/Limits.hpp"

#include <fmt/format.h>

namespace fogwalk {

KindSet::KindSet(WorldValidator& validator, const NameResolver& names)
    : validator_(validator), patcher_(names, validator, arena_) {}

void KindSet::declare(std::span<const yaml::Entry> entries) {
    for (const yaml::Entry& entry : entries) {
        validator_.id(*entry.key);
        validator_.world().kinds.declare(entry.key->text);
        std::vector<yaml::Entry> passedOn;
        std::ranges::copy_if(validator_.map(*entry.value), std::back_inserter(passedOn), [](const yaml::Entry& key) {
            return key.key->text != "kind" && key.key->text != "secret";
        });
        yaml::Node keys{.kind = yaml::Node::Kind::Map, .where = entry.value->where, .parent = entry.value->parent};
        keys.entries = arena_.keep(std::span<const yaml::Entry>(passedOn));
        const yaml::Node* secret = entry.value->find("secret");
        definitions_.push_back({entry, arena_.keep(keys), secret && validator_.boolean(*secret) == true});
    }
    for (const yaml::Entry& entry : entries)
        kindsOf(*entry.value);
}

std::vector<KindId> KindSet::kindsOf(const yaml::Node& value) {
    std::vector<KindId> open;
    std::vector<KindId> found;
    addKindsOf(value, open, found);
    return found;
}

void KindSet::addKindsOf(const yaml::Node& value, std::vector<KindId>& open, std::vector<KindId>& found) {
    const yaml::Node* named = value.find("kind");
    for (const yaml::Node* name : named ? yaml::Reader::list(*named) : std::vector<const yaml::Node*>()) {
        const KindId kind = validator_.kind(*name);
        if (contains(open, kind))
            return validator_.error(*name, fmt::format("`{}` ends up extending itself; remove it here", name->text));
        if (!kind || contains(found, kind))
            continue;
        if (open.size() + found.size() >= yaml::limits::NESTING)
            return validator_.error(
                *name, fmt::format("this has more kinds, with those that they extend, than the limit of {}",
                                   yaml::limits::NESTING));
        open.push_back(kind);
        addKindsOf(*definitions_[kind.index()].written.value, open, found);
        open.pop_back();
        found.push_back(kind);
    }
}

yaml::Entry KindSet::applyTo(const yaml::Entry& entry) {
    if (!entry.value->find("kind"))
        return entry;
    const yaml::Node*& merged = merged_[entry.value];
    if (merged)
        return {entry.key, merged};
    const yaml::Node blank{.kind = yaml::Node::Kind::Map};
    const yaml::Node* inherited = &blank;
    for (const KindId kind : kindsOf(*entry.value))
        inherited = &patcher_.apply(*inherited, {entry.key, definitions_[kind.index()].keys}, "kinds", "");
    merged = &patcher_.apply(*inherited, entry, "kinds", "");
    return {entry.key, merged};
}

void KindSet::enlist(const yaml::Node& value, ThingId thing) {
    for (const KindId kind : kindsOf(value))
        validator_.world().kinds[kind].things.push_back(thing);
}

void KindSet::enlist(const yaml::Node& value, RoomId room) {
    for (const KindId kind : kindsOf(value))
        validator_.world().kinds[kind].rooms.push_back(room);
}

std::vector<std::string> KindSet::phrasesOf(KindId kind) const {
    const Definition& definition = definitions_[kind.index()];
    std::vector<std::string> phrases;
    if (!definition.isSecret)
        phrases.push_back(nameFromId(definition.written.key->text));
    if (const yaml::Node* aliases = definition.keys->find("aliases"))
        for (const yaml::Node* alias : yaml::Reader::list(*aliases))
            append(phrases, mapped(split(alias->text, ','), [](std::string_view each) { return std::string(each); }));
    return phrases;
}

} // namespace fogwalk
