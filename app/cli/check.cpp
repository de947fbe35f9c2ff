#include "cli/commands.h"
#include "cli/common.h"
#include "editor/effect_file.h"
#include "effect/error.h"

namespace mote::cli {
namespace {

bool is_sound(const std::string& file) {
    try {
        const ParsedEffect parsed = load_effect(file);
        for (const std::string& warning : parsed.warnings) report_warning(warning);
        bool sound = true;
        const EffectImages images = ImageLibrary().images_for(parsed.effect, std::filesystem::path(file).parent_path());
        for (const ImageProblem& problem : images.problems) {
            (problem.is_unreadable ? report_error : report_warning)(file + ": " + problem.text());
            sound = sound && !problem.is_unreadable;
        }
        return sound;
    } catch (const Error& error) {
        report_error(error.what());
        return false;
    }
}

}  // namespace

Status check(const std::vector<std::string>& files) {
    Status status = succeeded;
    for (const std::string& file : files) {
        if (is_sound(file)) {
            print(file + ": ok\n");
        } else {
            status = failed;
        }
    }
    return status;
}

}  // namespace mote::cli
