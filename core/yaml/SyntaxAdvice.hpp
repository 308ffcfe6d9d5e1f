#pragma once

#include "core/yaml/SourceFile.hpp"

#include <string>

namespace fogwalk::yaml {

/// Why a file could not be read to its end.
struct SyntaxError {
    /// The causes that call for different advice.
    enum class Kind {
        Grammar,      ///< yaml-cpp gave up; the problem is in its words.
        OpenQuote,    ///< A quote was never closed; the place is where it opened.
        NoColon,      ///< A line of a map has a key and nothing else.
        Misread,      ///< Text was taken for an alias, a tag or a key; the problem is in our words.
        LimitReached, ///< The file is too costly; the problem is in our words.
    };

    Kind kind = Kind::Grammar; ///< The cause.
    std::string problem;       ///< What is wrong.
    Location where;            ///< Where it showed.
    char closer = 0;           ///< The bracket that would end the innermost open list or map; 0 outside brackets.
    Location opened;           ///< Where that list or map began.
};

/// A syntax error as an author needs to hear it.
struct SyntaxFix {
    std::uint32_t line = 1;   ///< Where the cause is.
    std::uint32_t column = 1; ///< Where the cause is.
    std::string message;      ///< The cause and the cure.
    std::string mendedText;   ///< The file with the cure applied, if that can be done; no line moves.
};

/// Works out what slip in `file` lies behind `error`.
SyntaxFix adviseOn(const SyntaxError& error, const SourceFile& file);

} // namespace fogwalk::yaml
