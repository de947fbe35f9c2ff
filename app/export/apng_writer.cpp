// An animated PNG. Few builds of libpng know that format, so it encodes each frame as a PNG, whose chunks are then
// rewrapped.
#include <png.h>
#include <zlib.h>

#include <cmath>
#include <sstream>

#include "export/changed_area.h"
#include "export/frame_writer.h"
#include "export/output_file.h"
#include "export/png_stream.h"
#include "os/atomic_write.h"

namespace mote {
namespace {

constexpr std::size_t png_signature_size = 8;
constexpr std::size_t chunk_wrapping_size = 12;  // length, type and checksum
constexpr std::size_t png_header_size = png_signature_size + chunk_wrapping_size + 13;

std::string big_endian(std::int64_t number, int bytes = 4) {
    std::string text;
    while (bytes-- > 0) text += static_cast<char>(number >> (8 * bytes));
    return text;
}

// A frame's length in seconds, as the nearest fraction of two 16-bit numbers.
std::string apng_delay(double fps) {
    std::string nearest;
    double least_error = INFINITY;
    for (int seconds = 1; seconds <= UINT16_MAX; ++seconds) {
        const std::int64_t frames = std::clamp<std::int64_t>(std::llround(seconds * fps), 1, UINT16_MAX);
        const double error = std::abs(static_cast<double>(frames) / seconds - fps);
        if (error >= least_error) continue;
        least_error = error;
        nearest = big_endian(seconds, 2) + big_endian(frames, 2);
    }
    return nearest;
}

std::string encode_area(const Image& frame, const PixelArea& area, PngStream::Channels channels) {
    std::ostringstream bytes;
    PngStream png(bytes, area.width, area.height, channels);
    Image row(area.width, 1);
    for (int y = area.top; y < area.top + area.height; ++y) {
        std::copy_n(&frame.at(area.left, y), area.width, row.pixels.begin());
        png.add(row);
    }
    png.finish();
    if (!bytes) throw std::bad_alloc();
    return std::move(bytes).str();
}

// The contents of a PNG's IDAT chunks, joined.
std::string compressed_pixels_of(std::string_view png) {
    std::string pixels;
    for (png.remove_prefix(png_signature_size); !png.empty();) {
        const std::size_t length = png_get_uint_32(reinterpret_cast<png_const_bytep>(png.data()));
        if (png.substr(4, 4) == "IDAT") pixels += png.substr(8, length);
        png.remove_prefix(length + chunk_wrapping_size);
    }
    return pixels;
}

class ApngWriter final : public FrameWriter {
public:
    ApngWriter(const Plan& plan, const std::filesystem::path& file)
        : plan_(plan),
          file_(file),
          delay_(apng_delay(plan.settings.fps)),
          staging_(file),
          output_(staging_.scratch("apng"), file) {}

    void add(Image frame) override {
        const bool is_first = shown_.pixels.empty();
        const PixelArea area = is_first ? PixelArea{0, 0, frame.width, frame.height}
                                        : changed_area(shown_.pixels, frame.pixels, frame.width);
        const bool is_opaque = plan_.transparency == Transparency::opaque;
        const std::string png =
            encode_area(frame, area, is_opaque ? PngStream::Channels::rgb : PngStream::Channels::rgba);
        if (is_first) {
            constexpr int for_ever = 0;
            output_.stream() << png.substr(0, png_header_size);
            write_chunk("acTL", big_endian(plan_.frame_count) + big_endian(for_ever));
        }
        write_frame_control(area);
        if (is_first) {
            write_chunk("IDAT", compressed_pixels_of(png));
        } else {
            write_chunk("fdAT", big_endian(sequence_number_++) + compressed_pixels_of(png));
        }
        shown_ = std::move(frame);
    }

    void finish(Report& report) override {
        write_chunk("IEND", "");
        output_.close();
        staging_.keep(staging_.scratch("apng"), file_);
        staging_.deliver();
        report.files.push_back(file_.string());
    }

private:
    void write_frame_control(const PixelArea& area) {
        constexpr char stays_shown = 0;
        constexpr char replaces_its_area = 0;
        std::string control;
        for (const int number : {sequence_number_++, area.width, area.height, area.left, area.top})
            control += big_endian(number);
        write_chunk("fcTL", control + delay_ + stays_shown + replaces_its_area);
    }

    void write_chunk(std::string type, const std::string& contents) {
        const std::string body = std::move(type) + contents;
        const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size());
        output_.stream() << big_endian(std::ssize(contents)) << body << big_endian(static_cast<std::int64_t>(checksum));
        output_.check();
    }

    const Plan& plan_;
    std::filesystem::path file_;
    std::string delay_;
    os::Staging staging_;
    OutputFile output_;
    Image shown_;
    int sequence_number_ = 0;
};

}  // namespace

std::unique_ptr<FrameWriter> write_apng(const Plan& plan, const std::filesystem::path& file) {
    return std::make_unique<ApngWriter>(plan, file);
}

}  // namespace mote
