#include "core/ui/debug/StateText.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/FieldDescriptors.hpp"
#include "core/game/Properties.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// Lists the cells in which a game differs from its start.
class StateDiff {
public:
    /// Will compare `stateView`.
    explicit StateDiff(const StateView& stateView)
        : stateView_(stateView), start_(GameState::beginningOf(stateView.world(), 0)) {}

    /// A line for the game as a whole, one for the things, and one for each other field that has changed.
    std::string text() const {
        std::string text = fmt::format("Room: {}, on turn {}, with a score of {}", stateView_[stateView_.here()].id,
                                       stateView_.get(field::TURN), stateView_.get(field::SCORE));
        const auto addLine = [&](std::string_view label, const std::vector<std::string>& entries) {
            if (const std::string line = listed(entries); !line.empty())
                text += fmt::format("\n{}: {}", capitalise(label), line);
        };
        addLine("game", mapped(fieldDescriptors(), [&](const FieldDescriptor& field) {
                    return !field.keys && field.isSavedByName() ? change(field, field.slot, field.name) : "";
                }));
        addLine("things", mapped(entriesOf(stateView_, Domain::Thing),
                                 [&](std::size_t thing) { return changesOf(ThingId(thing)); }));
        for (const FieldDescriptor& field : fieldDescriptors())
            if (field.keys && field.keys != Domain::Thing)
                addLine(field.name, mapped(entriesOf(stateView_, *field.keys), [&](std::size_t key) {
                            return change(field, key, idOf(stateView_, *field.keys, key));
                        }));
        return text;
    }

private:
    /// Those of `parts` that are not empty, with commas between them.
    static std::string listed(std::vector<std::string> parts) {
        std::erase(parts, "");
        return join(parts, ", ");
    }

    /// The cell of `field` at `index` under that `label`; empty if it is unchanged, or of no concern to a rule.
    std::string change(const FieldDescriptor& field, std::size_t index, std::string_view label) const {
        const std::int32_t value = stateView_.state().cell(field.table, index);
        if (value == start_.cell(field.table, index) || field.isMemory ||
            field.storage == FieldDescriptor::Storage::Derived)
            return "";
        if (std::holds_alternative<FieldDescriptor::Boolean>(field.values))
            return fmt::format("{}{}", value != 0 ? "" : "not ", label);
        if (field.holdsTurn())
            return fmt::format("{} ({} to go)", label, std::max(value - stateView_.get(field::TURN), 0));
        if (field.table == Table::QuestStage)
            return fmt::format("{} at {}", label,
                               stateView_.world().quests[QuestId(index)].stages[static_cast<std::size_t>(value)].id);
        return field.table == Table::Place ? placeText(std::bit_cast<Place>(value))
                                           : fmt::format("{} = {}", label, valueText(stateView_, field, value));
    }

    /// Where a thing is.
    std::string placeText(Place place) const {
        if (place.room())
            return "in " + stateView_[place.room()].id;
        return place.holder() ? "with " + stateView_.writtenId(place.holder()) : "off stage";
    }

    /// The id of `thing` and all that has changed about it; empty if nothing has.
    std::string changesOf(ThingId thing) const {
        std::vector<std::string> changes;
        for (const FieldDescriptor& field : fieldDescriptors()) {
            if (field.keys != Domain::Thing || field.table == Table::Prototype || field.subkeys == Domain::Property)
                continue;
            const std::size_t count = field.subkeys ? writtenCountOf(stateView_, *field.subkeys) : 1;
            for (std::size_t key = 0; key < count; ++key) {
                const std::string subkey = field.subkeys ? " " + idOf(stateView_, *field.subkeys, key) : "";
                changes.push_back(change(field, thing.index() * count + key, std::string(field.name) + subkey));
            }
        }
        for (const PropertyId id : stateView_.world().properties)
            if (hasChanged(stateView_, thing, id))
                changes.push_back(
                    fmt::format("{} = {}", stateView_.world().properties[id].id, propertyText(stateView_, thing, id)));
        const std::string text = listed(std::move(changes));
        return text.empty() ? text : fmt::format("{} ({})", stateView_.writtenId(thing), text);
    }

    const StateView& stateView_; ///< The game.
    GameState start_;            ///< What it is compared with.
};

} // namespace

std::string stateText(const StateView& stateView) {
    return StateDiff(stateView).text();
}

} // namespace fogwalk
