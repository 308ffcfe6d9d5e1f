#include "core/loader/rpg/FormulaReader.hpp"

#include "core/text/Strings.hpp"
#include "core/yaml/Fields.hpp"

#include <fmt/core.h>

#include <utility>

namespace fogwalk {
namespace {

constexpr std::string_view TARGET_PREFIX = "target.";

/// Reads `N`, `NAME`, `N*NAME` or `NAME*N`, each with an optional `/N`. Gives none if it is not of that shape.
std::optional<Formula::Term> readTerm(WorldValidator& validator, const yaml::Node& node, std::string_view text) {
    Formula::Term term;
    const std::vector<std::string_view> fraction = split(text, '/');
    term.over = fraction.size() == 2 ? parseInteger(trim(fraction[1])).value_or(0) : 1;
    const std::vector<std::string_view> factors = split(fraction[0], '*');
    if (fraction.size() > 2 || term.over < 1 || factors.size() > 2)
        return std::nullopt;
    bool hasNumber = false;
    for (std::string_view factor : factors) {
        factor = trim(factor);
        if (const std::optional<int> number = parseInteger(factor);
            number && *number <= LARGEST_STAT && !std::exchange(hasNumber, true)) {
            term.times = *number;
            continue;
        }
        term.ofTarget = factor.starts_with(TARGET_PREFIX);
        factor.remove_prefix(term.ofTarget ? TARGET_PREFIX.size() : 0);
        if (term.source != Formula::Term::Source::One || !isValidId(localId(factor)))
            return std::nullopt;
        term.source = factor == "level" ? Formula::Term::Source::Level : Formula::Term::Source::Attribute;
        if (factor != "level")
            term.attribute = validator.entry(validator.world().attributes, node.withText(factor), "attribute");
    }
    return term;
}

} // namespace

Formula readFormula(WorldValidator& validator, const yaml::Node& node, Terms terms) {
    Formula formula;
    for (std::string_view rest = validator.word(node, "a number or a formula").value_or(""); !rest.empty();) {
        const int sign = rest.front() == '-' ? -1 : 1;
        rest.remove_prefix(rest.front() == '-' || rest.front() == '+' ? 1 : 0);
        const std::string_view text = rest.substr(0, rest.find_first_of("+-"));
        rest.remove_prefix(text.size());
        std::optional<Formula::Term> term = readTerm(validator, node, text);
        if (!term) {
            validator.error(node, fmt::format("`{}` is no term of a formula; add and subtract terms such as `3`, "
                                              "`2*level`, `might/2` and `target.armour`",
                                              trim(text)));
            break;
        }
        if ((term->ofTarget && terms != Terms::Both) || (term->attribute && terms == Terms::Level))
            validator.error(node,
                            fmt::format("`{}` cannot be used here; this may depend only on {}", trim(text),
                                        terms == Terms::Level ? "`level`" : "the fighter's own level and attributes"));
        term->times *= sign;
        formula.terms.push_back(*term);
    }
    return formula;
}

Amount readAmount(WorldValidator& validator, const yaml::Node& node) {
    if (!node.isMap()) {
        const Formula exactly = readFormula(validator, node, Terms::Both);
        return {exactly, exactly};
    }
    yaml::Fields fields(validator, node);
    const yaml::Node* from = fields.require("from");
    const yaml::Node* to = fields.require("to");
    if (from && to && parseInteger(to->text) && parseInteger(from->text) > parseInteger(to->text))
        validator.error(*to, "`to` is less than `from`; swap them");
    return from && to ? Amount{readFormula(validator, *from, Terms::Both), readFormula(validator, *to, Terms::Both)}
                      : Amount();
}

Range readSpread(const yaml::Reader& reader, const yaml::Node& node, Range bounds) {
    if (!node.isMap()) {
        const int exactly = reader.number(node, bounds.least, bounds.most).value_or(bounds.least);
        return {exactly, exactly};
    }
    yaml::Fields fields(reader, node);
    fields.require("from");
    fields.require("to");
    const int least = fields.number("from", bounds.least, bounds.least, bounds.most);
    return {least, fields.number("to", least, least, bounds.most)};
}

} // namespace fogwalk
