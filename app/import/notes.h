#pragma once

#include <map>
#include <string>
#include <vector>

namespace mote::import {

// What the user is told of an import. A note that holds for several emitters is given once, with all their names.
class Notes {
public:
    void add(const std::string& text, const std::string& emitter = "");
    [[nodiscard]] std::vector<std::string> lines() const;

private:
    std::vector<std::string> texts_;
    std::map<std::string, std::vector<std::string>> emitters_;
};

}  // namespace mote::import
