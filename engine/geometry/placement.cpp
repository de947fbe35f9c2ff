#include "geometry/placement.h"

#include <glm/gtc/type_ptr.hpp>

namespace mote {
namespace {

template <int Size, class Change>
void change_each(float* values, std::size_t stride, std::size_t count, const Change& change) {
    for (std::size_t i = 0; i < count; ++i, values += stride) {
        auto& value = *reinterpret_cast<glm::vec<Size, float>*>(values);
        value = change(value);
    }
}

}  // namespace

void place_records(const WritableStreams& streams, const Placement& placement) {
    const Placement by = placement;  // a copy, which no store to a record can be taken to change
    const bool turns = by.turn != glm::mat3(1);
    const bool scales = by.scale != 1;
    for (const Attribute& attribute : attributes) {
        if (!streams.has(attribute.stream)) continue;
        float* const values = streams[attribute.stream] + attribute.offset / sizeof(float);
        const std::size_t stride = floats_in(attribute.stream);
        const std::size_t count = streams.count;
        switch (attribute.meaning) {
            case Meaning::plain: break;
            case Meaning::point:
                if (turns || scales || by.origin != glm::vec3(0))
                    change_each<3>(values, stride, count, [by](glm::vec3 point) { return by.place(point); });
                break;
            case Meaning::vector:
                if (turns || scales)
                    change_each<3>(values, stride, count, [by](glm::vec3 vector) { return by.direction(vector); });
                break;
            case Meaning::direction:
                if (turns)
                    change_each<3>(values, stride, count, [by](glm::vec3 direction) { return by.turn * direction; });
                break;
            case Meaning::orientation:
                if (!turns) break;
                change_each<4>(values, stride, count, [turn = glm::quat_cast(by.turn)](glm::vec4 own) {
                    const glm::quat both = turn * glm::quat(own.w, own.x, own.y, own.z);
                    return glm::vec4(both.x, both.y, both.z, both.w);
                });
                break;
            case Meaning::length:
                for (std::size_t k = 0; scales && k < attribute.floats; ++k)
                    change_each<1>(values + k, stride, count, [by](glm::vec1 length) { return length * by.scale; });
                break;
            case Meaning::color:
                if (by.tint != glm::vec4(1))
                    change_each<4>(values, stride, count, [by](glm::vec4 color) { return color * by.tint; });
                break;
        }
    }
}

}  // namespace mote
