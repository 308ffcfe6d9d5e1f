#pragma once

#include <cstdint>
#include <string_view>

namespace fogwalk {

/// The 64-bit FNV-1a hash of `bytes`. Unlike `std::hash`, it is the same everywhere, so it may be stored.
constexpr std::uint64_t stableHash(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

/// The SplitMix64 step: turns neighbouring numbers into unrelated ones.
constexpr std::uint64_t scramble(std::uint64_t value) {
    value += 0x9e3779b97f4a7c15;
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
    value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
    return value ^ (value >> 31);
}

} // namespace fogwalk
