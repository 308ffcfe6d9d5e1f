#include "core/loader/StartPlaces.hpp"

#include "core/yaml/Limits.hpp"

#include <fmt/core.h>

namespace fogwalk {

void StartPlaces::add(const Listing& listing) {
    if (listing.batch.thing)
        startPlaces_.push_back(listing);
}

void StartPlaces::settle(World& world, const yaml::Reader& reader) {
    const std::size_t mostThings = world.things.size() + yaml::limits::ENTRIES;
    for (const Listing& listing : startPlaces_) {
        const ThingId thing = listing.batch.thing;
        nodes_.resize(world.things.size());
        if (listing.place.holder() && world.things[listing.place.holder()].traits.common)
            reader.error(*listing.node, "there can be many of this container, so nothing can start in it");
        else if (world.things.size() > mostThings)
            return reader.error(*listing.node,
                                fmt::format("there are more copies than the limit of {}", yaml::limits::ENTRIES));
        else if (world.things[thing].traits.common)
            putCopies(world, listing);
        else if (const yaml::Node* first = nodes_[thing.index()])
            reader.error(*listing.node, fmt::format("`{}` is listed twice: here and at {}; a thing starts in one place "
                                                    "only, unless it has `common: true`",
                                                    listing.node->text, first->where.text()));
        else
            put(world, thing, listing);
    }
    checkContainment(world, reader);
}

void StartPlaces::put(World& world, ThingId thing, const Listing& listing) {
    nodes_.resize(world.things.size());
    nodes_[thing.index()] = listing.node;
    StartState& beginning = world.things[thing].beginning;
    beginning.place = listing.place;
    beginning.order = placed_++;
    beginning.worn = listing.worn;
}

void StartPlaces::putCopies(World& world, const Listing& listing) {
    Thing copy = world.things[listing.batch.thing];
    const Place place = listing.place;
    const std::string stem =
        copy.id + "@" + (place.room() ? "room/" + world.rooms[place.room()].id : world.things[place.holder()].id);
    if (const ThingId stack = world.things.find(stem); stack && copy.traits.stackable) {
        world.things[stack].beginning.count += listing.batch.count;
        return;
    }
    copy.beginning.count = copy.traits.stackable ? listing.batch.count : 1;
    for (int number = 1, left = listing.batch.count; left > 0; ++number) {
        copy.id = number == 1 ? stem : fmt::format("{}@{}", stem, number);
        if (world.things.find(copy.id))
            continue;
        const ThingId id = world.things.declare(copy.id);
        world.things[id] = copy;
        put(world, id, listing);
        left -= copy.beginning.count;
    }
}

void StartPlaces::checkContainment(const World& world, const yaml::Reader& reader) const {
    for (const ThingId thing : world.things) {
        ThingId holder = world.things[thing].beginning.place.holder();
        for (std::size_t depth = 1; holder && holder != thing && depth < yaml::limits::NESTING; ++depth)
            holder = world.things[holder].beginning.place.holder();
        if (holder)
            reader.error(*nodes_[thing.index()],
                         holder == thing
                             ? fmt::format("`{}` ends up inside itself; list it in a room", world.things[thing].id)
                             : fmt::format("things hold each other in a loop, or deeper than the limit of {}",
                                           yaml::limits::NESTING));
    }
}

} // namespace fogwalk
