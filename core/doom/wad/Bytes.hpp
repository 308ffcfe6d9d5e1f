#pragma once

#include "core/doom/wad/WadError.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace fogwalk::doom {

/// The length of the name of a lump or a texture.
inline constexpr std::size_t NAME_BYTES = 8;

/// `raw` up to its first NUL, in upper case.
std::string nameFrom(std::string_view raw);

/// `name` with each byte that is not safe in a file name or on a terminal written as "%XX".
std::string safeName(std::string_view name);

/// The content of a zlib stream. Throws WadError if that is damaged, or has more than `limit` bytes.
std::string inflated(std::string_view packed, std::size_t limit);

/// Reads little-endian fields in order.
class ByteReader {
public:
    /// Reads `bytes`, which must outlive it.
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    /// How many bytes have not been read.
    std::size_t left() const { return rest_.size(); }

    /// The next `count` bytes. Throws WadError if there are fewer.
    std::string_view take(std::size_t count) {
        if (count > rest_.size())
            failCutShort();
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    std::uint8_t u8() { return number<std::uint8_t>(); }      ///< The next byte.
    std::uint16_t u16() { return number<std::uint16_t>(); }   ///< The next two, without a sign.
    std::int16_t i16() { return number<std::int16_t>(); }     ///< The next two, with a sign.
    std::uint32_t u32() { return number<std::uint32_t>(); }   ///< The next four, without a sign.
    std::int32_t i32() { return number<std::int32_t>(); }     ///< The next four, with a sign.
    std::string name() { return nameFrom(take(NAME_BYTES)); } ///< The next name.

private:
    /// Throws the WadError of `take`, which stays small enough to be inlined.
    [[noreturn]] static void failCutShort();

    /// The next number of that type.
    template <class Number>
    Number number() {
        const std::string_view bytes = take(sizeof(Number));
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < sizeof(Number); ++i)
            value |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
        return static_cast<Number>(value);
    }

    std::string_view rest_; ///< What has not been read.
};

/// Appends the low `Width` bytes of each of `numbers` to `bytes`, the lowest first.
template <std::size_t Width, class... Numbers>
void put(std::string& bytes, Numbers... numbers) {
    static_assert((std::is_integral_v<Numbers> && ...));
    std::array<char, Width * sizeof...(Numbers)> fields{};
    std::size_t at = 0;
    const auto add = [&](std::uint32_t value) {
        for (std::size_t i = 0; i < Width; ++i)
            fields[at++] = static_cast<char>(value >> (8 * i));
    };
    (add(static_cast<std::uint32_t>(numbers)), ...);
    bytes.append(fields.data(), fields.size());
}

/// Appends `name`, cut or padded to its full length.
void putName(std::string& bytes, std::string_view name);

} // namespace fogwalk::doom
