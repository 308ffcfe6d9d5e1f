#include "core/model/Place.hpp"

#include "tests/support/Matchers.hpp"

namespace fogwalk {
namespace {

TEST(PlaceTest, roomAndHolder_withTheSameIndex_areDifferentPlaces) {
    for (const std::size_t index : {0U, 1U, 9'999U}) {
        const Place room = RoomId(index);
        const Place holder = ThingId(index);
        EXPECT_NE(room, holder);
        EXPECT_EQ(room.room(), RoomId(index));
        EXPECT_FALSE(room.holder());
        EXPECT_EQ(holder.holder(), ThingId(index));
        EXPECT_FALSE(holder.room());
    }
}

TEST(PlaceTest, constructor_fromNoId_isOffStage) {
    for (const Place place : {Place(), Place(RoomId()), Place(ThingId())}) {
        EXPECT_FALSE(place);
        EXPECT_FALSE(place.room());
        EXPECT_FALSE(place.holder());
    }
}

} // namespace
} // namespace fogwalk
