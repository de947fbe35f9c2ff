// Owners of OpenGL objects. They need a current context from construction to destruction.
#pragma once

#include <glad/gl.h>

#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace mote::gl {

enum class Kind : std::uint8_t { texture, buffer, vertex_array, framebuffer, sampler, program, shader };

GLuint create(Kind kind);
void destroy(Kind kind, GLuint name);

template <Kind ObjectKind>
class Object {
public:
    explicit Object(GLuint name = create(ObjectKind)) : name_(name) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { destroy(ObjectKind, name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_;
};

using Texture = Object<Kind::texture>;
using Buffer = Object<Kind::buffer>;
using VertexArray = Object<Kind::vertex_array>;

class Shader {
public:
    struct Sources {
        std::string vertex;
        std::string fragment;
    };
    explicit Shader(const Sources& sources);
    // The names are those of files in shaders/.
    Shader(const char* vertex_file, const char* fragment_file, std::string_view definitions = {});

    // Negative if the shader does not read it.
    [[nodiscard]] GLint attribute(const char* name) const { return glGetAttribLocation(program_, name); }

    void use() const { glUseProgram(program_); }
    // These need the shader to be in use.
    void set(const char* name, int value) const { glUniform1i(location(name), value); }
    void set(const char* name, float value) const { glUniform1f(location(name), value); }
    void set(const char* name, glm::vec3 value) const { glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) const { glUniform4fv(location(name), 1, &value.x); }
    void set(const char* name, std::span<const glm::vec4> values) const {
        glUniform4fv(location(name), static_cast<GLsizei>(values.size()), &values.front().x);
    }
    void set_rows(const char* name, const float* values, int rows) const { glUniform4fv(location(name), rows, values); }
    void set(const char* name, const glm::mat4& value) const {
        glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x);
    }

private:
    [[nodiscard]] GLint location(const char* name) const { return glGetUniformLocation(program_, name); }
    Object<Kind::program> program_;
};

// A fragment shader that is run over a whole target.
class ScreenPass : public Shader {
public:
    explicit ScreenPass(const char* fragment_file);
    void draw() const;

private:
    VertexArray no_attributes_;
};

// A framebuffer with a colour texture, a depth texture or both.
class Target {
public:
    static constexpr GLenum no_color = 0;
    enum class Depth : std::uint8_t { without, with };

    Target(GLenum color_format, Depth depth) : color_format_(color_format), has_depth_(depth == Depth::with) {}

    // Returns whether the size changed, which loses the picture. Throws Error if the size is too large.
    bool resize(glm::ivec2 size);
    void bind() const;
    // Binds it too.
    void clear(glm::vec4 color) const;

    // Copies the colour or the depth of a target of the same size.
    void copy_from(const Target& source, GLbitfield part) const;

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] GLuint framebuffer() const { return framebuffer_; }
    [[nodiscard]] GLuint color() const { return color_; }
    [[nodiscard]] GLuint depth() const { return depth_; }

private:
    GLenum color_format_;
    bool has_depth_;
    glm::ivec2 size_{0};
    Object<Kind::framebuffer> framebuffer_;
    Texture color_;
    Texture depth_;
};

struct Factors {
    GLenum source;
    GLenum destination;
};

inline constexpr Factors over{GL_ONE, GL_ONE_MINUS_SRC_ALPHA};
inline constexpr Factors add{GL_ONE, GL_ONE};
inline constexpr Factors replace{GL_ONE, GL_ZERO};
inline constexpr Factors keep{GL_ZERO, GL_ONE};

void set_blend(Factors color, Factors alpha, GLenum color_equation = GL_FUNC_ADD);
void bind_texture(GLuint unit, GLuint texture, GLenum kind = GL_TEXTURE_2D);

// Respecifying the whole store lets the driver hand out fresh memory, and not wait for the last draw.
template <class Record>
void stream(GLuint buffer, std::span<const Record> records) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(records.size_bytes()), records.data(), GL_STREAM_DRAW);
}

}  // namespace mote::gl
