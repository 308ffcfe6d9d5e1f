#include "core/base/Algorithms.hpp"
#include "core/loader/EntryReaders.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/TextReader.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/format.h>

namespace fogwalk {
namespace {

constexpr EnumNames<Offer::Reach, 3> REACHES{{"hand", "sight", "memory"}};
/// A world's further verbs stand under "More", so that the menu of a thing stays short.
constexpr std::size_t MOST_OWN_VERBS = 3;

/// Reads the things under `key`, and the features under `featuresKey`, each of which may follow "not".
Offer::Choice readOfferObject(WorldValidator& validator, yaml::Fields& fields, std::string_view key,
                              std::string_view featuresKey) {
    constexpr std::string_view NOT = "not ";
    Offer::Choice choice{readObjects(validator, fields, key)};
    for (const yaml::Node* node : fields.list(featuresKey)) {
        yaml::Node word = *node;
        const bool isLacking = word.text.starts_with(NOT);
        word.text = trim(word.text.substr(isLacking ? NOT.size() : 0));
        // Tools that follow YAML 1.1 rewrite `on` and `off` as `true` and `false`.
        if (const std::optional<bool> on = yaml::parseBoolean(word.text))
            word.text = *on ? "on" : "off";
        if (const std::optional<Feature> feature = validator.choice(word, FEATURES, "feature"))
            choice.features.emplace_back(*feature, !isLacking);
    }
    return choice;
}

/// What is wrong with the slots of `offer`; empty if nothing is.
std::string faultInSlots(const Offer& offer) {
    constexpr std::array SLOTS{Offer::ITEM, Offer::TARGET, Offer::TOPIC, Offer::DIRECTION, Offer::WORDS};
    const std::string_view command = offer.command;
    for (std::size_t at = command.find('<'); at != std::string_view::npos; at = command.find('<', at + 1)) {
        const auto* slot = findIf(SLOTS, [&](std::string_view each) { return command.substr(at).starts_with(each); });
        if (!slot)
            return fmt::format("a slot of an offer is {}", alternatives(SLOTS));
        if (command.find(*slot) != at)
            return "a command has each slot once; call the second object `<target>`";
        if (*slot != Offer::ITEM && *slot != Offer::TARGET && at + slot->size() != command.size())
            return fmt::format("`{}` stands at the end of a command", *slot);
    }
    if (command.find_first_of("(|)[]") != std::string_view::npos)
        return "a command is written as it is typed, without the choices of a pattern";
    if (offer.has(Offer::TARGET) && (offer.has(Offer::TOPIC) || offer.has(Offer::DIRECTION)))
        return "a command lists either targets, topics or directions";
    if (!offer.has(Offer::TARGET) && (!offer.target.things.empty() || !offer.target.features.empty()))
        return "this names a target, so its command needs `<target>`";
    return offer.has(Offer::TOPIC) && !offer.has(Offer::ITEM) ? "`<topic>` needs the person as `<item>`" : "";
}

/// Whether a way to type `verb` starts with the first word of `command`.
bool startsAlike(const Verb& verb, std::string_view command) {
    const std::vector<std::string> words = foldedWords(command.substr(0, command.find(' ')));
    for (const Pattern& pattern : verb.patterns) {
        for (const Pattern::Part& part : pattern.parts) {
            if (findIf(part.choices,
                       [&](const auto& run) { return !run.empty() && !words.empty() && run[0] == words[0]; }))
                return true;
            if (!contains(part.choices, std::vector<std::string>()))
                break;
        }
    }
    return false;
}

/// The plainest command that fits `pattern`, up to any free words; empty if no menu could offer it.
std::string plainestCommandOf(const Pattern& pattern) {
    std::vector<std::string> words;
    for (const Pattern::Part& part : pattern.parts) {
        if (part.slot == Pattern::Slot::Direction)
            return &part == &pattern.parts.back() && !words.empty() && !pattern.has(Pattern::Slot::Target)
                       ? join(words, " ").append(" ").append(Offer::DIRECTION)
                       : "";
        if (Pattern::takesFreeWords(part.slot)) {
            words.emplace_back(Offer::WORDS);
            break;
        }
        if (part.slot != Pattern::Slot::None)
            words.emplace_back(part.slot == Pattern::Slot::Target ? Offer::TARGET : Offer::ITEM);
        else if (!contains(part.choices, std::vector<std::string>()))
            append(words, part.choices.front());
    }
    return join(words, " ");
}

/// The offers for `verb`: one for each set of slots that its patterns have.
std::vector<Offer> offersFor(const Verb& verb) {
    const auto slotsOf = [](const Offer& offer) {
        return std::array{offer.has(Offer::ITEM), offer.has(Offer::TARGET), offer.has(Offer::WORDS),
                          offer.has(Offer::DIRECTION)};
    };
    std::vector<Offer> offers;
    for (const Pattern& pattern : verb.patterns) {
        Offer offer{.id = fmt::format("verb/{}/{}", verb.id, offers.size()), .command = plainestCommandOf(pattern)};
        const auto require = [&](Offer::Choice& object, ThingRef::Role role, bool isHeld) {
            if (verb.person == role || isHeld)
                object.features.emplace_back(verb.person == role ? Feature::Person : Feature::Held, true);
        };
        if (offer.has(Offer::ITEM))
            require(offer.item, ThingRef::Role::Item, verb.holdsItem);
        require(offer.target, ThingRef::Role::Target, verb.holdsTarget);
        offer.reach = verb.touches ? Offer::Reach::Hand : Offer::Reach::Sight;
        if (!offer.command.empty() && !contains(mapped(offers, slotsOf), slotsOf(offer)))
            offers.push_back(std::move(offer));
    }
    return offers;
}

} // namespace

void readOffer(WorldValidator& validator, const yaml::Entry& entry) {
    World& world = validator.world();
    Offer& offer = world.offers.named(entry.key->text);
    validator.context().hasObjects = false;
    const yaml::Node noKeys;
    yaml::Fields fields(validator, entry.value->isMap() ? *entry.value : noKeys);
    const yaml::Node* command = entry.value->isMap() ? fields.require("command") : entry.value;
    offer.label = readLine(fields, "label");
    offer.item = readOfferObject(validator, fields, "item", "itemIs");
    offer.target = readOfferObject(validator, fields, "target", "targetIs");
    offer.rooms = readRooms(validator, fields);
    offer.available = readCondition(validator, fields, "if");
    offer.isRare = fields.flag("more");
    if (const yaml::Node* reach = fields.find("reach"))
        offer.reach = validator.choice(*reach, REACHES, "reach").value_or(offer.reach);
    if (!command)
        return;

    offer.command = trim(validator.word(*command, "a command").value_or(""));
    std::ranges::replace(offer.command, '\n', ' ');
    if (const std::string fault = faultInSlots(offer); !fault.empty())
        validator.error(*command, fault);
    const auto isTypedSo = [&](VerbId verb) { return startsAlike(world.verbs[verb], offer.command); };
    if (findIf(mapped(world.verbs, std::identity()), isTypedSo))
        return;
    // A world may do without a standard verb, and then without its offer.
    if (!offer.standard)
        validator.error(*command, "no verb starts with the first word of this command; add one under `verbs`");
    offer.command.clear();
}

void offerOwnVerbs(World& world) {
    const std::vector<OfferId> written = mapped(world.offers, std::identity());
    std::size_t inMenusOfThings = 0;
    for (const VerbId id : world.verbs) {
        const Verb& verb = world.verbs[id];
        const auto covers = [&](OfferId offer) {
            return !world.offers[offer].standard && startsAlike(verb, world.offers[offer].command);
        };
        if (verb.standard || verb.secret || verb.direction || !verb.isAction() || verb.ability ||
            findIf(written, covers))
            continue;
        std::vector<Offer> offers = offersFor(verb);
        inMenusOfThings += findIf(offers, std::mem_fn(&Offer::isAboutAThing)) ? 1U : 0U;
        for (Offer& offer : offers) {
            offer.isRare = offer.isAboutAThing() && inMenusOfThings > MOST_OWN_VERBS;
            const OfferId added = world.offers.declare(offer.id);
            world.offers[added] = std::move(offer);
        }
    }
}

} // namespace fogwalk
