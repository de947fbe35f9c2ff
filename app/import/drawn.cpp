#include "import/drawn.h"

#include <cmath>
#include <numeric>

#include "import/job.h"

namespace mote::import {

Drawn::Drawn(double value, double swing) : mean(value) {
    if (swing != 0) swings.push_back(std::abs(swing));
}

double Drawn::swing() const { return std::accumulate(swings.begin(), swings.end(), 0.0); }

Controller Drawn::controller(double period_ms) const {
    Controller result = mean;
    for (const double each : swings) {
        result = Controller(result.is_constant() ? Term(mean) : Term(result), Noise::random_sharp, each, period_ms);
    }
    return result;
}

Controller Drawn::controller_within(double min, double max) const {
    if (most() <= min) return min;
    return least() >= max ? Controller(max) : controller();
}

Drawn operator+(Drawn first, const Drawn& second) {
    first.mean += second.mean;
    first.swings.insert(first.swings.end(), second.swings.begin(), second.swings.end());
    return first;
}

Drawn operator*(const Drawn& drawn, double factor) {
    Drawn result(drawn.mean * factor);
    for (const double swing : drawn.swings) result = result + Drawn(0, swing * factor);
    return result;
}

bool aim(Emitter& emitter, const Drawn& degrees) {
    Launch& launch = emitter.launch;
    launch.direction = {std::cos(degrees.mean * degree), std::sin(degrees.mean * degree), 0};
    // Whole circles are even in all directions, whatever else is added.
    if (std::ranges::any_of(degrees.swings, [](double swing) { return std::fmod(swing, 180) == 0; })) {
        launch.spread = quantities::pi;
        return true;
    }
    Drawn rest;
    for (const double swing : degrees.swings) {
        if (launch.spread.is(0) && swing < 180) {
            launch.spread = swing * degree;
        } else {
            rest = rest + Drawn(0, swing * degree);
        }
    }
    if (rest.is_fixed()) return true;
    if (!emitter.physics.heading.is(0)) {
        launch.spread = std::min(degrees.swing(), 180.0) * degree;
        return false;
    }
    emitter.physics.heading = rest.controller();
    emitter.physics.heading_easing.keys = {{0, 1}};
    return true;
}

}  // namespace mote::import
