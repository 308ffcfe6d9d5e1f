#pragma once

#include "core/model/World.hpp"
#include "core/yaml/Reader.hpp"

namespace fogwalk {

/// Where the files say that things start. Once all things have been read, it puts them there.
///
/// A thing is listed once, unless it is common. Each listing of a common thing gets copies of its own, whose ids name
/// the place, so that a save still fits when other places change.
class StartPlaces {
public:
    /// One mention of a thing in a list.
    struct Listing {
        ThingCount batch;       ///< What is listed.
        Place place;            ///< What lists it.
        const yaml::Node* node; ///< Where the mention is written.
        bool worn = false;      ///< Whether the player wears it.
    };

    /// Records a listing, unless its thing is unknown.
    void add(const Listing& listing);

    /// Gives the things of `world` their places, and reports what cannot be.
    void settle(World& world, const yaml::Reader& reader);

private:
    /// Gives one thing its place.
    void put(World& world, ThingId thing, const Listing& listing);

    /// Makes the copies of a common thing that `listing` asks for.
    void putCopies(World& world, const Listing& listing);

    /// Reports things that hold each other.
    void checkContainment(const World& world, const yaml::Reader& reader) const;

    std::vector<Listing> startPlaces_;     ///< In the order of reading.
    std::vector<const yaml::Node*> nodes_; ///< By thing, where it is listed.
    int placed_ = 0;                       ///< How many things have a place.
};

} // namespace fogwalk
