#pragma once

#include <filesystem>
#include <map>

#include "image/frames.h"
#include "sim/program.h"

namespace mote {

struct ImageProblem {
    bool is_unreadable = false;  // otherwise it is only a warning
    std::string key_path;
    std::string cause;

    [[nodiscard]] std::string text() const { return key_path + ": " + cause; }
    bool operator==(const ImageProblem&) const = default;
};

// An effect's images, with an entry for each emitter. What cannot be read is a placeholder.
struct EffectImages {
    std::vector<ImageFacts> facts;
    std::vector<EmitterFrames> frames;
    std::vector<ImageProblem> problems;
};

// Reads each image file once, and again when it changes.
class ImageLibrary {
public:
    // Paths are relative to `folder`. Files that the effect no longer uses are forgotten.
    EffectImages images_for(const Effect& effect, const std::filesystem::path& folder);

    // Looks for changes on disk, and returns whether images_for would now give something else. An image
    // that is being rewritten keeps its old picture until the new one is whole.
    bool refresh();

    // Makes images_for read every file again.
    void forget_all() { files_.clear(); }

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;
        std::uintmax_t inode = 0;  // a file that is renamed into place may have the old one's size and date
        bool exists = false;
        bool operator==(const Stamp&) const = default;
    };
    template <class Recipe, class Result>
    struct Derived {
        Recipe recipe;
        std::weak_ptr<const Result> result;
    };
    struct File {
        std::optional<Image> image;
        std::string problem;
        Stamp stamp;
        bool failed_once = false;
        bool is_used = false;
        std::vector<Derived<FrameGrid, Frames>> frames;
        std::vector<Derived<std::pair<double, bool>, Stencil>> stencils;
    };

    static Stamp stamp_of(const std::filesystem::path& path);
    static std::string try_to_read(const std::filesystem::path& path, File& file);
    File& use(const std::filesystem::path& folder, const std::string& path, const std::string& key_path,
              EffectImages& images);
    std::shared_ptr<const Frames> frames_of(File& file, const FrameGrid& grid) const;

    std::map<std::filesystem::path, File> files_;
    std::shared_ptr<const Frames> disc_ = std::make_shared<Frames>(soft_disc());
    std::shared_ptr<const Frames> line_ = std::make_shared<Frames>(soft_line());
    std::shared_ptr<const Frames> white_ = std::make_shared<Frames>(plain_white());
    std::shared_ptr<const Frames> placeholder_ = std::make_shared<Frames>(placeholder());
};

}  // namespace mote
