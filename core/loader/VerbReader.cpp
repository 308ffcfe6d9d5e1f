#include "core/base/Algorithms.hpp"
#include "core/game/actions/ActionTable.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/TextReader.hpp"
#include "core/text/Strings.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

constexpr EnumNames<Pattern::Slot, 8> SLOTS{
    {"", "<item>", "<items>", "<target>", "<direction>", "<words>", "<number>", "<raw>"}};
constexpr std::array<std::string_view, 2> OBJECTS{"item", "target"};
constexpr std::size_t MOST_PARTS = 12;

/// Removes the first part from `text` and returns it, or says what is wrong with it.
std::variant<Pattern::Part, std::string> takePart(std::string_view& text) {
    constexpr std::string_view OPENERS = "([<";
    constexpr std::string_view CLOSERS = ")]>";
    const std::size_t bracket = OPENERS.find(text.front());
    const std::size_t end = text.find(bracket == std::string_view::npos ? ' ' : CLOSERS[bracket]);
    if (bracket != std::string_view::npos && end == std::string_view::npos)
        return fmt::format("a `{}` is never closed", text.front());
    const std::string_view written = trim(text.substr(0, end == std::string_view::npos ? end : end + 1));
    text = trim(text.substr(written.size()));

    Pattern::Part part;
    if (written.front() == '<') {
        part.slot = SLOTS.find(written).value_or(Pattern::Slot::None);
        if (part.slot == Pattern::Slot::None)
            return fmt::format("unknown slot `{}`; use {}", written, alternatives(std::span(SLOTS.all).subspan(1)));
        return part;
    }
    if (written.find_first_of("<>") != std::string_view::npos)
        return "a slot cannot stand in brackets; write one pattern with it and one without";
    for (const std::string_view choice : split(written, '|'))
        part.choices.push_back(foldedWords(choice));
    if (written.front() == '[')
        part.choices.emplace_back();
    return part;
}

std::optional<Pattern> readPattern(const WorldValidator& validator, const yaml::Node& node, std::string_view text) {
    Pattern pattern;
    std::vector<Pattern::Slot> slots;
    while (!text.empty()) {
        std::variant<Pattern::Part, std::string> part = takePart(text);
        if (const auto* fault = std::get_if<std::string>(&part)) {
            validator.error(node, *fault);
            return std::nullopt;
        }
        const Pattern::Slot slot = pattern.parts.emplace_back(std::get<Pattern::Part>(std::move(part))).slot;
        const Pattern::Slot filled = slot == Pattern::Slot::Items ? Pattern::Slot::Item : slot;
        if (filled != Pattern::Slot::None && contains(slots, filled))
            validator.error(node, "a pattern has each slot once; call the second object `<target>`");
        slots.push_back(filled);
    }
    if (pattern.parts.empty() || pattern.parts.size() > MOST_PARTS ||
        (slots.front() != Pattern::Slot::None && slots.front() != Pattern::Slot::Direction)) {
        validator.error(
            node, fmt::format("a pattern starts with a word and has at most {} parts, as in `rub <item>`", MOST_PARTS));
        return std::nullopt;
    }
    return pattern;
}

/// "pick up <item>" also as "pick <item> up".
std::optional<Pattern> withParticleMoved(const Pattern& pattern, const Vocabulary& vocabulary) {
    const auto& parts = pattern.parts;
    if (parts.size() < 3 || parts[1].slot != Pattern::Slot::None ||
        (parts[2].slot != Pattern::Slot::Item && parts[2].slot != Pattern::Slot::Items))
        return std::nullopt;
    Pattern moved = pattern;
    std::erase_if(moved.parts[1].choices, [&](const std::vector<std::string>& choice) {
        return choice.size() != 1 || !contains(vocabulary.particles, choice.front());
    });
    std::swap(moved.parts[1], moved.parts[2]);
    return moved.parts[2].choices.empty() ? std::nullopt : std::optional(moved);
}

void readPatterns(WorldValidator& validator, yaml::Fields& fields, const yaml::Node& key, Verb& verb) {
    for (const yaml::Node* node : fields.list("patterns"))
        addPattern(validator, *node, validator.text(*node), verb);
    if (!fields.find("patterns") && isValidId(localId(verb.id)))
        for (const std::string_view objects : {"", " <item>", " <item> with <target>"})
            addPattern(validator, key, nameFromId(verb.id).append(objects), verb);
}

/// The behaviour that `node` names.
Behaviour readBehaviour(const yaml::Reader& reader, const yaml::Node& node) {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all = mapped(actionDefinitions(), &ActionDefinition::name);
        append(all, META_COMMANDS.all);
        return all;
    }();
    const std::size_t index = reader.choice(node, names, "behaviour").value_or(0);
    const std::size_t actions = actionDefinitions().size();
    return index < actions ? Behaviour(static_cast<ActionKind>(index)) : static_cast<MetaCommand>(index - actions);
}

} // namespace

void addPattern(WorldValidator& validator, const yaml::Node& node, std::string_view text, Verb& verb) {
    if (std::optional<Pattern> pattern = readPattern(validator, node, text)) {
        std::optional<Pattern> moved = withParticleMoved(*pattern, validator.world().vocabulary);
        verb.patterns.push_back(std::move(*pattern));
        if (moved)
            verb.patterns.push_back(std::move(*moved));
    }
}

void readVerb(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    Verb& verb = world.verbs[world.verbs.find(entry.key->text)];
    yaml::Fields fields(validator, *entry.value);
    readPatterns(validator, fields, *entry.key, verb);
    if (const yaml::Node* behaviour = fields.find("does"))
        verb.behaviour = readBehaviour(validator, *behaviour);
    verb.means = fields.text("means");
    if (!verb.means.empty())
        verb.behaviour = MetaCommand::Rephrase;
    else if (verb.meta() == MetaCommand::Rephrase)
        fields.require("means");
    if (verb.action() == ActionKind::Ability)
        validator.error(*fields.find("does"), "leave `does` out, and name this verb under the ability's `verb`");
    if (const yaml::Node* direction = fields.find("direction"))
        verb.direction = validator.choice(*direction, DIRECTIONS, "direction");
    verb.reply = readText(validator, fields, "reply", Braces::Placeholders);
    verb.replyAlone = readText(validator, fields, "replyAlone", Braces::Placeholders);
    verb.replyToPerson = readText(validator, fields, "replyToPerson", Braces::Placeholders);
    verb.replyToSelf = readText(validator, fields, "replyToSelf", Braces::Placeholders);
    const bool hasOwnWords =
        verb.meta() == MetaCommand::Help || verb.meta() == MetaCommand::Inform || verb.meta() == MetaCommand::Exits;
    for (const std::string_view key : {"reply", "replyAlone", "replyToPerson", "replyToSelf"}) {
        validator.adviseUnless(verb.isAction() || (hasOwnWords && key == "reply"), fields, key,
                               "the program answers this command itself; reword its entry of `messages`");
        validator.adviseUnless(!verb.direction, fields, key, "this verb is only another way to type a direction");
    }
    const auto hasSlot = [](const Pattern& pattern) {
        return std::ranges::any_of(pattern.parts,
                                   [](const Pattern::Part& part) { return part.slot != Pattern::Slot::None; });
    };
    verb.secret = fields.flag("secret", !verb.standard &&
                                            !(fields.find("patterns") && std::ranges::any_of(verb.patterns, hasSlot)));
    verb.refuses = fields.flag("refuses");
    verb.touches = fields.flag("touches", true);
    verb.needsLight = fields.flag("needsLight");
    for (const yaml::Node* held : fields.list("holds"))
        (validator.choice(*held, OBJECTS, "object") == 0 ? verb.holdsItem : verb.holdsTarget) = true;
    if (const yaml::Node* person = fields.find("person"))
        verb.person = validator.choice(*person, OBJECTS, "object") == 0 ? ThingRef::Role::Item : ThingRef::Role::Target;
    for (const yaml::Node* similar : fields.list("similar")) {
        // A world may have deleted a verb that a standard one is similar to.
        const VerbId bare = world.verbs.find(similar->text);
        const bool isStandard =
            bare ? world.verbs[bare].standard : verb.standard && !validator.names().packOf(*similar);
        const VerbId other = isStandard ? bare : validator.entry(world.verbs, *similar, "verb");
        if (other)
            verb.similar.push_back(other);
    }
}

void findStandardVerbs(WorldValidator& validator, const yaml::Node& header) {
    World& world = validator.world();
    const auto firstFor = [&](Behaviour behaviour, std::string_view name) {
        for (const VerbId verb : world.verbs)
            if (world.verbs[verb].behaviour == behaviour)
                return verb;
        if (const auto* action = std::get_if<ActionKind>(&behaviour);
            action ? !definitionOf(*action).isOptional : isNeeded(std::get<MetaCommand>(behaviour)))
            validator.error(header, fmt::format("the engine needs a verb that does `{}`; to hide one, give it "
                                                "`patterns: []` instead of deleting it",
                                                name));
        return VerbId();
    };
    for (const ActionDefinition& action : actionDefinitions())
        world.actionVerbs.push_back(firstFor(static_cast<ActionKind>(world.actionVerbs.size()), action.name));
    for (const std::string_view name : META_COMMANDS.all)
        world.metaVerbs.push_back(firstFor(static_cast<MetaCommand>(world.metaVerbs.size()), name));
}

void readWords(WorldValidator& validator, const yaml::Entry& entry) {
    constexpr std::array<std::string_view, 8> NAMES{"openings", "fillers", "particles", "stairs",
                                                    "body",     "parts",   "clothes",   "manners"};
    constexpr std::array LISTS{&Vocabulary::openings, &Vocabulary::fillers, &Vocabulary::particles, &Vocabulary::stairs,
                               &Vocabulary::body,     &Vocabulary::parts,   &Vocabulary::clothes};
    const std::optional<std::size_t> list = validator.choice(*entry.key, NAMES, "list of words");
    Vocabulary& vocabulary = validator.world().vocabulary;
    for (const yaml::Node* node : list ? yaml::Reader::list(*entry.value) : std::vector<const yaml::Node*>()) {
        const std::string text(validator.text(*node));
        std::vector<std::string> phrases =
            mapped(split(text, '|'), [](std::string_view phrase) { return join(foldedWords(phrase), " "); });
        std::erase(phrases, "");
        if (list.value() < LISTS.size())
            append(vocabulary.*LISTS[list.value()], phrases);
        else if (!phrases.empty())
            vocabulary.manners.push_back(std::move(phrases));
    }
}

} // namespace fogwalk
