#pragma once

#include "core/model/World.hpp"

#include <set>
#include <span>

namespace fogwalk::solver {

/// The shapes in which each verb of a world can be typed, and the verbs that each can turn into.
class VerbForms {
public:
    /// What the free words of a command can be.
    enum class Words : std::uint8_t { None, Number, Any };

    /// Which parts a command has.
    struct Shape {
        bool item = false;         ///< A first object.
        bool target = false;       ///< A second object.
        bool direction = false;    ///< A direction.
        Words words = Words::None; ///< Free words.

        auto operator<=>(const Shape&) const = default; ///< Orders by all fields.
    };

    /// Reads the patterns of `world`.
    explicit VerbForms(const World& world);

    /// The shapes of `verb`. It has none if it costs no turn, or is only another way to type a direction.
    const std::set<Shape>& shapesOf(VerbId verb) const { return shapes_[verb.index()]; }
    /// Whether `verb` has a shape with just these objects.
    bool takes(VerbId verb, bool item, bool target) const;
    /// Whether `verb` has no pattern, so that it is only ever done in place of another or on the way to one.
    bool isMute(VerbId verb) const { return shapesOf(verb).empty(); }
    /// The other verbs whose commands the engine may turn into ones of `verb` without any rule saying so.
    const std::vector<VerbId>& sourcesOf(VerbId verb) const { return sources_[verb.index()]; }
    /// Whether a command with objects is turned into one of `verb` only for a rule that names them all.
    bool takesRuleToReach(VerbId verb) const { return !reachedFreely_.contains(verb); }
    /// The manners that some rule tells apart for a command of `verb`.
    std::span<const MannerId> mannersOf(VerbId verb) const { return manners_[verb.index()]; }
    /// The verbs that can do anything, with only one for all that no rule names and that behave alike.
    const std::vector<VerbId>& distinct() const { return distinct_; }

private:
    /// Fills in `sourcesOf`.
    void findSources(const World& world);

    std::vector<std::set<Shape>> shapes_;        ///< See `shapesOf`.
    std::vector<std::vector<VerbId>> sources_;   ///< See `sourcesOf`.
    std::vector<std::vector<MannerId>> manners_; ///< See `mannersOf`.
    std::set<VerbId> reachedFreely_;             ///< The opposite of `takesRuleToReach`.
    std::vector<VerbId> distinct_;               ///< See `distinct()`.
};

} // namespace fogwalk::solver
