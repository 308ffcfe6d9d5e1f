#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace fogwalk::doom {

/// Cuts the text of a TEXTMAP into its words, and passes over comments.
class UdmfScanner {
public:
    /// What stands after an "=".
    struct Value {
        std::string text;             ///< A string without its quotes, or else the word, in upper case.
        std::optional<double> number; ///< What it counts as, if it is a number, true or false.
    };

    /// Reads `text`, which must outlive it.
    explicit UdmfScanner(std::string_view text);

    /// Whether only space and comments are left.
    bool atEnd();
    /// Passes over `sign` if that comes next, and says whether it did.
    bool accept(char sign);
    /// Passes over `sign`, which must come next.
    void expect(char sign);
    /// The name that comes next, in upper case.
    std::string name();
    /// The value that comes next.
    Value value();

    /// Throws a WadError about the present line.
    [[noreturn]] void fail(std::string_view message) const;

private:
    /// The run of letters, digits and signs of numbers that comes next; fails as `wanted` is missing if there is none.
    std::string_view word(std::string_view wanted);
    /// The rest of a string whose opening quote has been read.
    std::string restOfString();

    std::string_view text_; ///< All of it.
    std::size_t at_ = 0;    ///< How much has been read.
};

} // namespace fogwalk::doom
