#include "core/save/Autosaver.hpp"

#include "core/base/platform/StopSignals.hpp"

#include <utility>

namespace fogwalk {

void Autosaver::offer(SaveContent content) {
    const std::lock_guard lock(mutex_);
    if (!std::exchange(waiting_, std::move(content)))
        wake_.notify_one();
    if (!worker_.joinable())
        worker_ = startWithoutSignals([this] { work(); });
}

void Autosaver::flush() {
    if (!worker_.joinable())
        return;
    {
        const std::lock_guard lock(mutex_);
        hurry_ = true;
    }
    wake_.notify_one();
    worker_.join();
    hurry_ = false;
}

void Autosaver::secure() {
    flush();
    try {
        if (failure_.empty())
            saves_.ensureStored(checkpoint_);
    } catch (const FileError& error) {
        failure_ = error.what();
    }
}

void Autosaver::resumeFrom(Checkpoint checkpoint) {
    flush();
    checkpoint_ = std::move(checkpoint);
    failure_.clear();
}

std::string Autosaver::failure() {
    const std::lock_guard lock(mutex_);
    return failure_;
}

void Autosaver::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [&] { return waiting_ || hurry_; });
        if (!waiting_)
            return;
        const SaveContent content = *std::exchange(waiting_, std::nullopt);
        lock.unlock();
        std::string failure;
        try {
            checkpoint_ = saves_.autosave(content, checkpoint_);
        } catch (const std::exception& error) {
            failure = error.what();
        }
        lock.lock();
        failure_ = std::move(failure);
        wake_.wait_for(lock, PAUSE, [&] { return hurry_; });
    }
}

} // namespace fogwalk
