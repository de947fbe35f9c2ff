#pragma once

#include <filesystem>

#include "export/plan.h"

namespace mote {

// Where frames go. One that is destroyed unfinished leaves nothing behind, and changes no file.
class FrameWriter {
public:
    virtual ~FrameWriter() = default;
    // In order, one at a time, but not on the thread that made it.
    virtual void add(Image frame) = 0;
    virtual void finish(Report& report) = 0;
};

// The plan and the monitor must outlive these. They throw at once if they can tell that writing will fail.
std::unique_ptr<FrameWriter> write_frames(const Plan& plan, const std::filesystem::path& pattern);
std::unique_ptr<FrameWriter> write_sheet(const Plan& plan, const std::filesystem::path& file);
std::unique_ptr<FrameWriter> write_gif(const Plan& plan, const std::filesystem::path& file, const Monitor& monitor);
std::unique_ptr<FrameWriter> write_apng(const Plan& plan, const std::filesystem::path& file);
std::unique_ptr<FrameWriter> write_webp(const Plan& plan, const std::filesystem::path& file, const Monitor& monitor);
std::unique_ptr<FrameWriter> write_video(const Plan& plan, const std::filesystem::path& file, const Monitor& monitor);

}  // namespace mote
