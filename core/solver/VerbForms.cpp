#include "core/solver/VerbForms.hpp"

#include "core/base/Algorithms.hpp"
#include "core/game/Rules.hpp"
#include "core/solver/Footprint.hpp"

namespace fogwalk::solver {
namespace {

/// Adds the verbs that `when` or one of its exceptions names.
void addVerbsOf(const ActionPattern& when, std::set<VerbId>& verbs) {
    verbs.insert(when.verbs.begin(), when.verbs.end());
    for (const ActionPattern& exception : when.exceptions)
        addVerbsOf(exception, verbs);
}

VerbForms::Shape shapeOf(const Pattern& pattern) {
    using Slot = Pattern::Slot;
    VerbForms::Shape shape;
    for (const Pattern::Part& part : pattern.parts) {
        shape.item |= part.slot == Slot::Item || part.slot == Slot::Items;
        shape.target |= part.slot == Slot::Target;
        shape.direction |= part.slot == Slot::Direction;
        if (part.slot == Slot::Number)
            shape.words = VerbForms::Words::Number;
        else if (part.slot == Slot::Words || part.slot == Slot::Raw)
            shape.words = VerbForms::Words::Any;
    }
    return shape;
}

} // namespace

VerbForms::VerbForms(const World& world) : shapes_(world.verbs.size()), sources_(world.verbs.size()) {
    std::set<VerbId> named;
    for (const RuleId rule : world.rules)
        if (const auto* when = std::get_if<ActionPattern>(&world.rules[rule].when))
            addVerbsOf(*when, named);
    std::set<std::pair<std::array<bool, 5>, std::set<Shape>>> kinds;
    for (const VerbId id : world.verbs) {
        const Verb& verb = world.verbs[id];
        if (!verb.isAction() || verb.direction)
            continue;
        std::set<Shape>& shapes = shapes_[id.index()];
        for (const Pattern& pattern : verb.patterns) {
            Shape shape = shapeOf(pattern);
            shapes.insert(shape);
            // Any verb with one object also takes a tool, and a person who is left out is assumed.
            shape.target |= shape.item || verb.person == ThingRef::Role::Target;
            shape.item |= verb.person == ThingRef::Role::Item;
            shapes.insert(shape);
        }
        const std::array flags{verb.refuses, verb.holdsItem, verb.holdsTarget, verb.touches, verb.needsLight};
        if (verb.action() != ActionKind::Reply || named.contains(id) ||
            (!shapes.empty() && kinds.emplace(flags, shapes).second))
            distinct_.push_back(id);
    }
    findSources(world);
    for (const VerbId verb : world.verbs)
        manners_.push_back(mannersTestedFor(world, verb));
    for (const VerbId source : world.verbs) {
        if (definitionOf(world.verbs[source]).item)
            reachedFreely_.insert(source);
        for (const VerbId similar : world.verbs[source].similar)
            if (world.verbs[similar].action() != ActionKind::Reply)
                reachedFreely_.insert(similar);
    }
}

bool VerbForms::takes(VerbId verb, bool item, bool target) const {
    return findIf(shapesOf(verb), [&](const Shape& shape) { return shape.item == item && shape.target == target; });
}

void VerbForms::findSources(const World& world) {
    for (const VerbId source : world.verbs) {

        std::vector<VerbId> reached{source};
        bool reachesAll = false;
        for (std::size_t next = 0; next < reached.size() && !shapesOf(source).empty(); ++next) {
            const Verb& verb = world.verbs[reached[next]];
            reachesAll |= verb.action() == ActionKind::Use;
            for (const VerbId similar : verb.similar)
                addOnce(reached, similar);
            for (const ActionKind delegate : definitionOf(verb).delegates)
                if (world.verbFor(delegate))
                    addOnce(reached, world.verbFor(delegate));
        }
        for (const VerbId verb : world.verbs)
            if (verb != source && (reachesAll || contains(reached, verb)))
                sources_[verb.index()].push_back(source);
    }
}

} // namespace fogwalk::solver
