#pragma once

#include <stdexcept>

namespace fogwalk::doom {

/// A WAD or a map in it cannot be used. The message names the lump and the index, where there are such.
class WadError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace fogwalk::doom
