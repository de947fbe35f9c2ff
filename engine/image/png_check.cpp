#include "image/png_check.h"

#include <stb_image.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>

namespace mote {
namespace {

std::uint32_t big_endian_word(std::string_view bytes) {
    std::uint32_t word = 0;
    for (const char byte : bytes.substr(0, 4)) word = word << 8U | static_cast<std::uint8_t>(byte);
    return word;
}

std::uint32_t crc_of(std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> remainders{};
        for (std::uint32_t byte = 0; byte < remainders.size(); ++byte) {
            std::uint32_t remainder = byte;
            for (int bit = 0; bit < 8; ++bit) remainder = (remainder >> 1U) ^ (remainder % 2 * 0xEDB88320U);
            remainders[byte] = remainder;
        }
        return remainders;
    }();
    std::uint32_t crc = UINT32_MAX;
    for (const char byte : bytes) crc = table[(crc ^ static_cast<std::uint8_t>(byte)) & 0xFFU] ^ (crc >> 8U);
    return ~crc;
}

// stb grows its buffer for as long as the data goes on, whatever the header said.
void check_unpacked_size(std::string_view header, const std::string& packed) {
    constexpr std::size_t most_growth = 1032;  // of deflate
    constexpr std::size_t harmless = 32U << 20U;
    const std::size_t most_row_bytes = std::size_t{big_endian_word(header)} * (header[8] == 16 ? 8U : 4U) + 16;
    const std::size_t room = most_row_bytes * big_endian_word(header.substr(4)) + harmless;
    if (packed.size() * most_growth <= room) return;
    const auto unpacked = std::make_unique_for_overwrite<char[]>(room);
    const auto size = static_cast<int>(std::min<std::size_t>(room, INT32_MAX));
    if (stbi_zlib_decode_buffer(unpacked.get(), size, packed.data(), static_cast<int>(packed.size())) < 0) {
        throw std::runtime_error("the image is damaged");
    }
}

}  // namespace

void check_png(std::string_view bytes) {
    constexpr std::size_t signature_size = 8;
    constexpr std::size_t framing_size = 12;  // a chunk's length, type and checksum
    std::string_view header;
    std::string packed;
    for (bytes.remove_prefix(std::min(signature_size, bytes.size()));;) {
        const std::size_t length = big_endian_word(bytes);
        if (bytes.size() < length + framing_size) throw std::runtime_error("the image is cut short");
        const std::string_view type = bytes.substr(4, 4);
        const std::string_view data = bytes.substr(8, length);
        if (type == "IEND") break;
        const bool holds_pixels = type == "IHDR" || type == "PLTE" || type == "tRNS" || type == "IDAT";
        if (holds_pixels && crc_of(bytes.substr(4, length + 4)) != big_endian_word(bytes.substr(length + 8))) {
            throw std::runtime_error("the image is damaged: a checksum is wrong");
        }
        if (type == "CgBI") throw std::runtime_error("Xcode has optimised it, and it is no longer a standard PNG");
        if (type == "IHDR" && header.empty()) header = data;
        if (type == "IDAT") packed += data;
        bytes.remove_prefix(length + framing_size);
    }
    if (header.size() != 13) throw std::runtime_error("the image is damaged");
    check_unpacked_size(header, packed);
}

}  // namespace mote
