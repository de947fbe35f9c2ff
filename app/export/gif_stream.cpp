#include "export/gif_stream.h"

#include <fmt/format.h>
#include <gif_lib.h>

#include <array>

namespace mote {
namespace {

constexpr int gif_index_bits = 8;

int write_gif_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::ostream*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count);
    return count;
}

void close_gif(GifFileType* gif) { EGifCloseFile(gif, nullptr); }

}  // namespace

GifStream::GifStream(std::ostream& out, int width, int height, std::span<const Rgba> colors)
    : gif_(EGifOpen(&out, write_gif_bytes, nullptr), close_gif) {
    if (!gif_) throw std::bad_alloc();
    std::array<GifColorType, 1U << gif_index_bits> table{};
    std::ranges::transform(colors, table.begin(), [](Rgba color) { return GifColorType{color.r, color.g, color.b}; });
    const ColorMapObject map{
        .ColorCount = table.size(), .BitsPerPixel = gif_index_bits, .SortFlag = false, .Colors = table.data()};
    EGifSetGifVersion(gif_.get(), true);
    check(EGifPutScreenDesc(gif_.get(), width, height, gif_index_bits, clear, &map));

    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
    check(EGifPutExtensionBlock(gif_.get(), looping.size(), looping.data()));
    check(EGifPutExtensionBlock(gif_.get(), for_ever.size(), for_ever.data()));
    check(EGifPutExtensionTrailer(gif_.get()));
}

void GifStream::add(Frame frame) {
    const bool has_clear = frame.is_wiped_after || std::ranges::count(frame.indices, clear) > 0;
    const GraphicsControlBlock control{.DisposalMode = frame.is_wiped_after ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                       .UserInputFlag = false,
                                       .DelayTime = std::min(frame.hundredths, UINT16_MAX),
                                       .TransparentColor = has_clear ? clear : NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const PixelArea& area = frame.area;
    check(EGifPutImageDesc(gif_.get(), area.left, area.top, area.width, area.height, false, nullptr));
    check(EGifPutLine(gif_.get(), frame.indices.data(), area.width * area.height));
}

void GifStream::check(int result) const {
    if (result != GIF_OK) throw std::runtime_error(fmt::format("giflib failed with error {}.", gif_->Error));
}

}  // namespace mote
