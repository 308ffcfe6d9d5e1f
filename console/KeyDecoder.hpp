#pragma once

#include <string>

namespace fogwalk {

/// Turns the bytes that a terminal sends into the keys of an Emacs-style line editor.
///
/// An escape sequence is taken whole. It becomes the control or meta key that does the same, or else nothing, so no
/// part of one is ever typed into the line.
class KeyDecoder {
public:
    /// The key that stands for Delete. Ctrl-D cannot, as it ends the input on an empty line.
    static constexpr std::string_view DELETE_KEY = "\033[3~";

    /// Takes the next byte, and gives the characters that it completes, if any.
    std::u32string feed(char byte);

private:
    /// Takes a byte of the escape sequence that has begun.
    std::u32string continueSequence(char byte);

    std::string character_; ///< The bytes of an unfinished UTF-8 character.
    std::string sequence_;  ///< The bytes of an unfinished escape sequence.
};

} // namespace fogwalk
