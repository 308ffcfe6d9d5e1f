#pragma once

#include "core/model/rpg/Goods.hpp"

#include <optional>

namespace fogwalk {

/// Something that an NPC says in reply, and what follows from it.
struct Reply {
    Condition available; ///< When it can be had.
    Text text;           ///< What is said.
    Effects effects;     ///< What follows.
    OnceId once;         ///< Keeps the effects from following twice; none if they may.
    OnceId mark; ///< Under which it is noted that the player has had it; none unless it is to a topic or an answer.
};

/// A subject that an NPC can be asked or told about.
struct Topic {
    std::string name;                  ///< What it is called in a list of topics; empty to keep it secret.
    std::vector<std::string> keywords; ///< What brings it up, each as folded words.
    bool onAsk = true;                 ///< Whether asking brings it up.
    bool onTell = true;                ///< Whether telling brings it up.
    Reply reply;                       ///< The reply.
};

/// Something that the player may say in a dialogue.
struct Answer {
    Text line;       ///< What the player says.
    Reply reply;     ///< The reply.
    OnceId given;    ///< Keeps it from being offered again; none if it may be.
    DialogueId next; ///< Where the dialogue goes on; none ends it.
};

/// One step of a branching dialogue, or a question of the game's own, which must be answered before play goes on.
struct Dialogue {
    std::string id;              ///< The speaker's id, a slash, and the step's own key.
    ThingId speaker;             ///< The NPC; the player for a question.
    Reply opening;               ///< What the NPC says first, and when a talk may start here.
    std::vector<Answer> answers; ///< None ends the dialogue.
    FlagId due;                  ///< For a question, the flag that is set while it waits to be put.
    bool takesLine = false;      ///< Whether its one answer is whatever the player types.
};

/// An exit that an NPC will not take.
struct FollowLimit {
    ExitId exit;    ///< The exit.
    Condition when; ///< While this holds.
    Text text;      ///< What the NPC says or does instead.
};

/// What a character has beyond being a thing.
struct Npc {
    Text greeting;                    ///< The reply to being spoken to.
    Text noTopic;                     ///< The reply to a subject that has no topic.
    std::vector<Topic> topics;        ///< In file order.
    std::vector<DialogueId> openings; ///< Where a talk may start; the first that is available is taken.
    std::vector<RoomId> route;        ///< The rooms that it walks through, round and round.
    bool wanders = false;             ///< Whether it takes exits that the dice pick, in place of a route.
    RegionId range;                   ///< The region that it wanders in; none for anywhere.
    int pace = 1;                     ///< The turns from one of its steps to the next.
    Condition walks;                  ///< When it walks.
    std::optional<Condition> obeys;   ///< When it agrees to an order. Without this, only to one that a rule answers.
    Condition follows = Condition::never(); ///< When it agrees to follow the player.
    Text declineText;                       ///< The reply when it does not agree.
    std::vector<FollowLimit> followLimits;  ///< The exits that it refuses.
    std::optional<Shop> shop;               ///< Its trade, if it has one.
};

} // namespace fogwalk
