#include "console/posix/EditorSupport.hpp"

#include <cerrno>
#include <cstdlib>
#include <new>
#include <termios.h>
#include <unistd.h>

namespace fogwalk::platform {

bool isInBackground() {
    const pid_t foreground = ::tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != ::getpgrp();
}

bool awaitForeground() {
    // In the background, `tcdrain` stops the program until a signal continues it.
    return ::tcdrain(STDIN_FILENO) == 0 || errno != EINTR;
}

void JobControl::deliver() const {
    for (std::vector<int> signals; !(signals = queue_.take()).empty();)
        for (const int signal : signals)
            if (signal != SIGCONT)
                queue_.deliver(signal);
}

MemoryStream::MemoryStream() : file_(::open_memstream(&bytes_, &size_)) {
    if (!file_)
        throw std::bad_alloc();
}

MemoryStream::~MemoryStream() {
    std::fclose(file_);
    std::free(bytes_);
}

std::string MemoryStream::take() {
    std::fflush(file_);
    std::string text(bytes_, size_);
    std::rewind(file_);
    return text;
}

} // namespace fogwalk::platform
