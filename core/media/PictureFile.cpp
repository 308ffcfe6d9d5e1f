#include "core/media/PictureFile.hpp"

#include "core/archive/Archive.hpp"
#include "core/base/platform/Files.hpp"
#include "core/text/Strings.hpp"
#include "core/text/Unicode.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <pugixml.hpp>
#include <sstream>
#include <vector>

namespace fogwalk {
namespace {

constexpr std::string_view PNG_SIGNATURE = "\x89PNG\r\n\x1a\n";

/// Why a picture cannot be shown.
struct PictureFlaw {
    std::string cause;
};

std::uint32_t bigEndianAt(std::string_view bytes, std::size_t offset) {
    std::uint32_t number = 0;
    for (const char byte : bytes.substr(offset, 4))
        number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

void checkPng(std::string_view bytes) {
    constexpr std::size_t CHUNK_FRAME = 12; // Its length, its type and its checksum.
    std::size_t chunk = PNG_SIGNATURE.size();
    while (chunk + CHUNK_FRAME <= bytes.size() && bytes.substr(chunk + 4, 4) != "IEND")
        chunk += CHUNK_FRAME + bigEndianAt(bytes, chunk);
    if (chunk + CHUNK_FRAME > bytes.size() || bytes.substr(8, 8) != std::string_view("\0\0\0\rIHDR", 8))
        throw PictureFlaw{"the PNG is cut short or damaged"};
    const std::uint32_t width = bigEndianAt(bytes, 16);
    const std::uint32_t height = bigEndianAt(bytes, 20);
    if (std::max(width, height) > PictureFile::LONGEST_SIDE)
        throw PictureFlaw{fmt::format("it has {} by {} pixels, and the limit is {} for a side", width, height,
                                      PictureFile::LONGEST_SIDE)};
}

std::string_view withoutPrefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

/// Walks an SVG drawing as a renderer would, and throws a PictureFlaw for what leaves the file or the limits.
class SvgChecker {
public:
    explicit SvgChecker(const pugi::xml_node& root) {
        for (const pugi::xpath_node& found : root.select_nodes("descendant-or-self::*/@*"))
            if (withoutPrefix(found.attribute().name()) == "id")
                named_.emplace(found.attribute().value(), found.parent());
    }

    void check(const pugi::xml_node& element, std::size_t depth = 1) {
        if (++shapes_ > PictureFile::MOST_SHAPES)
            throw PictureFlaw{fmt::format("it draws more than the limit of {} elements", PictureFile::MOST_SHAPES)};
        if (depth > PictureFile::MOST_DEPTH)
            throw PictureFlaw{fmt::format("it uses itself, or nests more than {} deep", PictureFile::MOST_DEPTH)};
        const std::string_view name = withoutPrefix(element.name());
        if (name == "image" || name == "feImage")
            throw PictureFlaw{"it holds another picture; remove the `image` element, or save all as PNG"};
        for (const pugi::xml_attribute& attribute : element.attributes())
            if (withoutPrefix(attribute.name()) == "href")
                follow(attribute.value(), depth);
            else
                followUrlsIn(attribute.value(), depth);
        std::string text;
        for (const pugi::xml_node& child : element.children())
            if (child.type() == pugi::node_element)
                check(child, depth + 1);
            else
                text += child.value();
        if (name == "style")
            followUrlsIn(text, depth);
    }

private:
    void followUrlsIn(std::string_view style, std::size_t depth) {
        std::string lower(style);
        std::ranges::transform(lower, lower.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
        if (lower.find("@import") != std::string::npos)
            throw PictureFlaw{"it imports a style sheet; put that into the file"};
        for (std::size_t at = lower.find("url("); at != std::string::npos; at = lower.find("url(", at)) {
            const std::size_t start = std::min(style.find_first_not_of(" \t\n\"'", at + 4), style.size());
            at = std::min(style.find_first_of(")\"'", start), style.size());
            follow(style.substr(start, at - start), depth);
        }
    }

    void follow(std::string_view reference, std::size_t depth) {
        reference = trim(reference);
        if (!reference.starts_with('#'))
            throw PictureFlaw{fmt::format("it refers to `{}`, which is no part of it",
                                          printable(std::string(reference.substr(0, reference.find(',')))))};
        const auto [first, last] = named_.equal_range(reference.substr(1));
        for (auto each = first; each != last; ++each)
            check(each->second, depth + 1);
    }

    std::multimap<std::string_view, pugi::xml_node> named_;
    std::size_t shapes_ = 0;
};

/// The drawing without its DOCTYPE, entities and processing instructions, each of which could name another file.
std::string checkedSvg(std::string_view bytes) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
    const pugi::xml_node root = document.document_element();
    if (withoutPrefix(root.name()) != "svg")
        throw PictureFlaw{"it is neither SVG nor PNG"};
    if (!result)
        throw PictureFlaw{fmt::format("its XML is faulty at byte {}: {}", result.offset, fold(result.description()))};
    SvgChecker(root).check(root);
    std::ostringstream text;
    root.print(text, "", pugi::format_raw, pugi::encoding_utf8);
    return std::move(text).str();
}

} // namespace

PictureFile PictureFile::read(const std::filesystem::path& path) {
    std::string bytes = readFileOrEntry(path, MOST_BYTES);
    try {
        if (!bytes.starts_with(PNG_SIGNATURE))
            return {true, checkedSvg(bytes)};
        checkPng(bytes);
        return {false, std::move(bytes)};
    } catch (const PictureFlaw& flaw) {
        throw FileError("show", path, flaw.cause);
    }
}

} // namespace fogwalk
