#include "core/loader/TemplateReader.hpp"

#include "core/base/Algorithms.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace fogwalk {
namespace {

/// The most columns that a number can be padded to.
constexpr int WIDEST_NUMBER = 20;

using BlankForm = std::pair<std::string_view, TextSegment::Kind>;

constexpr std::array THING_BLANKS{
    BlankForm{"name", TextSegment::Kind::Name},    BlankForm{"the", TextSegment::Kind::Definite},
    BlankForm{"a", TextSegment::Kind::Indefinite}, BlankForm{"it", TextSegment::Kind::Subject},
    BlankForm{"them", TextSegment::Kind::Object},  BlankForm{"in", TextSegment::Kind::Within}};
constexpr std::array PLAIN_BLANKS{
    BlankForm{"room", TextSegment::Kind::Room}, BlankForm{"score", TextSegment::Kind::Score},
    BlankForm{"turn", TextSegment::Kind::Turn}, BlankForm{"words", TextSegment::Kind::First},
    BlankForm{"1", TextSegment::Kind::First},   BlankForm{"2", TextSegment::Kind::Second},
    BlankForm{"3", TextSegment::Kind::Third},   BlankForm{"verb", TextSegment::Kind::Third}};

/// Cuts one string into its segments.
class TemplateReader {
public:
    /// Reads the string at `node` as `syntax` says.
    TemplateReader(WorldValidator& validator, const yaml::Node& node, const TemplateSyntax& syntax)
        : validator_(validator), node_(node), syntax_(syntax) {}

    /// The segments of `text`.
    std::vector<TextSegment> read(std::string_view text) && {
        while (!text.empty()) {
            const std::size_t mark = std::min(text.find_first_of(syntax_.hasEmphasis ? "{*\\" : "{"), text.size());
            addLiteral(text.substr(0, mark));
            text.remove_prefix(mark);
            if (!text.empty())
                text.remove_prefix(text.front() == '{' ? takeBlank(text) : takeStars(text));
        }
        if (isEmphatic_ || isStrong_)
            validator_.error(node_, "a `*` is never closed; close it, or write `\\*` for a star");
        return std::move(pieces_);
    }

private:
    /// Adds `piece` with the emphasis that is in force.
    void add(TextSegment piece) {
        constexpr std::array STYLES{Style::Plain, Style::Emphasis, Style::Strong, Style::StrongEmphasis};
        piece.style = STYLES[(isStrong_ ? 2 : 0) + (isEmphatic_ ? 1 : 0)];
        isAfterSpace_ =
            piece.kind == TextSegment::Kind::Literal && trim(piece.text.substr(piece.text.size() - 1)).empty();
        pieces_.push_back(std::move(piece));
    }

    /// Adds fixed text.
    void addLiteral(std::string_view literal) {
        if (!literal.empty())
            add({.text = std::string(literal)});
    }

    /// Reads the stars or the backslash that `text` starts with, and gives their length. Stars between spaces are text.
    std::size_t takeStars(std::string_view text) {
        if (text.front() == '\\') {
            addLiteral(text.starts_with("\\*") ? "*" : "\\");
            return text.starts_with("\\*") ? 2 : 1;
        }
        const std::size_t stars = std::min(text.find_first_not_of('*'), text.size());
        if (stars > 3 || (isAfterSpace_ && trim(text.substr(stars, 1)).empty())) {
            addLiteral(text.substr(0, stars));
        } else {
            isEmphatic_ ^= stars != 2;
            isStrong_ ^= stars != 1;
        }
        return stars;
    }

    /// Reads the blank or the brace that `text` starts with, and gives its length.
    std::size_t takeBlank(std::string_view text) {
        if (text.starts_with("{{")) {
            addLiteral("{");
            return 2;
        }
        const std::size_t close = text.find('}');
        if (close == std::string_view::npos) {
            validator_.error(node_, "a `{` is never closed; close it, or write `{{` for a brace");
            return text.size();
        }
        std::string blank(text.substr(1, close - 1));
        // Text that is pasted from a page may have no-break spaces.
        for (std::size_t at = blank.find("\u00a0"); at != std::string::npos; at = blank.find("\u00a0", at))
            blank.replace(at, 2, " ");
        add(readBlank(blank));
        return close + 1;
    }

    /// The thing that `word` of a blank stands for. An entry whose id is `actor` or `each` comes before that part.
    ThingRef subjectOf(std::string_view word) {
        const std::optional<ThingRef::Role> role = ROLES.find(word);
        const yaml::Node name = node_.withText(word);
        const bool givesWay = role == ThingRef::Role::Actor || role == ThingRef::Role::Each;
        return role && (!givesWay || validator_.thingsCalled(name).empty()) ? validator_.role(*role, node_)
                                                                            : validator_.thingRef(name);
    }

    /// Reads what stands between two braces.
    TextSegment readBlank(std::string_view blank) {
        if (const std::vector<std::string_view> forms = split(blank, '|'); forms.size() == 3)
            return {.kind = TextSegment::Kind::Agreement,
                    .thing = subjectOf(forms[0]),
                    .text = std::string(forms[1]),
                    .plural = std::string(forms[2])};
        const std::string_view head = blank.substr(0, blank.find(' '));
        std::string_view rest = trim(blank.substr(head.size()));
        const std::string name = fold(head);
        const auto named = [&](const BlankForm& form) { return form.first == name; };
        TextSegment piece{.capital = name != head};
        if (contains(std::array{"counter", "property", "number", "score", "turn"}, name))
            rest = takeWidth(rest, piece);
        if (const BlankForm* plain = findIf(PLAIN_BLANKS, named); plain && rest.empty()) {
            piece.kind = plain->second;
        } else if (const BlankForm* form = findIf(THING_BLANKS, named); form && !rest.empty()) {
            piece.kind = form->second;
            piece.thing = subjectOf(rest);
        } else if ((name == "counter" || name == "number") && !rest.empty()) {
            piece.kind = TextSegment::Kind::Number;
            piece.number = numberCalled(rest, name == "counter");
        } else if (name == "property" && !rest.empty()) {
            const std::size_t of = rest.find(" of ");
            piece.kind = TextSegment::Kind::Property;
            piece.property = validator_.property(node_.withText(rest.substr(0, of)));
            piece.thing = of == std::string_view::npos ? ThingRef{PLAYER} : subjectOf(trim(rest.substr(of + 4)));
        } else if (name == "type" && !rest.empty()) {
            piece.kind = TextSegment::Kind::Command;
            piece.text = rest;
        } else {
            validator_.error(node_,
                             fmt::format("unknown blank `{{{}}}`; use one like `{{the item}}` or `{{counter ID}}`, "
                                         "or write `{{{{` for a brace",
                                         blank));
            piece.text = blank.empty() ? "?" : blank;
        }
        return piece;
    }

    /// Gives `piece` the width at the end of `words`, if there is one, and returns the words before it.
    std::string_view takeWidth(std::string_view words, TextSegment& piece) const {
        const std::string_view last = words.substr(words.rfind(' ') + 1);
        if (last.empty() || last.find_first_not_of("0123456789") != std::string_view::npos)
            return words;
        piece.padding = last.front() == '0' ? '0' : ' ';
        piece.width = static_cast<std::uint8_t>(validator_.number(node_.withText(last), 1, WIDEST_NUMBER).value_or(0));
        return trim(words.substr(0, words.size() - last.size()));
    }

    /// The counter called `name`, or else the number that the text gives that name.
    std::shared_ptr<const Quantity> numberCalled(std::string_view name, bool isCounter) {
        if (isCounter)
            return std::make_shared<const Quantity>(
                Quantity{0, {{.counter = validator_.counter(node_.withText(name))}}});
        if (const auto found = syntax_.numbers.find(name); found != syntax_.numbers.end())
            return found->second;
        validator_.error(node_,
                         fmt::format("this text has no number `{0}`; add `numbers: {{{0}: ...}}` beside it", name));
        return nullptr;
    }

    WorldValidator& validator_;       ///< Looks up and reports.
    const yaml::Node& node_;          ///< Where the string is written.
    const TemplateSyntax& syntax_;    ///< How it is read.
    std::vector<TextSegment> pieces_; ///< What has been read.
    bool isEmphatic_ = false;         ///< Whether a `*` is open.
    bool isStrong_ = false;           ///< Whether a `**` is.
    bool isAfterSpace_ = true;        ///< Whether nothing has been read, or that ends in a space.
};

} // namespace

std::vector<TextSegment> readTemplate(WorldValidator& validator, const yaml::Node& node, std::string_view text,
                                      const TemplateSyntax& syntax) {
    if (!syntax.hasBlanks)
        return {{.text = std::string(text)}};
    return TemplateReader(validator, node, syntax).read(text);
}

} // namespace fogwalk
