#ifdef MOTE_READS_GLTF
#include "mesh/gltf_accessor.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <span>

namespace mote {
namespace {

struct Elements {
    int view;
    std::size_t offset;
    std::size_t count;
    int component_type;
    int components = 1;
    bool is_normalized = false;
};

template <class Component>
std::vector<glm::vec4> read_elements_of(const tinygltf::Model& model, const Elements& elements) {
    const tinygltf::BufferView& view = gltf_item(model.bufferViews, elements.view, "buffer view");
    const std::span<const unsigned char> buffer = gltf_item(model.buffers, view.buffer, "buffer").data;
    const std::size_t size = sizeof(Component) * static_cast<std::size_t>(elements.components);
    const std::size_t stride = view.byteStride > 0 ? view.byteStride : size;
    const bool fits =
        view.byteOffset <= buffer.size() && view.byteLength <= buffer.size() - view.byteOffset &&
        elements.offset <= view.byteLength &&
        (elements.count == 0 || (elements.count - 1) * stride + size <= view.byteLength - elements.offset);
    if (!fits) throw Error(fmt::format("its data runs past the end of buffer view {}", elements.view));

    const bool is_scaled = elements.is_normalized && std::is_integral_v<Component>;
    constexpr auto largest = static_cast<float>(std::numeric_limits<Component>::max());
    std::vector<glm::vec4> values(elements.count, glm::vec4(1));
    for (std::size_t i = 0; i < elements.count; ++i) {
        Component components[4];
        std::memcpy(components, &buffer[view.byteOffset + elements.offset + i * stride], size);
        for (int k = 0; k < elements.components; ++k) {
            const auto number = static_cast<float>(components[k]);
            values[i][k] = is_scaled ? std::max(number / largest, -1.0F) : number;
        }
    }
    return values;
}

std::vector<glm::vec4> read_elements(const tinygltf::Model& model, const Elements& elements) {
    switch (elements.component_type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: return read_elements_of<std::int8_t>(model, elements);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return read_elements_of<std::uint8_t>(model, elements);
        case TINYGLTF_COMPONENT_TYPE_SHORT: return read_elements_of<std::int16_t>(model, elements);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return read_elements_of<std::uint16_t>(model, elements);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return read_elements_of<std::uint32_t>(model, elements);
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return read_elements_of<float>(model, elements);
        default: throw Error(fmt::format("it has the unknown component type {}", elements.component_type));
    }
}

}  // namespace

std::vector<glm::vec4> read_accessor(const tinygltf::Model& model, const tinygltf::Accessor& accessor) {
    const int components = tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type));
    if (components < 1 || components > 4) throw Error("it has matrices where it should have vertices");
    Elements elements{accessor.bufferView,    accessor.byteOffset, accessor.count,
                      accessor.componentType, components,          accessor.normalized};
    std::vector<glm::vec4> values = elements.view >= 0
                                        ? read_elements(model, elements)
                                        : std::vector(elements.count, glm::vec4(0, 0, 0, components < 4 ? 1 : 0));
    const auto& sparse = accessor.sparse;
    if (!sparse.isSparse) return values;

    elements.view = sparse.values.bufferView;
    elements.offset = static_cast<std::size_t>(sparse.values.byteOffset);
    elements.count = static_cast<std::size_t>(sparse.count);
    if (elements.count > values.size()) throw Error("a sparse accessor replaces more elements than it has");
    const std::vector<glm::vec4> replacements = read_elements(model, elements);
    const std::vector<glm::vec4> places =
        read_elements(model, {sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                              elements.count, sparse.indices.componentType});
    for (std::size_t i = 0; i < places.size(); ++i) {
        const float place = places[i].x;
        if (!(place >= 0 && place < static_cast<float>(values.size())))
            throw Error("a sparse accessor replaces an element that it does not have");
        values[static_cast<std::size_t>(place)] = replacements[i];
    }
    return values;
}

}  // namespace mote
#endif
