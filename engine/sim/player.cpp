#include "sim/player.h"

#include <algorithm>

namespace mote {

Player::Player(Simulation simulation, glm::vec3 position)
    : simulation_(std::move(simulation)), position_(position), destination_(position) {
    simulation_.teleport(position);
}

void Player::teleport(glm::vec3 position) {
    position_ = destination_ = position;
    simulation_.teleport(position);
}

void Player::update(double seconds, const TickObserver& observe) {
    unspent_subticks_ += (seconds > 0 ? std::min(seconds, longest_update_seconds) : 0) * subticks_per_second;
    const Time step = std::max<Time>(0, std::llround(unspent_subticks_));
    unspent_subticks_ -= static_cast<double>(step);
    advance_to(time_ + step, INT64_MAX, observe);
}

bool Player::advance_to(Time time, std::int64_t most_ticks, const TickObserver& observe) {
    const std::int64_t pre_tick = simulation_.program().pre_tick;
    while (simulation_.ticks_run() - pre_tick <= tick_at(time)) {
        if (most_ticks-- <= 0) return false;
        // A tick is run as the clock enters it, before its end is known. So it ends where the host was
        // as it began: one tick late, but on the host's true path at any frame rate.
        const Time begins = start_of_tick(simulation_.ticks_run() - pre_tick);
        if (begins > time_) {
            const double share = static_cast<double>(begins - time_) / static_cast<double>(time - time_);
            simulation_.move_to(position_ + (destination_ - position_) * static_cast<float>(share));
        }
        if (observe) observe(simulation_);
        simulation_.tick();
    }
    if (time > time_) position_ = destination_;
    time_ = std::max(time_, time);
    return true;
}

}  // namespace mote
