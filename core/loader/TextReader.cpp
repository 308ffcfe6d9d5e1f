#include "core/loader/TextReader.hpp"

#include "core/base/Algorithms.hpp"
#include "core/loader/LogicReader.hpp"
#include "core/loader/SelectionReader.hpp"
#include "core/loader/TemplateReader.hpp"
#include "core/model/Condition.hpp"
#include "core/text/Strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace fogwalk {
namespace {

/// The keys of a map that give its text, of which it has one.
enum class TextKey : std::uint8_t { Text, Template, Markup, First, Sequence, Cycle, Random };

constexpr EnumNames<TextKey, 7> TEXT_KEYS{{"text", "template", "markup", "first", "sequence", "cycle", "random"}};

/// The sections whose texts are shown outside any turn, and so are never moved on.
constexpr std::array<std::string_view, 3> TEXTS_OUTSIDE_TURNS{"hints", "endings", "statusLine"};

/// Reads the parts of one text into a flat list of passages.
class TextBuilder {
public:
    /// What the maps around a part say about it.
    struct Setting {
        TemplateSyntax syntax;         ///< How its strings are read.
        Condition when;                ///< When it is shown.
        std::vector<Text::Form> forms; ///< The forms that it is part of.
    };

    /// Reports to `validator`.
    explicit TextBuilder(WorldValidator& validator) : validator_(validator) {}

    /// Adds the string, map or list at `node`.
    void add(const yaml::Node& node, const Setting& setting) {
        if (node.isList()) {
            for (const yaml::Node* part : node.items)
                add(*part, setting);
        } else if (node.isMap()) {
            addMap(node, setting);
        } else if (const std::string_view prose = validator_.text(node); !prose.empty()) {
            text_.passages.push_back(
                {setting.when, readTemplate(validator_, node, prose, setting.syntax), setting.forms});
            recordProse(validator_, node, text_.passages.back().pieces);
            for (const std::string_view blank : {"{counter ", "{property ", "{number "})
                if (!setting.syntax.hasBlanks && prose.find(blank) != std::string_view::npos)
                    validator_.advise(node,
                                      "braces are shown as they are here; put the text under `template` to fill them");
        }
    }

    /// All that has been added.
    Text take() { return std::move(text_); }

private:
    /// Adds a map with one of the keys for a text.
    void addMap(const yaml::Node& node, const Setting& outer) {
        if (!isTextMap(node))
            return validator_.error(node, "expected a text, or a map with `text` or `template`; quote a text that "
                                          "starts with a brace or holds a colon");
        yaml::Fields fields(validator_, node);
        const Condition test = readCondition(validator_, fields, "if");
        Setting setting = outer;
        for (const yaml::Entry& number : fields.map("numbers"))
            setting.syntax.numbers[std::string(validator_.id(*number.key))] =
                std::make_shared<const Quantity>(readQuantity(validator_, *number.value));
        Setting otherwise = setting;
        setting.when = condition::All{{outer.when, test}};
        otherwise.when = condition::All{{outer.when, test.negated()}};
        addShown(fields, std::move(setting));
        if (const yaml::Node* other = fields.find("else"))
            add(*other, otherwise);
        validator_.adviseUnless(node.find("if"), fields, "else", "there is no `if`");
    }

    /// Adds what the one key for a text among `fields` says.
    void addShown(yaml::Fields& fields, Setting setting) {
        std::vector<std::pair<TextKey, const yaml::Node*>> given;
        for (const std::string_view name : TEXT_KEYS.all)
            if (const yaml::Node* value = fields.find(name))
                given.emplace_back(static_cast<TextKey>(std::ranges::find(TEXT_KEYS.all, name) - TEXT_KEYS.all.begin()),
                                   value);
        const yaml::Node* later = fields.find("then");
        if (given.empty()) {
            fields.require("text");
            return;
        }
        const auto [key, value] = given.front();
        if (given.size() > 1)
            validator_.error(
                *given[1].second,
                fmt::format("`{}` and `{}` cannot stand side by side; put one under the other, or make a list",
                            TEXT_KEYS[key], TEXT_KEYS[given[1].first]));
        if (later && key != TextKey::First)
            validator_.error(*later,
                             "`then` goes with `first`; add that, or write `else` for the other side of an `if`");
        setting.syntax.hasBlanks |= key == TextKey::Template || key == TextKey::Markup;
        setting.syntax.hasEmphasis |= key == TextKey::Markup;
        const yaml::Node nothing;
        if (key == TextKey::First)
            addForms(*value, Variation::Order::Sequence, {value, later ? later : &nothing}, setting);
        else if (key == TextKey::Sequence || key == TextKey::Cycle)
            addForms(*value, key == TextKey::Cycle ? Variation::Order::Cycle : Variation::Order::Sequence,
                     yaml::Reader::list(*value), setting);
        else if (key == TextKey::Random)
            addForms(*value, Variation::Order::Random, yaml::Reader::list(*value), setting);
        else
            add(*value, setting);
    }

    /// Adds a variation with these `forms`, which is written at `node`.
    void addForms(const yaml::Node& node, Variation::Order order, const std::vector<const yaml::Node*>& forms,
                  Setting setting) {
        if (forms.size() < 2)
            return validator_.error(node, "list at least two forms here");
        const std::string stem = validator_.pathOf(node);
        if (order != Variation::Order::Random && contains(TEXTS_OUTSIDE_TURNS, stem.substr(0, stem.find('/'))))
            validator_.advise(node, "only the first form is ever shown, as no command in the world shows this text; "
                                    "use `random` or an `if`");
        Registry<VariationId, Variation>& variations = validator_.world().variations;
        const int number = ++validator_.context().variations[stem];
        const VariationId id = variations.declare(number == 1 ? stem : fmt::format("{}/{}", stem, number));
        variations[id].order = order;
        variations[id].forms = static_cast<int>(forms.size());
        setting.forms.push_back({id, 0});
        for (const yaml::Node* form : forms) {
            // A form counts as shown even where it says nothing.
            text_.passages.push_back({setting.when, {}, setting.forms});
            add(*form, setting);
            ++setting.forms.back().position;
        }
    }

    WorldValidator& validator_; ///< Looks up and reports.
    Text text_;                 ///< What has been added.
};

} // namespace

bool isTextMap(const yaml::Node& node) {
    return node.find("if") ||
           std::ranges::any_of(TEXT_KEYS.all, [&](std::string_view key) { return node.find(key) != nullptr; });
}

Text readText(WorldValidator& validator, const yaml::Node& node, Braces braces) {
    TextBuilder builder(validator);
    builder.add(node, {{.hasBlanks = braces == Braces::Placeholders}});
    return builder.take();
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
