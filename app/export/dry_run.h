// What only playing an effect through can tell an export.
#pragma once

#include "export/plan.h"
#include "view/extent.h"

namespace mote {

// Whether all emission comes to an end, and all particles with it.
bool is_one_shot(const Program& program);

// How long an effect that never ends must be watched for all that it does to be seen.
Time time_to_show_all(const Program& program);

// Whole loops, after which nothing is left of the start.
Time loop_warm_up(const Program& program);

// Plays the plan's loop once, and names what is not as it was. It is empty if the loop is exact.
std::string obstacle_to_loop(const Plan& plan, const Monitor& monitor);

struct DryRun {
    Extent extent;
    Time last_alive = 0;
};

// Looks at the moments of the plan's frames, and between them at a low frame rate, from `from` until `to` or the end.
DryRun dry_run(const Plan& plan, Time from, Time to, const Monitor& monitor);

}  // namespace mote
