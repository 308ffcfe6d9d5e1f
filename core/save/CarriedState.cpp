#include "core/save/CarriedState.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Hash.hpp"
#include "core/save/FlatState.hpp"
#include "core/save/FormerIds.hpp"
#include "core/save/StateReader.hpp"
#include "core/save/StateWriter.hpp"
#include "core/yaml/Documents.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

/// What holds only for the moment, and would be out of place after further turns.
constexpr std::array<std::string_view, 3> FLEETING_SECTIONS{"dialogue", "ending", "previousRoom"};

/// The place of a thing that lives on as a copy.
yaml::Value gone() {
    return yaml::Value::map({{"offStage", true}});
}

/// The id that an entry of a section other than `things` has in `view`: the same, unless it was renamed.
std::string presentIdIn(const StateView& view, std::string_view section, std::string_view id) {
    const FieldDescriptor* field =
        findIf(fieldDescriptors(), [&](const FieldDescriptor& each) { return each.name == section; });
    std::optional<Domain> domain = field ? field->keys : std::nullopt;
    if (section == "notes" || section == "exits")
        domain = section == "notes" ? Domain::Room : Domain::Exit;
    const std::optional<std::size_t> index = domain ? findPresent(view.world(), *domain, id) : std::nullopt;
    return index ? idOf(view, *domain, *index) : std::string(id);
}

/// Reads one save's state, with the facts that it carries.
class CarryingReader {
public:
    CarryingReader(const World& world, const yaml::Reader& reader, SavedGame& game)
        : world_(world), reader_(reader), game_(game) {}

    void read(const yaml::Node& state, std::string_view text) {
        Fit fit = readInto(game_, state);
        const yaml::Node* whole = &state;
        if (const yaml::Node* carried = state.find(CARRIED_KEY); carried && !reader_.diagnostics().failed()) {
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
        const std::string fitted = yaml::Value::map({{"state", writeState(StateView(world_, game_.state))}}).document();
        if (std::string_view(fitted).substr(fitted.find('\n') + 1) != text)
            game_.carried = difference(*whole, fit, FlatState(*parsed(fitted).find("state")), stableHash(text));
    }

private:
    using Fit = StateReader::Fit;

    Fit readInto(SavedGame& game, const yaml::Node& state) const {
        StateReader stateReader(world_, reader_, game);
        stateReader.read(state);
        return stateReader.fit();
    }

    const yaml::Node& parsed(std::string_view yaml) {
        const std::vector<const yaml::Node*> roots =
            documents_.emplace_back(reader_.diagnostics()).parse(yaml, "", "").roots;
        return roots.empty() ? nothing_ : *roots.front();
    }

    /// `state` with each `carried` fact whose stand-in is unchanged, but for the places that did not hold in
    /// `withheld`.
    const yaml::Node& merged(const yaml::Node& state, const yaml::Node& carried, const Fit& withheld) {
        FlatState facts(state);
        for (const yaml::Node* row : carried.items) {
            if (row->items.size() != 5) {
                reader_.error(*row, "a carried fact has a section, an id, a part, a value and a stand-in");
                continue;
            }
            const auto cell = [&](std::size_t i) { return std::string(row->items[i]->text); };
            const FactKey key{cell(0), cell(1), cell(2)};
            const yaml::Value value = yaml::Value::of(*row->items[3]);
            const bool isWithheld = value == gone() && withheld.copied.contains(key.id);
            const bool isAstray = key.part == FactKey::PLACE && value != gone() && withheld.strays.contains(key.id) &&
                                  !row->items[4]->isEmpty();
            if (facts[key] == yaml::Value::of(*row->items[4]) && !isWithheld && !isAstray)
                facts.set(key, value);
        }
        return parsed(facts.nested().document());
    }

    /// The rows that carry each fact of `whole` which `fitted` does not have alike. `salt` tells this save from
    /// others.
    yaml::Value difference(const yaml::Node& whole, const Fit& fit, const FlatState& fitted, std::uint64_t salt) const {
        FlatState facts(whole, [&](std::string_view section, std::string_view id) {
            if (section != "things" && section != "made")
                return presentIdIn(StateView(world_, game_.state), section, id);
            if (const auto present = fit.ids.find(id); present != fit.ids.end())
                return present->second;
            // Another thing gets the number of a made one that is gone.
            const bool isNumbered = id.starts_with(MADE_PREFIX) && id.find('-') == std::string_view::npos;
            return isNumbered ? fmt::format("{}-{:x}", id, salt) : std::string(id);
        });
        // What lives on as a copy must not be there a second time when its list comes back.
        for (const std::string& id : fit.copied)
            facts.set({"things", id, std::string(FactKey::PLACE)}, gone());

        yaml::Value rows;
        for (const FactKey& key : facts.keys())
            if (facts[key] != fitted[key] && !contains(FLEETING_SECTIONS, key.section))
                rows.push(yaml::Value::list({key.section, key.id, key.part, facts[key], fitted[key]}).onOneLine());
        return std::move(rows).asBlock();
    }

    const World& world_;
    const yaml::Reader& reader_;
    SavedGame& game_;
    std::deque<yaml::Documents> documents_;
    yaml::Node nothing_;
};

} // namespace

void readCarrying(const World& world, const yaml::Node& state, std::string_view text, const yaml::Reader& reader,
                  SavedGame& game) {
    CarryingReader(world, reader, game).read(state, text);
}

} // namespace fogwalk
