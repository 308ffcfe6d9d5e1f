#pragma once

#include <QObject>

#include <filesystem>
#include <functional>

namespace fogwalk {

/// Takes a file that is dropped anywhere on a window, before a text field under the pointer can take its name.
class FileDropFilter final : public QObject {
public:
    /// Has `open` called with each such file of `window`, which owns the filter and must have been shown.
    FileDropFilter(QWidget& window, std::function<void(const std::filesystem::path&)> open);

private:
    /// Accepts the drag of one local file, and passes on its drop.
    bool eventFilter(QObject* watched, QEvent* event) override;

    std::function<void(const std::filesystem::path&)> open_; ///< Is called once the drag is over.
};

} // namespace fogwalk
