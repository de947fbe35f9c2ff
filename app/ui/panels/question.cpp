#include "ui/panels/question.h"

#include "ui/backend.h"
#include "ui/widgets/modal.h"

namespace mote::ui {

void draw_question(Context& ui) {
    std::optional<Question>& question = ui.editor.question;
    if (!begin_modal(ui, "question", question.has_value(), question ? question->title : "", {px(440), 0})) return;
    wrapped_text(ui, question->text, colors::label);
    ImGui::Dummy({0, px(10)});
    const std::vector<Question::Answer>& answers = question->answers;
    const float width = px(answers.size() > 2 ? 96 : 140);
    ImGui::SetCursorPosX(ImGui::GetContentRegionMax().x - static_cast<float>(answers.size()) * (width + px(6)) + px(6));
    std::optional<std::size_t> chosen;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, px(6));
        if (button(ui, "answer=" + answers[i].label, answers[i].label, width, i == 0)) chosen = i;
    }
    if (was_pressed(ImGuiKey_Enter) && !ImGui::IsWindowAppearing()) chosen = 0;
    if (was_pressed(ImGuiKey_Escape)) chosen = answers.size() - 1;
    if (chosen) {
        if (answers[*chosen].then) ui.later(answers[*chosen].then);
        question.reset();
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

}  // namespace mote::ui
