#include "core/game/Turn.hpp"

#include "core/base/Algorithms.hpp"
#include "core/base/Overloaded.hpp"
#include "core/game/Descriptions.hpp"
#include "core/game/FieldDescriptors.hpp"
#include "core/game/Perception.hpp"

namespace fogwalk {

Turn::Turn(const World& world, Journal& journal, int number, AccessObserver* observer)
    : StateView(world, journal.state(), observer),
      journal_(journal),
      number_(number),
      dice_(state().seed(), static_cast<std::uint64_t>(number)),
      couldSee_(observer || canSee(StateView(world, journal.state()))) {}

int Turn::after(int turns) const {
    return static_cast<int>(std::min<std::int64_t>(std::int64_t{number_} + turns, std::numeric_limits<int>::max()));
}

void Turn::sayOn(const StyledText& text) {
    if (text.empty() || refused())
        return;
    if (openParagraph_ > 0 && openParagraph_ == eventCount())
        std::get<StyledText>(outcome_.events.back()).join(" ", text);
    else
        say(text);
    openParagraph_ = eventCount();
}

void Turn::say(StyledText text) {
    if (refused())
        return;
    if (text.empty())
        unsaid_.add(text);
    else
        outcome_.events.emplace_back(std::move(text));
}

void Turn::report(const Action& action, MessageKey message) {
    if (!action.implicit)
        say(message, action.messageArgs());
}

void Turn::announce(StyledText text) {
    outcome_.eventful |= !text.empty();
    say(std::move(text));
}

void Turn::aside(MessageKey message, const MessageArgs& args) {
    ++outcome_.implicitSteps;
    say(narrate(*this, message, args).as(Style::Note));
}

void Turn::show(const Picture& picture) {
    if (picture && !refused())
        outcome_.events.emplace_back(picture);
}

void Turn::play(const Sound& sound) {
    if (!sound.file.empty() && !refused())
        outcome_.events.emplace_back(sound);
}

bool Turn::hasShownAnything() const {
    return !std::ranges::all_of(outcome_.events, [](const Event& event) { return holdsOneOf<Sound>(event); });
}

void Turn::showRoom(bool familiar) {
    if (observer())
        return; // Nobody reads it.
    RoomView view = describeRoom(*this);
    view.familiar = familiar;
    couldSee_ = !view.dark;
    outcome_.events.emplace_back(std::move(view));
}

void Turn::noticeLight() {
    if (observer() || stopped() || canSee(*this) == couldSee_)
        return;
    interrupt();
    couldSee_ = !couldSee_;
    if (couldSee_)
        showRoom(false);
    else
        say("nowDark"_msg);
}

void Turn::refuse(StyledText reason, std::size_t kept) {
    if (refused())
        return;
    unsaid_ = {};
    std::vector<Event>& events = outcome_.events;
    events.erase(events.begin(), events.end() - static_cast<std::ptrdiff_t>(kept));
    std::erase_if(events, [](const Event& event) { return std::holds_alternative<RoomView>(event); });
    say(std::move(reason));
    outcome_.accepted = false;
}

void Turn::learn(ExitId exit, Barrier barrier) {
    set(field::BARRIER, exit, barrier);
    learnt_.emplace_back(exit, barrier);
}

void Turn::raise(Trigger trigger) {
    if (!world().ruleIndex.waitingFor(trigger).empty())
        queue_.push_back(trigger);
}

std::optional<Trigger> Turn::nextTrigger() {
    return nextTrigger_ < queue_.size() && !stopped() ? std::optional(queue_[nextTrigger_++]) : std::nullopt;
}

bool Turn::admit(RuleId rule) {
    firings_.push_back(rule);
    // Every rule may fire once, however many there are; the limit is on firing again.
    if (firings_.size() > MOST_FIRINGS + world().rules.size())
        abandonLoop();
    return !refused();
}

void Turn::nest(const std::function<void()>& action) {
    if (++depth_ > MOST_DEPTH)
        abandonLoop();
    else
        action();
    --depth_;
}

void Turn::abandonLoop() {
    std::vector<RuleId> looping(firings_.begin() + std::ssize(firings_) / 2, firings_.end());
    sortUnique(looping);
    const auto names = mapped(looping, [&](RuleId rule) { return StyledText(world().rules[rule].id); });
    const std::size_t limit = depth_ > MOST_DEPTH ? MOST_DEPTH : MOST_FIRINGS;
    refuse(
        narrate(*this, "endlessChain"_msg, {.first = allOf(*this, names), .second = StyledText(std::to_string(limit))})
            .as(Style::Warning));
}

void Turn::advanceVariations() {
    std::vector<std::uint32_t> shown = unsaid_.tags();
    for (const Event& event : outcome_.events) {
        if (const auto* room = std::get_if<RoomView>(&event)) {
            append(shown, room->description.tags());
            append(shown, room->things.tags());
        } else if (const auto* text = std::get_if<StyledText>(&event)) {
            append(shown, text->tags());
        }
    }
    sortUnique(shown);
    for (const VariationId id : mapped(shown, [](std::uint32_t tag) { return VariationId(tag); })) {
        const Variation& variation = world().variations[id];
        const int count = get(field::SHOWN, id) + 1;
        const int period = variation.order == Variation::Order::Cycle ? variation.forms : LARGEST_COUNT;
        set(field::SHOWN, id,
            variation.order == Variation::Order::Sequence ? std::min(count, variation.forms - 1) : count % period);
    }
}

Outcome Turn::finish() && {
    if (refused()) {
        journal_.rollBack();
        for (const auto& [exit, barrier] : learnt_)
            if (!observer() && (*this)[exit].from == here())
                set(field::BARRIER, exit, barrier);
    }
    advanceVariations();
    return std::move(outcome_);
}

} // namespace fogwalk
