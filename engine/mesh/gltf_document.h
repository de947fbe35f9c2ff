#pragma once

#include <string_view>

namespace mote {
inline constexpr std::string_view glb_magic = "glTF";
}  // namespace mote

#ifdef MOTE_READS_GLTF
#include <prefixed_json.h>

#include <functional>
#include <optional>

namespace mote {

// The JSON of a .gltf or .glb file, and the binary chunk of the latter.
class GltfDocument {
public:
    using Json = nlohmann::json;

    // Throws Error for a broken file, or one past the limits. The bytes must outlast it.
    explicit GltfDocument(std::string_view bytes);

    [[nodiscard]] const Json& json() const { return json_; }
    [[nodiscard]] std::string_view binary_chunk() const { return binary_chunk_; }

    // Gives a new path to each buffer that is a file of its own. Returns whether any differs.
    bool rename_buffers(const std::function<std::string(const std::string& path)>& rename);
    // In the form that it came in.
    [[nodiscard]] std::string bytes() const;

private:
    Json json_;
    bool is_binary_;
    std::string_view binary_chunk_;
};

// The file that an entry of "buffers" names, if it names one. Throws Error if that is not a relative path.
std::optional<std::string> buffer_path(const GltfDocument::Json& buffer);

}  // namespace mote
#endif
