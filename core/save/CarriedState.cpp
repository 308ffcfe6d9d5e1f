#include "core/save/CarriedState.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Hash.hpp"
#include "core/save/FlatState.hpp"
#include "core/save/FormerIds.hpp"
#include "core/save/RpgWriter.hpp"
#include "core/save/StateReader.hpp"
#include "core/save/StateWriter.hpp"
#include "core/yaml/Documents.hpp"
#include "core/yaml/SyntaxAdvice.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// What holds only for the moment, and would be out of place after further turns.
constexpr std::array<std::string_view, 3> FLEETING_SECTIONS{"dialogue", "ending", "previousRoom"};

/// The place of a thing that lives on as a copy.
constexpr std::string_view GONE = "offStage: true";

/// The id that an entry of a section other than `things` has in `world`: the same, unless it was renamed.
std::string presentIdIn(const World& world, std::string_view section, std::string_view id) {
    const auto in = [&](const auto& registry, std::initializer_list<std::optional<IdKind>> kinds) {
        const auto found = findPresent(world, registry, id, kinds);
        return found ? registry[found].id : std::string(id);
    };
    if (section == "visited" || section == "notes")
        return in(world.rooms, {IdKind::Room});
    if (section == "exits")
        return in(world.exits, {IdKind::Room, IdKind::Exit});
    if (section == "quests")
        return in(world.quests, {IdKind::Quest});
    if (section == "flags")
        return in(world.flags, {IdKind::Flag});
    if (section == "counters")
        return in(world.counters, {IdKind::Counter});
    if (section == "timers")
        return in(world.timers, {IdKind::Timer});
    if (section == "trained")
        return in(world.attributes, {IdKind::Attribute});
    if (section == "learnt")
        return in(world.abilities, {IdKind::Ability});
    if (section == "floors")
        return in(world.floors, {IdKind::Dungeon, IdKind::Floor});
    const OnceId once = section == "done" ? findPresentOnce(world, id) : OnceId();
    return once ? world.onces[once].id : std::string(id);
}

/// Reads one save's state, with the facts that it carries.
class CarryingReader {
public:
    CarryingReader(const World& world, const Reader& reader, SavedGame& game)
        : world_(world), reader_(reader), game_(game) {}

    void read(const Node& state, std::string_view text) {
        Fit fit = readInto(game_, state);
        const Node* whole = &state;
        if (const Node* carried = state.find(CARRIED_KEY); carried && !reader_.diagnostics().failed()) {
            whole = &merged(state, *carried, {});
            SavedGame restored{game_.header};
            fit = readInto(restored, *whole);
            // A thing whose old place is still gone stays where it was put then, and does not follow the player about.
            if (!fit.strays.empty() || !fit.copied.empty())
                fit = readInto(restored, merged(state, *carried, fit));
            game_.state = std::move(restored.state);
        }
        if (reader_.diagnostics().failed())
            return;
        if (const std::string fitted = writeState(Scene(world_, game_.state)); fitted != text)
            game_.carried = difference(*whole, fit, FlatState(parsed(fitted)), stableHash(text));
    }

private:
    using Fit = StateReader::Fit;

    Fit readInto(SavedGame& game, const Node& state) const {
        StateReader stateReader(world_, reader_, game);
        stateReader.read(state);
        return stateReader.fit();
    }

    const Node& parsed(std::string_view yaml) {
        const std::vector<const Node*> roots = documents_.emplace_back(reader_.diagnostics()).parse(yaml, "", "").roots;
        return roots.empty() ? nothing_ : *roots.front();
    }

    /// `state` with each `carried` fact whose stand-in is unchanged, but for the places that did not hold in
    /// `withheld`.
    const Node& merged(const Node& state, const Node& carried, const Fit& withheld) {
        FlatState facts(state);
        for (const Node* row : carried.items) {
            if (row->items.size() != 5) {
                reader_.error(*row, "a carried fact has a section, an id, a part, a value and a stand-in");
                continue;
            }
            const auto cell = [&](std::size_t i) { return std::string(row->items[i]->text); };
            const FactKey key{cell(0), cell(1), cell(2)};
            const bool isWithheld =
                cell(3) == GONE ? withheld.copied.contains(key.id)
                                : key.part == FactKey::PLACE && withheld.strays.contains(key.id) && !cell(4).empty();
            if (facts[key] == cell(4) && !isWithheld)
                facts.set(key, cell(3));
        }
        return parsed(facts.text());
    }

    /// The lines that carry each fact of `whole` which `fitted` does not have alike. `salt` tells this save from
    /// others.
    std::string difference(const Node& whole, const Fit& fit, const FlatState& fitted, std::uint64_t salt) const {
        FlatState facts(whole, [&](std::string_view section, std::string_view id) {
            if (section != "things" && section != "made")
                return presentIdIn(world_, section, id);
            if (const auto present = fit.ids.find(id); present != fit.ids.end())
                return present->second;
            // Another thing gets the number of a made one that is gone.
            const bool isNumbered = id.starts_with(MADE_PREFIX) && id.find('-') == std::string_view::npos;
            return isNumbered ? fmt::format("{}-{:x}", id, salt) : std::string(id);
        });
        // What lives on as a copy must not be there a second time when its list comes back.
        for (const std::string& id : fit.copied)
            facts.set({"things", id, std::string(FactKey::PLACE)}, std::string(GONE));

        std::string rows;
        for (const FactKey& key : facts.keys())
            if (facts[key] != fitted[key] && !contains(FLEETING_SECTIONS, key.section))
                rows += fmt::format("    - [{}, {}, {}, {}, {}]\n", yamlQuoted(key.section), yamlQuoted(key.id),
                                    yamlQuoted(key.part), yamlQuoted(facts[key]), yamlQuoted(fitted[key]));
        return rows.empty() ? rows : fmt::format("  {}:\n{}", CARRIED_KEY, rows);
    }

    const World& world_;
    const Reader& reader_;
    SavedGame& game_;
    std::deque<Documents> documents_;
    Node nothing_;
};

} // namespace

void readCarrying(const World& world, const Node& state, std::string_view text, const Reader& reader, SavedGame& game) {
    CarryingReader(world, reader, game).read(state, text);
}

} // namespace fogwalk
