#include "core/loader/TextReader.hpp"

#include "core/base/Algorithms.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/model/Condition.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

namespace fogwalk {
namespace {

using BlankForm = std::pair<std::string_view, TextSegment::Kind>;

constexpr std::array THING_BLANKS{
    BlankForm{"name", TextSegment::Kind::Name},    BlankForm{"the", TextSegment::Kind::Definite},
    BlankForm{"a", TextSegment::Kind::Indefinite}, BlankForm{"it", TextSegment::Kind::Subject},
    BlankForm{"them", TextSegment::Kind::Object},  BlankForm{"in", TextSegment::Kind::Within}};
constexpr std::array PLAIN_BLANKS{
    BlankForm{"room", TextSegment::Kind::Room}, BlankForm{"score", TextSegment::Kind::Score},
    BlankForm{"turn", TextSegment::Kind::Turn}, BlankForm{"words", TextSegment::Kind::First},
    BlankForm{"1", TextSegment::Kind::First},   BlankForm{"2", TextSegment::Kind::Second},
    BlankForm{"3", TextSegment::Kind::Third}};

ThingRef subjectOf(WorldValidator& validator, const yaml::Node& node, std::string_view word) {
    const std::optional<ThingRef::Role> role = ROLES.find(word);
    return role ? ThingRef{{}, *role} : validator.thingRef(node.withText(word));
}

TextSegment readBlank(WorldValidator& validator, const yaml::Node& node, std::string_view blank) {
    if (const std::vector<std::string_view> forms = split(blank, '|'); forms.size() == 3)
        return {.kind = TextSegment::Kind::Agreement,
                .thing = subjectOf(validator, node, forms[0]),
                .text = std::string(forms[1]),
                .plural = std::string(forms[2])};

    const std::string_view head = blank.substr(0, blank.find(' '));
    const std::string_view rest = trim(blank.substr(head.size()));
    const std::string name = fold(head);
    const auto named = [&](const BlankForm& form) { return form.first == name; };
    TextSegment piece{.capital = name != head};
    if (const BlankForm* plain = findIf(PLAIN_BLANKS, named); plain && rest.empty()) {
        piece.kind = plain->second;
    } else if (const BlankForm* form = findIf(THING_BLANKS, named); form && !rest.empty()) {
        piece.kind = form->second;
        piece.thing = subjectOf(validator, node, rest);
    } else if (name == "counter" && !rest.empty()) {
        piece.kind = TextSegment::Kind::Counter;
        piece.counter = validator.counter(node.withText(rest));
    } else if (name == "type" && !rest.empty()) {
        piece.kind = TextSegment::Kind::Command;
        piece.text = rest;
    } else {
        validator.error(node, fmt::format("unknown blank `{{{}}}`; use one like `{{the item}}` or `{{counter ID}}`, "
                                          "or write `{{{{` for a brace",
                                          blank));
    }
    return piece;
}

std::vector<TextSegment> readTemplate(WorldValidator& validator, const yaml::Node& node, std::string_view text) {
    std::vector<TextSegment> pieces;
    const auto addLiteral = [&](std::string_view literal) {
        if (!literal.empty())
            pieces.push_back({.text = std::string(literal)});
    };
    while (!text.empty()) {
        const std::size_t open = std::min(text.find('{'), text.size());
        addLiteral(text.substr(0, open));
        text.remove_prefix(open);
        if (text.starts_with("{{")) {
            addLiteral("{");
            text.remove_prefix(2);
        } else if (const std::size_t close = text.find('}'); close != std::string_view::npos) {
            pieces.push_back(readBlank(validator, node, text.substr(1, close - 1)));
            text.remove_prefix(close + 1);
        } else if (!text.empty()) {
            validator.error(node, "a `{` is never closed; close it, or write `{{` for a brace");
            break;
        }
    }
    return pieces;
}

void addPassages(WorldValidator& validator, const yaml::Node& node, Braces braces, const Condition& when, Text& text) {
    if (node.isList()) {
        for (const yaml::Node* part : node.items)
            addPassages(validator, *part, braces, when, text);
    } else if (!node.isMap()) {
        const std::string_view prose = validator.text(node);
        if (prose.empty())
            return;
        text.passages.push_back({when, braces == Braces::Placeholders
                                           ? readTemplate(validator, node, prose)
                                           : std::vector<TextSegment>{{.text = std::string(prose)}}});
        recordProse(validator, node, text.passages.back().pieces);
    } else if (!node.find("text") && !node.find("template") && !node.find("if")) {
        validator.error(node, "expected a text, or a map with `text` or `template`; quote a text that starts with a "
                              "brace or holds a colon");
    } else {
        yaml::Fields fields(validator, node);
        const Condition test = readCondition(validator, fields, "if");
        const yaml::Node* withBlanks = fields.find("template");
        if (const yaml::Node* shown = withBlanks ? withBlanks : fields.require("text"))
            addPassages(validator, *shown, withBlanks ? Braces::Placeholders : braces, {condition::All{{when, test}}},
                        text);
        if (const yaml::Node* otherwise = fields.find("else"))
            addPassages(validator, *otherwise, braces, {condition::All{{when, test.negated()}}}, text);
    }
}

} // namespace

Text readText(WorldValidator& validator, const yaml::Node& node, Braces braces) {
    Text text;
    addPassages(validator, node, braces, {}, text);
    return text;
}

Text readText(WorldValidator& validator, yaml::Fields& fields, std::string_view key, Braces braces) {
    const yaml::Node* node = fields.find(key);
    return node ? readText(validator, *node, braces) : Text();
}

void recordProse(WorldValidator& validator, const yaml::Node& node, std::span<const TextSegment> pieces) {
    if (!validator.sourceMap().isDetailed() || !validator.names().isAuthors(node, validator.world().mods))
        return;
    SourceMap::Prose prose{node.where};
    for (const TextSegment& piece : pieces)
        if (piece.kind == TextSegment::Kind::Literal && !trim(piece.text).empty())
            prose.literals.emplace_back(trim(piece.text));
    if (!prose.literals.empty())
        validator.sourceMap().prose().push_back(std::move(prose));
}

std::string readLine(yaml::Fields& fields, std::string_view key, std::string_view fallback) {
    std::string line = fields.text(key, fallback);
    std::ranges::replace(line, '\n', ' ');
    return line;
}

std::vector<std::string> readPhrases(const yaml::Reader& reader, yaml::Fields& fields, std::string_view key) {
    std::vector<std::string> phrases;
    for (const yaml::Node* node : fields.list(key))
        for (const std::string_view written : split(reader.text(*node), ','))
            if (std::string phrase = join(foldedWords(written), " "); !phrase.empty())
                phrases.push_back(std::move(phrase));
    return phrases;
}

} // namespace fogwalk
