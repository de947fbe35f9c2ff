#include "cli/commands.h"
#include "cli/common.h"
#include "format/pr4.h"

namespace mote::cli {

Status schema() {
    print(pr4_schema());
    return succeeded;
}

}  // namespace mote::cli
