#include "gui/window/Worker.hpp"

#include <chrono>

namespace fogwalk {

void Worker::run(const std::function<void()>& work, const std::function<void()>& ifSlow,
                 const std::function<void()>& finish) {
    constexpr std::chrono::milliseconds PATIENCE{250};
    thread_ = {};
    patience_.disconnect();
    patience_.setSingleShot(true);
    patience_.callOnTimeout(ifSlow);
    patience_.start(PATIENCE);
    thread_ = std::jthread([this, work, finish, number = ++jobs_] {
        work();
        QMetaObject::invokeMethod(&patience_, [this, finish, number] {
            if (number == jobs_)
                patience_.stop();
            finish();
        });
    });
}

} // namespace fogwalk
