#include "import/xml_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "import/import.h"

namespace mote::import {
namespace {

constexpr std::ptrdiff_t most_markup = 50'000;

bool is_named(const pugi::xml_node& node, std::string_view name) { return lower_case(node.name()) == name; }

std::vector<pugi::xml_node> elements_in(const pugi::xml_node& parent) {
    std::vector<pugi::xml_node> elements;
    for (const pugi::xml_node& child : parent.children()) {
        if (child.type() == pugi::node_element) elements.push_back(child);
    }
    return elements;
}

// A comment or a CDATA section may split it. A character reference may spell what is not UTF-8.
std::string text_in(const pugi::xml_node& element) {
    std::string text;
    for (const pugi::xml_node& child : element.children()) text += child.value();
    return readable_text(text);
}

class Xml {
public:
    explicit Xml(const std::string& text) : text_(text) {
        if (std::ranges::count(text, '<') + std::ranges::count(text, '=') > most_markup) {
            throw Error(fmt::format("it has more tags and attributes than the limit of {}.", most_markup));
        }
        const pugi::xml_parse_result result =
            document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!result) refuse_as_broken(result);
        const std::vector<pugi::xml_node> roots = elements_in(document_);
        if (roots.size() > 1) refuse(roots[1], "a second effect starts here. Give each a file of its own.");
    }

    [[nodiscard]] pugi::xml_node root() const { return document_.document_element(); }

    // Nodes are asked for in the order of the text, so each line is counted once.
    int line_of(const pugi::xml_node& node) { return line_at(node.offset_debug()); }
    [[noreturn]] void refuse(const pugi::xml_node& node, std::string_view cause) { refuse_line(line_of(node), cause); }

private:
    int line_at(std::ptrdiff_t offset) {
        const std::ptrdiff_t end = std::clamp(offset, counted_, std::ssize(text_));
        line_ += static_cast<int>(std::count(text_.begin() + counted_, text_.begin() + end, '\n'));
        counted_ = end;
        return line_;
    }

    [[noreturn]] void refuse_as_broken(const pugi::xml_parse_result& result) {
        const std::string ending = lower_case(text_.substr(text_.size() - std::min(text_.size(), telling_bytes)));
        if (ending.find("</plist>") == std::string::npos &&
            ending.find("</particleemitterconfig>") == std::string::npos) {
            refuse_line(line_at(std::ssize(text_)), "the file is cut short here. Get a whole copy.");
        }
        refuse_line(line_at(result.offset),
                    fmt::format("the XML is broken: {}. Mend it.", lower_case(result.description())));
    }

    const std::string& text_;
    pugi::xml_document document_;
    std::ptrdiff_t counted_ = 0;
    int line_ = 1;
};

// The text is searched and not parsed, since an atlas may be far larger than any effect.
void refuse_if_atlas(const std::string& text) {
    const std::string lower = lower_case(text);
    if (lower.find("<key>frames</key>") != std::string::npos && lower.find("maxparticles") == std::string::npos) {
        throw NotAnEffect("it is a sprite atlas, and not a particle effect. Choose a plist that has maxParticles.");
    }
}

std::string plist_key(std::string_view element, std::string_view attribute) {
    const std::string lower = lower_case(attribute);
    if (lower == "value") return std::string(element);
    if (lower_case(element) == "texture" && lower == "name") return "textureFileName";
    if (lower_case(element) == "texture" && lower == "data") return "textureImageData";
    return std::string(element).append(attribute);
}

}  // namespace

Values read_plist(const std::string& text) {
    refuse_if_atlas(text);
    Xml xml(text);
    const pugi::xml_node dictionary = is_named(xml.root(), "dict")
                                          ? xml.root()
                                          : xml.root().find_child([](auto node) { return is_named(node, "dict"); });
    const std::vector<pugi::xml_node> elements = elements_in(dictionary);
    Values values;
    for (std::size_t i = 0; i < elements.size(); i += 2) {
        if (!is_named(elements[i], "key")) xml.refuse(elements[i], "this value has no key. Add one, or remove it.");
        const std::string key = text_in(elements[i]);
        if (i + 1 == elements.size() || is_named(elements[i + 1], "key")) {
            xml.refuse(elements[i], fmt::format("{} has no value. Add one, or remove the key.", excerpt(key)));
        }
        const pugi::xml_node& value = elements[i + 1];
        values.add(key,
                   is_named(value, "true")    ? "1"
                   : is_named(value, "false") ? "0"
                                              : text_in(value),
                   xml.line_of(value));
    }
    if (!values.has("maxParticles"))
        throw NotAnEffect("it is a plist with no maxParticles, and so no particle effect.");
    return values;
}

Values read_pex(const std::string& text) {
    Xml xml(text);
    Values values;
    for (const pugi::xml_node& element : elements_in(xml.root())) {
        const int line = xml.line_of(element);
        if (!element.first_attribute()) values.add(element.name(), text_in(element), line);
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            values.add(plist_key(element.name(), attribute.name()), readable_text(attribute.value()), line);
        }
    }
    if (!values.has("maxParticles")) throw Error("it has no maxParticles. Add <maxParticles value=\"500\"/>.");
    return values;
}

}  // namespace mote::import
