#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "effect/error.h"
#include "effect/family.h"
#include "effect/validate.h"
#include "format/json_text.h"
#include "format/pr4.h"

namespace mote {
namespace {

using nlohmann::json;

std::string lower_case(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return text;
}

// A JSON value and its key path.
struct Node {
    const json& value;
    std::string path;

    Node operator[](std::size_t index) const { return {value[index], item_path(path, index)}; }

    [[noreturn]] void refuse(std::string_view cause) const { throw Error(fmt::format("{}: {}", path, cause)); }

    [[noreturn]] void expected(std::string_view wanted) const {
        std::string found = value.dump(-1, ' ', true);
        if (found.size() > 40) found = found.substr(0, 37) + "...";
        refuse(fmt::format("expected {}, but found {}.", wanted, found));
    }

    void expect_list(std::size_t most, std::string_view wanted) const {
        if (!value.is_array()) expected(wanted);
        if (value.size() > most) refuse(fmt::format("there are {} items, and the limit is {}.", value.size(), most));
    }

    void expect_tuple(std::size_t size, std::string_view wanted) const {
        if (!value.is_array() || value.size() != size) expected(wanted);
    }

    [[nodiscard]] double number() const {
        if (value.is_number()) return value.get<double>();
        if (value.is_string()) {
            const auto& text = value.get_ref<const std::string&>();
            double parsed = 0;
            const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), parsed);
            if (error == std::errc() && end == text.data() + text.size() && std::isfinite(parsed)) return parsed;
        }
        expected("a number such as 1.5");
    }

    [[nodiscard]] std::int64_t integer() const {
        const double whole = number();
        if (whole != std::floor(whole)) expected("a whole number");
        if (std::abs(whole) > 1e18) refuse(fmt::format("{} is out of range.", whole));
        return static_cast<std::int64_t>(whole);
    }

    [[nodiscard]] std::string text() const {
        if (!value.is_string()) expected("text in quotes");
        if (value.get_ref<const std::string&>().find('\0') != std::string::npos) expected("text with no NUL in it");
        return value.get<std::string>();
    }

    [[nodiscard]] bool boolean() const {
        if (value.is_boolean()) return value.get<bool>();
        const std::string word = value.is_string() ? lower_case(text()) : "";
        if (word != "true" && word != "false") expected("true or false");
        return word == "true";
    }

    [[nodiscard]] std::uint8_t choice(std::span<const Choice> choices) const {
        const std::string word = value.is_string() ? lower_case(text()) : "";
        const auto found = std::ranges::find(choices, word, &Choice::key);
        if (found != choices.end()) return static_cast<std::uint8_t>(found - choices.begin());
        std::vector<std::string_view> keys(choices.size());
        std::ranges::transform(choices, keys.begin(), &Choice::key);
        expected(fmt::format("one of {}", fmt::join(keys, ", ")));
    }

    [[nodiscard]] Color color() const { return triple("a colour such as [1, 0.5, 0]"); }

    [[nodiscard]] std::array<double, 3> triple(std::string_view wanted) const {
        expect_tuple(3, wanted);
        return {(*this)[0].number(), (*this)[1].number(), (*this)[2].number()};
    }
};

// The members of a JSON object, found in any letter case. It remembers what was asked for.
class Keys {
public:
    explicit Keys(const Node& node) : path_(node.path) {
        if (!node.value.is_object()) node.expected("an object in { }");
        for (const auto& [key, value] : node.value.items()) {
            if (!unread_.emplace(lower_case(key), &value).second) {
                Node{value, child_path(path_, key)}.refuse("the key is given twice, in two letter cases. Remove one.");
            }
        }
    }

    std::optional<Node> take(std::string_view key) {
        known_.push_back(key);
        const auto entry = unread_.extract(std::string(key));
        if (entry.empty()) return std::nullopt;
        return Node{*entry.mapped(), child_path(path_, key)};
    }

    void report_unknown(ParsedEffect& result) const {
        for (const auto& [key, value] : unread_) {
            result.unkept.push_back(child_path(path_, key));
            result.warnings.push_back(
                fmt::format("{}: unknown key, so it has no effect.{}", result.unkept.back(), suggestion(key, known_)));
        }
    }

private:
    std::string path_;
    std::map<std::string, const json*> unread_;
    std::vector<std::string_view> known_;
};

class Reader {
public:
    explicit Reader(ParsedEffect& result) : result_(result) {}

    void read_object(Keys& keys, ObjectRef target) {
        // Optional members first take their value while the fields that they follow are still at their defaults.
        std::vector<std::pair<Member, Node>> given;
        for (const Field& field : target.table->fields) {
            const Member member{target, &field};
            const std::optional<Node> node = keys.take(field.key);
            if (!node) continue;
            if (member.is_optional()) node->value.is_null() ? member.set_null() : member.set_present();
            given.emplace_back(member, *node);
        }
        for (const auto& [member, node] : given) read_member(node, member);
        keys.report_unknown(result_);
    }

private:
    void read_member(const Node& node, const Member& member) {
        std::visit(
            Overloaded{
                [](std::monostate) {},
                [&](bool* value) { *value = node.boolean(); },
                [&](std::int64_t* value) { *value = node.integer(); },
                [&](double* value) { *value = node.number(); },
                [&](Color* value) {
                    *value =
                        member.field->role == Role::color ? node.color() : node.triple("a point such as [0, 1, 0]");
                },
                [&](ChoiceRef value) { *value.index = node.choice(value.choices); },
                [&](std::string* value) {
                    *value = node.text();
                    if (member.field->role == Role::image_path) std::ranges::replace(*value, '\\', '/');
                },
                [&](Controller* value) { *value = read_controller(node, value->base.number); },
                [&](Controller3* value) {
                    node.expect_tuple(3, "three values such as [0, 1, 0]");
                    for (std::size_t i = 0; i < 3; ++i) {
                        (*value)[i] = read_controller(node[i], (*value)[i].base.number);
                    }
                },
                [&](Curve* value) { read_keyed(node, *value); },
                [&](Gradient* value) { read_keyed(node, *value); },
                [&](Palette* value) {
                    const bool are_points = member.field->role == Role::points;
                    node.expect_list(most_triples(*member.field),
                                     are_points ? "a list of points" : "a list of colours");
                    for (std::size_t i = 0; i < node.value.size(); ++i)
                        value->push_back(are_points ? node[i].triple("a point such as [1, 2, 0]") : node[i].color());
                },
                [&](ObjectRef value) {
                    Keys keys(node);
                    read_object(keys, value);
                },
                [&](ListRef value) { read_list(node, value); },
            },
            member.value());
    }

    void read_list(const Node& node, ListRef list) {
        node.expect_list(most_items(list), "a list in [ ]");
        for (std::size_t i = 0; i < node.value.size(); ++i) {
            Keys keys(node[i]);
            list.append(list.is_variant() ? read_kind(node[i], keys, list) : 0);
            read_object(keys, list[i]);
        }
    }

    static std::size_t read_kind(const Node& item, Keys& keys, ListRef list) {
        std::vector<Choice> kinds(list.kinds().size());
        std::ranges::transform(list.kinds(), kinds.begin(), &Table::name);
        const std::optional<Node> type = keys.take("type");
        if (!type) item.refuse(fmt::format("it has no \"type\". Add one, such as \"{}\".", kinds.front().key));
        return type->choice(kinds);
    }

    Controller read_controller(const Node& node, double default_base) {
        if (node.value.is_array() || node.value.is_null()) node.expected("a number, or a controller in { }");
        if (!node.value.is_object()) return node.number();
        Keys keys(node);
        const auto term = [&](std::string_view key, double fallback) -> Term {
            const std::optional<Node> given = keys.take(key);
            if (!given) return fallback;
            const Controller nested = read_controller(*given, fallback);
            return nested.is_plain() ? nested.base : Term(nested);
        };
        Controller controller;
        controller.base = term("base", default_base);
        if (const auto noise = keys.take("noise")) controller.noise = Noise{noise->choice(choices_of<Noise>())};
        controller.amplitude = term("amplitude", 0);
        controller.period_ms = term("period_ms", 0);
        if (const auto phase = keys.take("phase")) controller.phase = phase->number();
        keys.report_unknown(result_);
        return controller;
    }

    template <class Value, class Interpolation>
    void read_keyed(const Node& node, Keyed<Value, Interpolation>& curve) {
        if (node.value.is_null()) return;
        if (!node.value.is_object()) return read_keys(node, curve.keys);
        Keys keys(node);
        if (const auto list = keys.take("keys")) read_keys(*list, curve.keys);
        if (const auto interpolation = keys.take("interpolation")) {
            curve.interpolation = Interpolation{interpolation->choice(choices_of<Interpolation>())};
        }
        keys.report_unknown(result_);
    }

    template <class Value>
    static void read_keys(const Node& node, std::vector<Key<Value>>& keys) {
        node.expect_list(limits::keys, "a list of [place, value] keys");
        for (std::size_t i = 0; i < node.value.size(); ++i) {
            node[i].expect_tuple(2, "a key as [place, value]");
            if constexpr (std::is_same_v<Value, Color>) {
                keys.push_back({node[i][0].number(), node[i][1].color()});
            } else {
                keys.push_back({node[i][0].number(), node[i][1].number()});
            }
        }
    }

    ParsedEffect& result_;
};

void check_version(const Node& node) {
    const std::int64_t version = node.integer();
    if (version < 1) node.expected("a version of 1 or more");
    if (version > format_version) {
        node.refuse(fmt::format("the file is of version {}, and this Mote reads up to version {}. Update Mote.",
                                version, format_version));
    }
}

// Names are given after all are read, so that an unnamed emitter never takes a later one's.
void name_the_unnamed(Effect& effect, const Node& list) {
    std::vector<Emitter*> unnamed;
    for (std::size_t i = 0; i < effect.emitters.size(); ++i) {
        if (!Keys(list[i]).take("name")) unnamed.push_back(&effect.emitters[i]);
    }
    for (Emitter* emitter : unnamed) emitter->name.clear();
    for (Emitter* emitter : unnamed) emitter->name = unused_name(effect, Emitter{}.name);
}

}  // namespace

ParsedEffect read_pr4(std::string_view bytes) {
    const JsonText text = parse_json_text(bytes);
    const auto refuse_as_other_json = [] {
        throw Error(R"(there is no "emitters" list, so this is not a Mote effect. The least is {"emitters": [{}]}.)");
    };
    if (!text.value.is_object()) refuse_as_other_json();
    Keys keys(Node{text.value, ""});
    if (const auto version = keys.take("version")) check_version(*version);
    const std::optional<Node> emitters = Keys(keys).take("emitters");
    if (!emitters) refuse_as_other_json();

    ParsedEffect result;
    if (text.had_comments) result.unkept.emplace_back("comments");
    Reader(result).read_object(keys, object_ref(result.effect));
    name_the_unnamed(result.effect, *emitters);
    std::ranges::move(validate(result.effect), std::back_inserter(result.warnings));
    return result;
}

}  // namespace mote
