#include "core/ui/menus/ActionMenus.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Conditions.hpp"
#include "core/game/Narration.hpp"
#include "core/game/Perception.hpp"
#include "core/game/Topics.hpp"
#include "core/game/actions/Dialogues.hpp"
#include "core/game/rpg/Trade.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/menus/Features.hpp"
#include "core/ui/menus/ThingLists.hpp"

namespace fogwalk {
namespace {

/// Whether the game takes commands, as it does not when it is over or awaits an answer.
bool takesCommands(const StateView& view) {
    return !view.isOver() && !openQuestion(view);
}

/// The command of `offer` with `item` and `target` in their slots and `rest` in any other, and single spaces.
std::string withSlotsFilled(const Offer& offer, std::string_view item, std::string_view target, std::string_view rest) {
    std::string text;
    for (const std::string_view word : split(offer.command, ' ')) {
        const std::size_t open = std::min(word.find('<'), word.size());
        const std::string_view slot = word.substr(open, word.find('>') + 1 - open);
        const std::string_view other = slot == Offer::TARGET ? target : rest;
        const std::string filled =
            std::string(word.substr(0, open))
                .append(slot == Offer::ITEM ? item : other.substr(0, slot.empty() ? 0 : other.size()))
                .append(word.substr(open + slot.size()));
        text.append(text.empty() || filled.empty() ? "" : " ").append(filled);
    }
    return text;
}

/// What `offer` is called in the menu of its first object.
std::string labelOf(const Offer& offer) {
    const std::string words = offer.label.empty() ? capitalise(withSlotsFilled(offer, "", "", "")) : offer.label;
    return offer.has(Offer::WORDS) ? words + std::string(ActionView::ELLIPSIS) : words;
}

/// How near `thing` is; none if the player has never seen it.
std::optional<Offer::Reach> reachOf(const StateView& view, ThingId thing) {
    if (!isInScope(view, thing))
        return view.get(field::SEEN_IN, thing) ? std::optional(Offer::Reach::Memory) : std::nullopt;
    return isDistant(view, thing) || hasFeature(view, thing, Feature::Stock) ? Offer::Reach::Sight : Offer::Reach::Hand;
}

/// Adds the commands of `menu` to `commands`, but for those that are `taken`.
void addCommands(const ActionView& menu, StringSet& taken, std::vector<std::string>& commands) {
    for (const ActionView& entry : menu.entries)
        if (!entry.entries.empty())
            addCommands(entry, taken, commands);
        else if (taken.insert(entry.command).second)
            commands.push_back(entry.command);
}

} // namespace

class ActionMenus::Draft {
public:
    /// Adds `entry` to the menu itself, or under "More" if it `isRare`. A list with nothing new in it is left out.
    void add(ActionView entry, bool isList, bool isRare) {
        std::erase_if(entry.entries, [this](const ActionView& each) { return !taken_.insert(each.command).second; });
        if (isList ? !entry.entries.empty() : taken_.insert(entry.command).second)
            (isRare ? rare_ : usual_).push_back(std::move(entry));
    }

    /// The entries, with the rare ones last in a menu that is called `more`.
    std::vector<ActionView> finish(std::string more) && {
        if (!rare_.empty())
            usual_.push_back({.label = std::move(more), .entries = std::move(rare_)});
        return std::move(usual_);
    }

private:
    std::vector<ActionView> usual_; ///< What stands in the menu itself.
    std::vector<ActionView> rare_;  ///< What stands under "More".
    StringSet taken_;               ///< The commands of both.
};

ActionMenus::ActionMenus(const StateView& view) : view_(view), writer_(view) {
    if (!takesCommands(view))
        return;
    for (const OfferId id : view.world().offers)
        if (const Offer& offer = view.world().offers[id];
            !offer.command.empty() && (offer.rooms.empty() || std::ranges::binary_search(offer.rooms, view.here())) &&
            holds(view, offer.available))
            offers_.push_back(&offer);
    // After the first come those that were written for a certain thing or place.
    std::stable_sort(offers_.begin() + (offers_.empty() ? 0 : 1), offers_.end(),
                     [](const Offer* one, const Offer* other) {
                         const auto rank = [](const Offer* offer) {
                             return std::pair(offer->isRare, offer->item.things.empty() && offer->rooms.empty());
                         };
                         return rank(one) < rank(other);
                     });
    for (std::vector<ThingView> list : {thingsAround(view), inventoryOf(view)}) {
        list.resize(std::min(list.size(), MOST_LISTED));
        append(known_, mapped(list, &ThingView::thing));
    }
}

ActionView ActionMenus::forThing(ThingId thing) const {
    const std::optional<Offer::Reach> reach =
        thing && thing != PLAYER && thing.index() < view_.things().count ? reachOf(view_, thing) : std::nullopt;
    if (!reach)
        return {};
    const bool isCarried = view_.isWithin(thing, PLAYER);
    Draft draft;
    for (const Offer* offer : offers_) {
        if (offer->isAboutAThing() && isFor(*offer, thing))
            addAsItem(*offer, thing, draft);
        if (offer->has(Offer::TARGET) && offer->has(Offer::ITEM) && !offer->isRare && reach == Offer::Reach::Hand &&
            (!isCarried || !offer->target.things.empty()) && fitsChoice(view_, thing, offer->target))
            addAsTarget(*offer, thing, draft);
    }
    return {.label = bareName(view_, thing).capitalised().plain(),
            .entries = std::move(draft).finish(message(view_, "menuMore"_msg).plain())};
}

ActionView ActionMenus::whole() const {
    Draft draft;
    ActionView ways{.label = message(view_, "menuGo"_msg).plain()};
    for (const ExitView& exit : offeredExits(view_))
        ways.entries.push_back({capitalise(exit.command), exit.command});
    draft.add(std::move(ways), true, false);
    for (const Offer* offer : offers_)
        if (!offer->isAboutAThing())
            addAsItem(*offer, {}, draft);
    ActionView menu{.label = message(view_, "actionsTitle"_msg).plain(),
                    .entries = std::move(draft).finish(message(view_, "menuMore"_msg).plain())};
    for (const ThingId thing : known_)
        if (ActionView own = forThing(thing); !own.entries.empty())
            menu.entries.push_back(std::move(own));
    return menu;
}

std::vector<std::string> ActionMenus::commands() const {
    StringSet taken;
    std::vector<std::string> commands;
    addCommands(whole(), taken, commands);
    if (const ThingId keeper = shopkeeperHere(view_))
        for (const ThingId ware : waresOf(view_, keeper))
            addCommands(forThing(ware), taken, commands);
    return commands;
}

bool ActionMenus::isFor(const Offer& offer, ThingId thing) const {
    if (!fitsChoice(view_, thing, offer.item))
        return false;
    const std::optional<Offer::Reach> reach = reachOf(view_, thing);
    return reach == offer.reach || (reach == Offer::Reach::Hand && offer.reach == Offer::Reach::Sight);
}

void ActionMenus::addAsItem(const Offer& offer, ThingId item, Draft& draft) const {
    ActionView entry{labelOf(offer), commandOf(offer, item)};
    if (offer.has(Offer::TOPIC) && view_[item].npc) {
        entry.entries = offeredTopics(view_, item, stemOf(entry.command));
        entry.entries.push_back({message(view_, "menuOtherWords"_msg).plain(), entry.command});
    }
    for (const std::string_view name : DIRECTIONS.all)
        if (offer.has(Offer::DIRECTION) && isCompass(DIRECTIONS.find(name).value()))
            entry.entries.push_back({capitalise(name), stemOf(entry.command).append(name)});
    for (const ThingId target : offer.has(Offer::TARGET) ? known_ : std::vector<ThingId>())
        if (target != item && !view_.isWithin(target, item) && view_.placeOf(item) != Place(target) &&
            !isDistant(view_, target) && fitsChoice(view_, target, offer.target))
            entry.entries.push_back({bareName(view_, target).plain(), commandOf(offer, item, target)});
    draft.add(std::move(entry), offer.has(Offer::TOPIC) || offer.has(Offer::TARGET), offer.isRare);
}

void ActionMenus::addAsTarget(const Offer& offer, ThingId target, Draft& draft) const {
    const std::string pronoun = narrate(view_, "menuTarget"_msg, {target}).plain();
    ActionView entry{capitalise(withSlotsFilled(offer, ActionView::ELLIPSIS, pronoun, ActionView::ELLIPSIS)),
                     commandOf(offer, {}, target)};
    for (const ThingId item : known_)
        if (item != target && !view_.isWithin(target, item) && isFor(offer, item))
            entry.entries.push_back({bareName(view_, item).plain(), commandOf(offer, item, target)});
    draft.add(std::move(entry), true, false);
}

std::string ActionMenus::commandOf(const Offer& offer, ThingId item, ThingId target) const {
    const auto wordsFor = [&](ThingId thing) {
        return thing ? std::string_view(writer_.nameOf(thing)) : ActionView::ELLIPSIS;
    };
    return withSlotsFilled(offer, wordsFor(item), wordsFor(target), ActionView::ELLIPSIS);
}

std::vector<ExitView> offeredExits(const StateView& view) {
    return mapped(takesCommands(view) ? view.exitsOf(view.here()) : std::vector<ExitId>(), [&](ExitId id) {
        const Exit& exit = view[id];
        return ExitView{exit.label, exit.direction && isCompass(*exit.direction) && view.isCharted(exit.from) &&
                                        view.isCharted(exit.to)};
    });
}

std::vector<ActionView> offeredTopics(const StateView& view, ThingId npc, const std::string& stem) {
    return mapped(listedTopics(view, npc), [&](const std::string& name) {
        const Topic* topic = topicFor(view, npc, join(foldedWords(name), " "), true);
        return ActionView{.label = name, .command = stem + name, .isUsed = topic && hasHeard(view, topic->reply)};
    });
}

} // namespace fogwalk
