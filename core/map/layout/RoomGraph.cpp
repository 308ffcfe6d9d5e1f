#include "core/map/layout/RoomGraph.hpp"

#include "core/base/Algorithms.hpp"
#include "core/model/World.hpp"

namespace fogwalk::map {

RoomGraph RoomGraph::of(const World& world) {
    RoomGraph graph;
    graph.linksOf.resize(world.rooms.size());
    for (const RoomId room : world.rooms) {
        graph.rooms.push_back(room);
        const std::size_t from = room.index();
        for (const ExitId id : world.rooms[room].exits) {
            if (world.crossesMapEdge(world.exits[id]))
                continue;
            const Direction direction = world.exits[id].direction.value_or(Direction::In);
            const Link link{from, world.exits[id].to.index(), stepOf(direction), riseOf(direction),
                            1,    graph.links.size()};
            const auto leadsBack = [&](std::size_t index) {
                const Link& other = graph.links[index];
                return other.to == from && other.from == link.to && other.beyond(from, {}) == link.beyond(from, {});
            };
            // A hub has thousands of links, so the search goes through those of the quieter room.
            const std::size_t quieter = graph.linksOf[from].size() < graph.linksOf[link.to].size() ? from : link.to;
            if (const std::size_t* mirror = findIf(graph.linksOf[quieter], leadsBack))
                ++graph.links[*mirror].exits;
            else if (link.to != from)
                graph.add(link);
        }
    }
    return graph;
}

std::vector<RoomGraph> RoomGraph::parts(const std::function<bool(const Link&)>& joins, std::size_t mostRooms,
                                        std::size_t first) const {
    std::vector<RoomGraph> parts;
    std::vector<Seat> seats(rooms.size());
    for (std::size_t i = 0; i <= rooms.size(); ++i) {
        std::vector<std::size_t> members;
        const auto seat = [&](std::size_t room) {
            if (seats[room].part != 0 || members.size() == mostRooms)
                return;
            seats[room] = {parts.size() + 1, members.size()};
            members.push_back(room);
        };
        seat(i == 0 ? first : i - 1);
        for (std::size_t next = 0; next < members.size();) {
            const std::size_t room = members[next++];
            for (const std::size_t link : linksOf[room])
                if (joins(links[link]))
                    seat(links[link].other(room));
        }
        if (!members.empty())
            parts.push_back(among(members, seats));
    }
    return parts;
}

RoomGraph RoomGraph::among(const std::vector<std::size_t>& members, const std::vector<Seat>& seats) const {
    RoomGraph part;
    part.linksOf.resize(members.size());
    for (const std::size_t room : members) {
        part.rooms.push_back(rooms[room]);
        for (const std::size_t index : linksOf[room]) {
            Link link = links[index];
            if (const Seat& other = seats[link.other(room)];
                other.part != seats[room].part || other.position < seats[room].position)
                continue;
            link.from = seats[link.from].position;
            link.to = seats[link.to].position;
            part.add(link);
        }
    }
    return part;
}

void RoomGraph::add(const Link& link) {
    linksOf[link.from].push_back(links.size());
    linksOf[link.to].push_back(links.size());
    links.push_back(link);
}

} // namespace fogwalk::map
