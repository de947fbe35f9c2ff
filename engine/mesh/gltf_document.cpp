#ifdef MOTE_READS_GLTF
#include "mesh/gltf_document.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "effect/error.h"
#include "effect/limits.h"
#include "format/encoding.h"
#include "format/words.h"
#include "mesh/triangle_mesh.h"

namespace mote {
namespace {

constexpr std::size_t glb_header_bytes = 12;
constexpr std::string_view json_chunk_name = "JSON";
constexpr std::string_view binary_chunk_name{"BIN\0", 4};

std::string_view take_bytes(std::string_view& bytes, std::size_t count) {
    if (count > bytes.size()) throw Error("it is cut short");
    const std::string_view taken = bytes.substr(0, count);
    bytes.remove_prefix(count);
    return taken;
}

std::size_t take_uint32(std::string_view& bytes) {
    std::size_t value = 0;
    for (unsigned shift = 0; shift < 32; shift += 8)
        value |= std::size_t{static_cast<unsigned char>(take_bytes(bytes, 1)[0])} << shift;
    return value;
}

std::string uint32_bytes(std::size_t value) {
    std::string bytes;
    for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(value >> shift);
    return bytes;
}

// Empty if the next chunk has another name.
std::string_view take_chunk(std::string_view& bytes, std::string_view name) {
    const std::size_t size = take_uint32(bytes);
    const bool is_wanted = take_bytes(bytes, name.size()) == name;
    return is_wanted ? take_bytes(bytes, size) : std::string_view();
}

std::string glb_chunk(std::string_view name, std::string_view contents, char padding) {
    const std::size_t size = (contents.size() + 3) / 4 * 4;
    return uint32_bytes(size).append(name).append(contents).append(size - contents.size(), padding);
}

GltfDocument::Json parse_within_limits(std::string_view bytes) {
    using Json = GltfDocument::Json;
    if (bytes.size() > limits::file_bytes) {
        throw Error(fmt::format("its JSON is larger than the limit of {} MB, which a .glb file would avoid",
                                limits::file_bytes >> 20U));
    }
    // Counted before parsing, since a text of little but brackets would take gigabytes, or overflow the stack.
    const std::string text = to_utf8(bytes);
    std::size_t values = 0;
    int depth = 0;
    bool is_quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (letter == '\\') ++i;
        if (letter == '"') is_quoted = !is_quoted;
        if (is_quoted) continue;
        if (letter == ']' || letter == '}') --depth;
        if ((letter == '[' || letter == '{') && ++depth > limits::json_depth)
            throw Error(fmt::format("it is nested deeper than the limit of {}", limits::json_depth));
        if ((letter == ',' || letter == '[' || letter == '{') && ++values > limits::json_values)
            throw Error(fmt::format("it has more than the limit of {} JSON values", limits::json_values));
    }
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        std::string_view cause = error.what();
        cause.remove_prefix(cause.find("] ") + 2);  // the library's own code for it
        throw Error("it is not valid glTF: " + excerpt(cause.substr(0, cause.find("; last read"))));
    }
}

// glTF lets an integer be written as 12.0 or 1.2e1, which tinygltf would take for one that is missing.
void make_whole_numbers_integers(GltfDocument::Json& json) {
    if (json.is_structured()) std::for_each(json.begin(), json.end(), make_whole_numbers_integers);
    if (!json.is_number_float()) return;
    const auto number = json.get<double>();
    if (!std::signbit(number) && number < 0x1p53 && number == std::floor(number))
        json = static_cast<std::uint64_t>(number);
}

// tinygltf passes over a transform that it cannot read, which would leave its node in the wrong place.
void check_transforms(const GltfDocument::Json& json) {
    using Json = GltfDocument::Json;
    constexpr std::pair<const char*, std::size_t> parts[] = {
        {"translation", 3}, {"rotation", 4}, {"scale", 3}, {"matrix", 16}};
    if (!json.contains("nodes") || !json["nodes"].is_array()) return;
    for (std::size_t index = 0; const Json& node : json["nodes"]) {
        for (const auto& [key, count] : parts) {
            if (!node.contains(key)) continue;
            const Json& numbers = node[key];
            if (!numbers.is_array() || numbers.size() != count ||
                !std::all_of(numbers.begin(), numbers.end(), [](const Json& each) { return each.is_number(); }))
                throw Error(fmt::format("the {} of node {} is not {} numbers", key, index, count));
        }
        ++index;
    }
}

std::string percent_decoded(std::string_view uri) {
    std::string path;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        unsigned char code = 0;
        const bool is_escape = uri[i] == '%' && i + 2 < uri.size() &&
                               std::from_chars(&uri[i + 1], &uri[i] + 3, code, 16).ptr == &uri[i] + 3;
        path += is_escape ? static_cast<char>(code) : uri[i];
        if (is_escape) i += 2;
    }
    return path;
}

std::string percent_encoded(std::string_view path) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
    std::string uri;
    for (const char letter : path) {
        uri += plain.find(letter) != std::string_view::npos
                   ? std::string(1, letter)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    }
    return uri;
}

}  // namespace

GltfDocument::GltfDocument(std::string_view bytes) : is_binary_(bytes.starts_with(glb_magic)) {
    std::string_view text = bytes;
    if (is_binary_) {
        take_bytes(bytes, glb_magic.size());
        if (const std::size_t version = take_uint32(bytes); version != 2)
            throw Error(fmt::format("it is version {} of glTF, and Mote reads version 2", version));
        const std::size_t size = take_uint32(bytes);
        std::string_view chunks = take_bytes(bytes, std::max(size, glb_header_bytes) - glb_header_bytes);
        text = take_chunk(chunks, json_chunk_name);
        if (!chunks.empty()) binary_chunk_ = take_chunk(chunks, binary_chunk_name);
    }
    json_ = parse_within_limits(text);
    make_whole_numbers_integers(json_);
    const Json::json_pointer version("/asset/version");
    if (!json_.is_object() || !json_.contains(version) || !json_[version].is_string())
        throw Error("it is not glTF, since it has no asset.version");
    if (const auto& number = json_[version].get_ref<const std::string&>(); !number.starts_with('2'))
        throw Error(fmt::format("it is version {} of glTF, and Mote reads version 2", excerpt(number)));
    if (!json_["buffers"].is_array()) throw Error("it has no triangles");
    if (json_["buffers"].size() > limits::gltf_buffers)
        throw Error(fmt::format("it has more than the limit of {} buffers", limits::gltf_buffers));
    check_transforms(json_);
}

bool GltfDocument::rename_buffers(const std::function<std::string(const std::string& path)>& rename) {
    bool has_changed = false;
    for (Json& buffer : json_["buffers"]) {
        const std::optional<std::string> path = buffer_path(buffer);
        if (!path) continue;
        const std::string renamed = rename(*path);
        if (renamed == *path) continue;
        buffer["uri"] = percent_encoded(renamed);
        has_changed = true;
    }
    return has_changed;
}

std::string GltfDocument::bytes() const {
    if (!is_binary_) return json_.dump(2) + '\n';
    std::string chunks = glb_chunk(json_chunk_name, json_.dump(), ' ');
    if (!binary_chunk_.empty()) chunks += glb_chunk(binary_chunk_name, binary_chunk_, '\0');
    return std::string(glb_magic) + uint32_bytes(2) + uint32_bytes(glb_header_bytes + chunks.size()) + chunks;
}

std::optional<std::string> buffer_path(const GltfDocument::Json& buffer) {
    if (!buffer.contains("uri") || !buffer["uri"].is_string()) return std::nullopt;
    const auto& uri = buffer["uri"].get_ref<const std::string&>();
    if (uri.empty() || uri.starts_with("data:")) return std::nullopt;
    std::string path = percent_decoded(uri);
    std::ranges::replace(path, '\\', '/');
    if (path.starts_with('/') || path.size() > limits::text_bytes ||
        path.find_first_of(std::string_view(":\0", 2)) != std::string::npos)
        throw Error(fmt::format("its buffer \"{}\" is not named by a relative path", excerpt(uri)));
    return path;
}

}  // namespace mote
#endif
