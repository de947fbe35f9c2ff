// The two XML formats hold the same values. Both give them under the keys of the plist.
#pragma once

#include "import/values.h"

namespace mote::import {

// These throw Error, with the line where there is one.
Values read_plist(const std::string& text);
Values read_pex(const std::string& text);

}  // namespace mote::import
