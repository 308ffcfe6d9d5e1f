#include "core/ui/session/SaveController.hpp"

#include "core/text/Spelling.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"
#include "core/ui/screens/CharacterCreationScreen.hpp"
#include "core/ui/screens/ConfirmScreen.hpp"
#include "core/ui/screens/SaveListScreen.hpp"

#include <random>

namespace fogwalk {
namespace {

/// The most changes to a game that go without an autosave.
constexpr std::uint64_t MOST_UNSAVED_CHANGES = 1000;
/// The most losses of a save that are named.
constexpr std::size_t MOST_LOSSES = 40;

/// Whether a game of `world` that goes on from `saved` is still that game, so that it may take its place.
bool goesOnUnchanged(const World& world, const SavedGame& saved) {
    return saved.losses.empty() && saved.header.mods == world.mods &&
           saved.header.story == saved.state.get(field::STORY);
}

/// Says that there is no `slot`, and which of `slots` may be meant.
StyledText describeMissing(const StateView& stateView, const std::string& slot, const std::vector<SlotInfo>& slots) {
    if (slot == SaveService::AUTOSAVE)
        return message(stateView, "noAutosave"_msg);
    Suggestion suggestion(slot);
    for (const SlotInfo& other : slots)
        suggestion.consider(other.title(stateView));
    return message(stateView, suggestion.best().empty() ? "noSuchSave"_msg : "noSuchSaveButLike"_msg, slot,
                   suggestion.best());
}

} // namespace

SaveController::SaveController(const SessionOptions& options, ActiveGame& active, PlayController& play,
                               Presenter& presenter, std::function<std::string()> recent)
    : options_(options),
      active_(active),
      play_(play),
      presenter_(presenter),
      recent_(std::move(recent)),
      service_(options.folders.data, active.world()) {}

Response SaveController::serve(const request::NewGame& request) {
    if (active_.world().isRpg() && !request.character)
        return Response::opening<CharacterCreationScreen>(active_.world(), active_.proposedCharacter());
    close();
    detach();
    play_.startNew(request.character.value_or(CharacterChoice()),
                   options_.seed ? *options_.seed : std::random_device()());
    // A game in which nothing has happened does not take the place of an autosave.
    if (options_.autosaves && service_.inspect(SaveService::AUTOSAVE))
        storedRevision_ = active_.revision();
    return {};
}

Response SaveController::serve(const request::Save& request) {
    const StateView stateView = active_.view();
    if (fold(request.slot) == SaveService::AUTOSAVE || isKeptSlot(request.slot))
        return Response::refusing(message(stateView, "saveNameReserved"_msg));
    try {
        const auto [written, slot] = service_.trySave(request.slot, content(), request.approved);
        if (!written)
            return askToOverwrite(stateView, slot);
        lineage_.add(slot.name, slot.header.turn, slot.header.fingerprint);
    } catch (const FileError& error) {
        return Response::refusing(message(stateView, "notSaved"_msg, error.what()));
    }
    storedRevision_ = 0; // The autosave lacks the new lineage.
    return Response::telling(message(stateView, "savedAs"_msg, printable(request.slot)));
}

Response SaveController::serve(const request::Load& request) {
    using Version = SaveService::Version;
    // First, so that the autosave is the same whether or not the frontend has been idle since the last turn.
    close();
    const StateView stateView = active_.view();
    const std::string slot = service_.slotMeantBy(stateView, request.slot);
    const std::optional<SlotInfo> previous = service_.inspect(slot, Version::Previous);
    if (!previous && !service_.inspect(slot))
        return Response::refusing(describeMissing(stateView, slot, service_.list()));
    StyledText reason;
    bool mayBeMended = !request.previous && previous && !previous->problem;
    try {
        resume(slot, service_.load(slot, active_.world(), request.previous ? Version::Previous : Version::Latest));
        return {};
    } catch (const SaveError& error) {
        reason = message(stateView, error.reason);
        mayBeMended = mayBeMended && error.kind == SaveError::Kind::Damaged;
    } catch (const FileError& error) {
        reason = StyledText(error.what());
    }
    Response response = Response::refusing(message(stateView, "notLoaded"_msg, slot, reason));
    if (mayBeMended) {
        response.next = confirming(message(stateView, "askLoadPrevious"_msg, describeSlot(stateView, *previous)),
                                   request::Load{slot, true})
                            .next;
        response.status = Status::Question;
    }
    return response;
}

void SaveController::resume(const std::string& slot, SavedGame saved) {
    const bool isNamed = slot != SaveService::AUTOSAVE && !isKeptSlot(slot);
    if (options_.character.story && active_.world().isRpg())
        saved.state.set(field::STORY, true);
    const bool unchanged = goesOnUnchanged(active_.world(), saved);
    autosaver_.resumeFrom(
        {std::move(saved.bytes), unchanged ? Checkpoint::Relation::Loaded : Checkpoint::Relation::Differs});
    lineage_ = Lineage(unchanged ? saved.header.lineage : "");
    if (unchanged && isNamed)
        lineage_.add(slot, saved.header.turn, saved.header.fingerprint);
    carried_ = saved.carried;
    play_.replaceGame(saved.state);
    if (slot == SaveService::AUTOSAVE)
        storedRevision_ = active_.revision();

    const StateView stateView = active_.view();
    if (!isNamed)
        presenter_.print(saved.recent, Style::Note);
    presenter_.print(isNamed ? message(stateView, "loadedAt"_msg, printable(slot), saved.header.turn)
                             : message(stateView, "continuingAt"_msg, saved.header.turn));
    reportLosses(saved);
    showSituation(stateView, presenter_);
}

void SaveController::carryOver(std::shared_ptr<const World> world) {
    const SavedGame saved = SaveCodec::decode(SaveCodec::encode(active_.view(), 0, "", "", carried_), *world);
    if (!goesOnUnchanged(*world, saved)) {
        close();
        detach();
    }
    const bool wasStored = storedRevision_ == active_.revision();
    carried_ = saved.carried;
    active_.replaceWorld(std::move(world));
    play_.continueFrom(saved.state);
    if (wasStored)
        storedRevision_ = active_.revision();
    presenter_.print(message(active_.view(), "reloadedInPlay"_msg).as(Style::Note));
    reportLosses(saved);
    showSituation(active_.view(), presenter_);
}

void SaveController::beforeChange() {
    lineage_.rewindTo(active_.view().get(field::TURN));
}

void SaveController::idle() {
    offerChanges();
    reportFailure();
}

void SaveController::catchUp() {
    if (active_.revision() - storedRevision_ >= MOST_UNSAVED_CHANGES)
        idle();
}

bool SaveController::close() {
    if (!autosaver_.failure().empty())
        storedRevision_ = 0;
    offerChanges();
    if (options_.autosaves)
        autosaver_.secure();
    failure_.clear();
    return !reportFailure();
}

void SaveController::offerChanges() {
    if (std::exchange(storedRevision_, active_.revision()) != active_.revision() && options_.autosaves)
        autosaver_.offer(content());
}

void SaveController::detach() {
    autosaver_.resumeFrom({});
    lineage_ = Lineage();
    carried_ = {};
}

void SaveController::reportLosses(const SavedGame& saved) {
    const StateView stateView = active_.view();
    if (const std::vector<std::string> losses = describeLosses(stateView, saved.losses); !losses.empty()) {
        const std::size_t named = std::min(losses.size(), MOST_LOSSES);
        presenter_.print(message(stateView, named < losses.size() ? "worldLostMany"_msg : "worldLost"_msg,
                                 join(std::span(losses).first(named), ", "), losses.size() - named)
                             .as(Style::Warning));
    }
    if (saved.playerMoved)
        presenter_.print(message(stateView, "placeGone"_msg).as(Style::Warning));
}

SaveContent SaveController::content() const {
    SaveContent content{active_.game()->snapshot(), lineage_, recent_(), carried_};
    content.lineage.rewindTo(active_.view().get(field::TURN));
    return content;
}

bool SaveController::reportFailure() {
    const std::string failure = autosaver_.failure();
    if (!failure.empty() && std::exchange(failure_, failure) != failure)
        presenter_.warn(message(active_.view(), "autosaveFailed"_msg, failure));
    return !failure.empty();
}

} // namespace fogwalk
