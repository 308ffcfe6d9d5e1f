#include "console/LineEditor.hpp"

namespace fogwalk {

std::unique_ptr<LineEditor> LineEditor::create(LineReader& /*reader*/, Terminal& /*terminal*/,
                                               std::string_view /*prompt*/, const Completer& /*completer*/) {
    return nullptr;
}

} // namespace fogwalk
