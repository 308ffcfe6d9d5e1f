#include "core/base/platform/StopSignals.hpp"

#include "core/base/platform/windows/Windows.hpp"

#include <mutex>
#include <vector>

namespace fogwalk {

/// Collects the events of the console, which arrive on threads of their own.
class SignalQueue {
public:
    /// Guards `current` and all that it leads to.
    static inline std::mutex mutex;
    /// The queue of the process; null if it has none.
    static inline SignalQueue* current = nullptr;

    /// The handler.
    static BOOL WINAPI receive(DWORD signal) {
        {
            const std::lock_guard lock(mutex);
            if (!current)
                return FALSE;
            current->signals.push_back(signal);
            ::SetEvent(current->hasAny.get());
        }
        // A write that nobody reads would keep the program from seeing it.
        if (HANDLE output = ::GetStdHandle(STD_OUTPUT_HANDLE); ::GetFileType(output) == FILE_TYPE_PIPE)
            ::CancelIoEx(output, nullptr);
        // After the others, Windows ends the program as soon as this returns, and otherwise in five seconds.
        if (signal != CTRL_C_EVENT && signal != CTRL_BREAK_EVENT)
            ::Sleep(INFINITE);
        return TRUE;
    }

    const StopSignals* owner = nullptr;                       ///< Whose it is.
    std::vector<DWORD> signals;                               ///< Those that have come.
    platform::OwnedHandle hasAny = platform::makeEvent(true); ///< Set while there are any.
};

StopSignals::StopSignals() : queue_(std::make_unique<SignalQueue>()) {
    const std::lock_guard lock(SignalQueue::mutex);
    queue_->owner = this;
    SignalQueue::current = queue_.get();
    ::SetConsoleCtrlHandler(SignalQueue::receive, TRUE);
}

// The handler stays, and passes signals on: to remove it would wait for a call that is asleep.
StopSignals::~StopSignals() {
    const std::lock_guard lock(SignalQueue::mutex);
    SignalQueue::current = nullptr;
}

const StopSignals* StopSignals::current() {
    const std::lock_guard lock(SignalQueue::mutex);
    return SignalQueue::current ? SignalQueue::current->owner : nullptr;
}

Handle StopSignals::handle() const {
    return queue_->hasAny.get();
}

bool StopSignals::hasCome() const {
    return ::WaitForSingleObject(handle(), 0) == WAIT_OBJECT_0;
}

bool StopSignals::dismissInterrupt() const {
    const std::lock_guard lock(SignalQueue::mutex);
    if (queue_->signals != std::vector<DWORD>{CTRL_C_EVENT})
        return false;
    queue_->signals.clear();
    ::ResetEvent(handle());
    return true;
}

std::thread startWithoutSignals(std::function<void()> work) {
    return std::thread(std::move(work));
}

} // namespace fogwalk
