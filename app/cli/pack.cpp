#include "cli/commands.h"
#include "cli/common.h"
#include "editor/effect_file.h"
#include "effect/error.h"

namespace mote::cli {
namespace fs = std::filesystem;

Status pack(const std::string& file, const std::string& folder) {
    const ParsedEffect parsed = load_effect(file);
    for (const std::string& warning : parsed.warnings) report_warning(warning);
    const fs::path target = fs::path(folder) / fs::path(file).filename();
    std::error_code error;
    if (fs::equivalent(file, target, error)) throw Error(file + ": it is in that folder already. Choose another.");
    fs::create_directories(folder, error);
    if (error) throw Error(folder + ": cannot make the folder: " + error.message() + ". Choose another.");
    save_effect(parsed.effect, fs::absolute(file).parent_path(), target, Bring::all_images);
    for (const std::string& unkept : parsed.unkept)
        report_warning(target.string().append(": the copy leaves out ").append(unkept).append("."));
    print(target.string() + "\n");
    return succeeded;
}

}  // namespace mote::cli
