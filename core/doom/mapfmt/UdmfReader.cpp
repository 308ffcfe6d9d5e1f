#include "core/base/Algorithms.hpp"
#include "core/doom/mapfmt/Readers.hpp"
#include "core/doom/mapfmt/UdmfScanner.hpp"

#include <fmt/format.h>

#include <utility>

namespace fogwalk::doom {
namespace {

/// No engine has room for coordinates beyond this, and the builder's precision ends there.
constexpr double FARTHEST = 1 << 20;
constexpr double LARGEST_FIELD = 2e9;

std::string lowerCase(std::string_view name) {
    std::string lower(name);
    for (char& letter : lower)
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return lower;
}

/// The fields between two braces.
class Block {
public:
    Block(UdmfScanner& scanner, std::string_view kind, std::size_t index)
        : scanner_(scanner), kind_(kind), index_(index) {
        while (!scanner.accept('}')) {
            std::string key = scanner.name();
            scanner.expect('=');
            fields_.emplace_back(std::move(key), scanner.value());
            scanner.expect(';');
        }
    }

    /// The number under `key`, which must be there unless there is a `fallback`.
    double number(std::string_view key, std::optional<double> fallback, double largest) const {
        const UdmfScanner::Value* value = find(key);
        if (!value && !fallback)
            fail(key, "is missing");
        if (value && (!value->number || std::abs(*value->number) > largest))
            fail(key, fmt::format("must be a number within {} of 0", largest));
        return value ? *value->number : *fallback;
    }

    int integer(std::string_view key, std::optional<double> fallback = 0) const {
        return static_cast<int>(number(key, fallback, LARGEST_FIELD));
    }
    std::uint32_t index(std::string_view key, std::optional<double> fallback = std::nullopt) const {
        return static_cast<std::uint32_t>(integer(key, fallback));
    }
    Vec point() const { return {number("X", std::nullopt, FARTHEST), number("Y", std::nullopt, FARTHEST)}; }
    unsigned bits(std::string_view key, unsigned bits) const { return integer(key) != 0 ? bits : 0; }

    std::string texture(std::string_view key) const {
        const UdmfScanner::Value* value = find(key);
        return value ? value->text : "-";
    }

private:
    const UdmfScanner::Value* find(std::string_view key) const {
        const auto found = std::ranges::find(fields_.rbegin(), fields_.rend(), key, &Field::first);
        return found == fields_.rend() ? nullptr : &found->second;
    }

    [[noreturn]] void fail(std::string_view key, std::string_view cause) const {
        scanner_.fail(fmt::format("in {} {}, `{}` {}", kind_, index_, lowerCase(key), cause));
    }

    using Field = std::pair<std::string, UdmfScanner::Value>;

    UdmfScanner& scanner_;
    std::string_view kind_;
    std::size_t index_;
    std::vector<Field> fields_;
};

/// The bits in which Hexen says what sets a line off.
unsigned triggerOf(const Block& block) {
    constexpr std::array KEYS{"PLAYERCROSS", "PLAYERUSE", "MONSTERCROSS", "IMPACT", "PLAYERPUSH"};
    for (const unsigned kind : {1U, 0U, 4U, 3U})
        if (block.integer(KEYS.at(kind)) != 0)
            return kind << 10;
    return 2U << 10; // Nothing that the player does.
}

Linedef linedefFrom(const Block& block, bool hexenSpecials) {
    Linedef line{{block.index("V1"), block.index("V2")},
                 {block.index("SIDEFRONT"), block.index("SIDEBACK", -1)},
                 block.bits("BLOCKING", Linedef::BLOCKS) | block.bits("BLOCKEVERYTHING", Linedef::BLOCKS) |
                     block.bits("BLOCKPLAYERS", Linedef::BLOCKS) | block.bits("TWOSIDED", Linedef::TWO_SIDED) |
                     block.bits("SECRET", Linedef::SECRET),
                 block.integer("SPECIAL"),
                 {block.integer("ARG0"), block.integer("ARG1"), block.integer("ARG2"), block.integer("ARG3"),
                  block.integer("ARG4")},
                 std::max(block.integer("ID"), 0),
                 block.integer("LOCKNUMBER")};
    if (hexenSpecials)
        line.flags |= block.bits("REPEATSPECIAL", Linedef::REPEATS) | triggerOf(block);
    else if (line.args[0] == 0)
        line.args[0] = line.id;
    return line;
}

void readBlock(UdmfScanner& scanner, std::string_view kind, Level& level) {
    if (kind == "VERTEX") {
        level.vertices.push_back(Block(scanner, "vertex", level.vertices.size()).point());
    } else if (kind == "LINEDEF") {
        level.linedefs.push_back(linedefFrom(Block(scanner, "linedef", level.linedefs.size()), level.hexenSpecials));
    } else if (kind == "SIDEDEF") {
        const Block block(scanner, "sidedef", level.sidedefs.size());
        level.sidedefs.push_back({block.texture("TEXTURETOP"), block.texture("TEXTUREBOTTOM"),
                                  block.texture("TEXTUREMIDDLE"), block.index("SECTOR")});
    } else if (kind == "SECTOR") {
        const Block block(scanner, "sector", level.sectors.size());
        level.sectors.push_back({static_cast<int>(block.number("HEIGHTFLOOR", 0, FARTHEST)),
                                 static_cast<int>(block.number("HEIGHTCEILING", 0, FARTHEST)),
                                 block.texture("TEXTUREFLOOR"), block.texture("TEXTURECEILING"),
                                 block.integer("LIGHTLEVEL", 160), block.integer("SPECIAL"), block.integer("ID")});
    } else if (kind == "THING") {
        const Block block(scanner, "thing", level.things.size());
        level.things.push_back({block.point(), block.integer("ANGLE"), block.integer("TYPE", std::nullopt),
                                block.integer("ID"), block.integer("SKILL3") != 0 && block.integer("SINGLE") != 0});
    } else {
        const Block unknown(scanner, kind, 0);
    }
}

} // namespace

Level readUdmf(std::string_view text) {
    constexpr std::array DOOM_NAMESPACES{"DOOM", "HERETIC", "STRIFE", "ZDOOMTRANSLATED"};
    UdmfScanner scanner(text);
    Level level;
    while (!scanner.atEnd()) {
        const std::string name = scanner.name();
        if (scanner.accept('{')) {
            readBlock(scanner, name, level);
            continue;
        }
        scanner.expect('=');
        if (const UdmfScanner::Value value = scanner.value(); name == "NAMESPACE")
            level.hexenSpecials = !contains(DOOM_NAMESPACES, value.text);
        scanner.expect(';');
    }
    return level;
}

} // namespace fogwalk::doom
