#include "core/doom/mapfmt/UdmfScanner.hpp"

#include "core/base/Numbers.hpp"
#include "core/doom/wad/Bytes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace fogwalk::doom {
namespace {

bool isWordLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '_' || letter == '.' || letter == '+' || letter == '-';
}

std::optional<double> numberIn(std::string_view word) {
    if (word == "TRUE" || word == "FALSE")
        return word == "TRUE" ? 1 : 0;
    const double sign = word.starts_with('-') ? -1 : 1;
    word.remove_prefix(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    std::optional<std::uint64_t> whole =
        word.starts_with("0X") ? numberSpelt<std::uint64_t>(word.substr(2), 16) : std::nullopt;
    if (!whole && word.starts_with('0'))
        whole = numberSpelt<std::uint64_t>(word, 8);
    const std::optional<double> number = whole ? static_cast<double>(*whole) : realSpelt(word);
    return number ? std::optional(sign * *number) : std::nullopt;
}

} // namespace

UdmfScanner::UdmfScanner(std::string_view text) : text_(text), at_(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

bool UdmfScanner::atEnd() {
    while (at_ < text_.size()) {
        const std::string_view rest = text_.substr(at_);
        if (static_cast<unsigned char>(rest.front()) <= ' ') {
            ++at_;
        } else if (rest.starts_with("//")) {
            at_ += std::min(rest.find('\n'), rest.size());
        } else if (rest.starts_with("/*")) {
            const std::size_t end = rest.find("*/", 2);
            if (end == std::string_view::npos)
                fail("this comment is never closed");
            at_ += end + 2;
        } else {
            return false;
        }
    }
    return true;
}

bool UdmfScanner::accept(char sign) {
    const bool comes = !atEnd() && text_[at_] == sign;
    at_ += comes ? 1 : 0;
    return comes;
}

void UdmfScanner::expect(char sign) {
    if (!accept(sign))
        fail(fmt::format("`{}` is missing{}", sign, atEnd() ? ", as the text is cut short" : ""));
}

std::string UdmfScanner::name() {
    return nameFrom(word("a name"));
}

UdmfScanner::Value UdmfScanner::value() {
    if (accept('"'))
        return {nameFrom(restOfString())};
    Value value{nameFrom(word("a value"))};
    value.number = numberIn(value.text);
    return value;
}

void UdmfScanner::fail(std::string_view message) const {
    throw WadError(fmt::format("TEXTMAP, line {}: {}", std::ranges::count(text_.substr(0, at_), '\n') + 1, message));
}

std::string_view UdmfScanner::word(std::string_view wanted) {
    if (atEnd() || !isWordLetter(text_[at_]))
        fail(fmt::format("{} is missing{}", wanted, atEnd() ? ", as the text is cut short" : ""));
    const std::size_t start = at_;
    while (at_ < text_.size() && isWordLetter(text_[at_]))
        ++at_;
    return text_.substr(start, at_ - start);
}

std::string UdmfScanner::restOfString() {
    std::string content;
    for (std::size_t next = at_; next < text_.size(); ++next) {
        if (text_[next] == '"') {
            at_ = next + 1;
            return content;
        }
        next += text_[next] == '\\' && next + 1 < text_.size() ? 1 : 0;
        content += text_[next];
    }
    fail("this string is never closed");
}

} // namespace fogwalk::doom
