// Colours, fonts and scale, in one place.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "ui/dear_imgui.h"

namespace mote::ui {

namespace colors {

inline constexpr ImU32 chrome = IM_COL32(19, 20, 24, 255);
inline constexpr ImU32 panel = IM_COL32(28, 30, 35, 255);
inline constexpr ImU32 card = IM_COL32(35, 37, 44, 255);
inline constexpr ImU32 well = IM_COL32(17, 18, 22, 255);
inline constexpr ImU32 field = IM_COL32(45, 48, 57, 255);
inline constexpr ImU32 field_hovered = IM_COL32(57, 61, 72, 255);
inline constexpr ImU32 field_active = IM_COL32(68, 73, 86, 255);
inline constexpr ImU32 line = IM_COL32(52, 55, 65, 255);
inline constexpr ImU32 text = IM_COL32(228, 230, 236, 255);
inline constexpr ImU32 label = IM_COL32(170, 175, 188, 255);
inline constexpr ImU32 faint = IM_COL32(124, 130, 145, 255);
inline constexpr ImU32 accent = IM_COL32(255, 168, 64, 255);
inline constexpr ImU32 selection = IM_COL32(72, 57, 40, 255);
inline constexpr ImU32 noise = IM_COL32(86, 208, 214, 255);
inline constexpr ImU32 warning = IM_COL32(245, 200, 80, 255);
inline constexpr ImU32 error = IM_COL32(255, 112, 104, 255);
inline constexpr ImU32 axes[] = {IM_COL32(240, 104, 104, 255), IM_COL32(126, 208, 112, 255),
                                 IM_COL32(104, 156, 250, 255)};

constexpr ImU32 with_alpha(ImU32 color, float alpha) {
    return (color & ~IM_COL32_A_MASK) | (static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT);
}

}  // namespace colors

// A length that is given for a display at 100%, at the present scale.
float px(float length);

class Theme {
public:
    Theme();

    // The names of those that the editor looks wrong without, or nothing.
    [[nodiscard]] std::string missing_fonts() const;

    // Between frames. Rebuilds the style and fonts if the scale has changed or characters are missing,
    // and returns whether it did. `density` is pixels for each unit of the window's size.
    bool update(float display_scale, float density);

    // Has any characters of the user's text that the fonts lack added at the next update.
    void need(std::string_view text);

    ImFont* strong = nullptr;
    ImFont* small = nullptr;

private:
    using FontFile = std::optional<std::filesystem::path>;
    ImFont* add_font(const FontFile& file, float size) const;

    FontFile regular_file_;
    FontFile strong_file_;
    FontFile icon_file_;
    FontFile fallback_file_;
    float scale_ = 0;
    float font_size_per_pixel_ = 1;
    std::set<ImWchar> extra_characters_;
    ImVector<ImWchar> ranges_;
    bool lacks_characters_ = false;
};

}  // namespace mote::ui
