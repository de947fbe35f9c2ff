#pragma once

#include <stdexcept>

namespace mote {

// Bad input or a failed job. The message is for the user: it names the place, the cause and the mend.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace mote
