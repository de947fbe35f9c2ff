#pragma once

#include <mutex>
#include <set>

#include "api/instance.h"

namespace mote::api {

// What an effect and its instances have in common. It lasts as long as any of them.
struct SharedEffect {
    std::mutex mutex;
    std::shared_ptr<const Asset> asset;
    std::set<Instance*> instances;
};

}  // namespace mote::api

// NOLINTBEGIN(readability-identifier-naming): mote.h names them
struct mote_effect {
    std::shared_ptr<mote::api::SharedEffect> shared;
};

struct mote_instance : mote::api::Instance {
    using Instance::Instance;
    std::shared_ptr<mote::api::SharedEffect> shared;
};
// NOLINTEND(readability-identifier-naming)
