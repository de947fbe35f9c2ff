#include "image/jpeg.h"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>

namespace mote {
namespace {

enum class ByteOrder : std::uint8_t { big, little };

// It is 0 if it does not lie wholly within the bytes.
std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t size, ByteOrder order = ByteOrder::big) {
    if (at > bytes.size() || size > bytes.size() - at) return 0;
    std::size_t number = 0;
    for (std::size_t i = 0; i < size; ++i)
        number = number << 8U | static_cast<std::uint8_t>(bytes[at + (order == ByteOrder::big ? i : size - 1 - i)]);
    return number;
}

// EXIF data is laid out as a TIFF file. Damage to it is no reason to refuse the pixels, which then stay as stored.
Orientation exif_orientation(std::string_view tiff) {
    constexpr std::size_t orientation_tag = 0x0112;
    constexpr std::size_t entry_size = 12;
    constexpr std::array<Orientation, 8> orientations{{{false, false, false},
                                                       {true, false, false},
                                                       {true, true, false},
                                                       {false, true, false},
                                                       {false, false, true},
                                                       {false, true, true},
                                                       {true, true, true},
                                                       {true, false, true}}};
    const ByteOrder order = tiff.starts_with("II") ? ByteOrder::little : ByteOrder::big;
    const std::size_t directory = number_at(tiff, 4, 4, order);
    for (std::size_t index = 0; index < number_at(tiff, directory, 2, order); ++index) {
        const std::size_t entry = directory + 2 + index * entry_size;
        if (number_at(tiff, entry, 2, order) != orientation_tag) continue;
        const std::size_t code = number_at(tiff, entry + 8, 2, order);
        if (code >= 1 && code <= orientations.size()) return orientations[code - 1];
    }
    return {};
}

}  // namespace

// Segments are stepped over by their length, since one may hold a thumbnail with an end mark of its own.
Orientation inspect_jpeg(std::string_view bytes) {
    constexpr std::size_t first_segment_marker = 0xC0;
    constexpr std::size_t first_restart_marker = 0xD0;
    constexpr std::size_t end_marker = 0xD9;
    constexpr std::size_t exif_marker = 0xE1;
    constexpr std::size_t padding = 0xFF;
    constexpr std::string_view exif_signature("Exif\0\0", 6);

    std::optional<Orientation> orientation;
    for (std::size_t at = 0; (at = bytes.find('\xFF', at)) != std::string_view::npos;) {
        const std::size_t marker = number_at(bytes, ++at, 1);
        if (marker == end_marker) return orientation.value_or(Orientation{});
        const bool stands_alone = marker >= first_restart_marker && marker < end_marker;
        if (marker < first_segment_marker || marker == padding || stands_alone) continue;
        const std::size_t length = std::max<std::size_t>(number_at(bytes, ++at, 2), 2);  // it counts itself
        if (length > bytes.size() - at) break;
        const std::string_view data = bytes.substr(at + 2, length - 2);
        if (marker == exif_marker && !orientation && data.starts_with(exif_signature))
            orientation = exif_orientation(data.substr(exif_signature.size()));
        at += length;
    }
    throw std::runtime_error("the image is cut short");
}

Image upright(Image stored, Orientation orientation) {
    if (orientation == Orientation{}) return stored;
    Image image = orientation.transposes ? Image(stored.height, stored.width) : Image(stored.width, stored.height);
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x) {
            (orientation.transposes ? image.at(y, x) : image.at(x, y)) = stored.at(
                orientation.mirrors_x ? stored.width - 1 - x : x, orientation.mirrors_y ? stored.height - 1 - y : y);
        }
    }
    return image;
}

}  // namespace mote
