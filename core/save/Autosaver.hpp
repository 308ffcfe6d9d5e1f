#pragma once

#include "core/save/SaveService.hpp"

#include <condition_variable>
#include <thread>

namespace fogwalk {

/// Writes the autosave on a thread of its own, so that no turn waits for the disk.
class Autosaver {
public:
    /// The least time between two writes in the background.
    static constexpr std::chrono::seconds PAUSE{2};

    /// Writes through `saves`, which must outlive it.
    explicit Autosaver(const SaveService& saves) : saves_(saves) {}
    Autosaver(const Autosaver&) = delete;            ///< It owns a thread.
    Autosaver& operator=(const Autosaver&) = delete; ///< It owns a thread.
    /// Writes what is still waiting.
    ~Autosaver() { flush(); }

    /// Has `content` written soon, in place of any that is still waiting.
    void offer(SaveContent content);
    /// Writes what is waiting now, and returns once it is on the disk or has failed.
    void flush();
    /// Does the same, and sees to it that some slot has the game, even if another copy has replaced its autosave.
    void secure();
    /// Flushes, and takes the next offers to be of a game that goes on from `checkpoint`.
    void resumeFrom(Checkpoint checkpoint);
    /// Why the last write of this game failed; empty if it did not.
    std::string failure();

private:
    /// The thread's loop.
    void work();

    const SaveService& saves_;           ///< Does the writing.
    Checkpoint checkpoint_;              ///< Of the game in progress. While the thread runs, only that touches it.
    std::mutex mutex_;                   ///< Guards the fields below.
    std::condition_variable wake_;       ///< Signals an offer or the end.
    std::optional<SaveContent> waiting_; ///< What is to be written next.
    std::string failure_;                ///< Why the last write failed.
    bool hurry_ = false;                 ///< Whether the thread should write at once and end.
    std::thread worker_;                 ///< Runs from the first offer until the next flush.
};

} // namespace fogwalk
