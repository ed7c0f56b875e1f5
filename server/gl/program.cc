#include "gl/program.h"

#include <algorithm>
#include <bit>
#include <optional>

namespace coreshot {
namespace {

// Absent for samplers, images and doubles.
std::optional<UniformType> TypeOf(GLint gl_type) {
  constexpr EnumArray<Scalar, std::array<GLint, 4>, 4> kVectors = {{{
      {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4},
      {GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4},
      {GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4},
      {GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4},
  }}};
  constexpr std::array<GLint, 9> kMatrices = {GL_FLOAT_MAT2,   GL_FLOAT_MAT2x3, GL_FLOAT_MAT2x4,
                                              GL_FLOAT_MAT3x2, GL_FLOAT_MAT3,   GL_FLOAT_MAT3x4,
                                              GL_FLOAT_MAT4x2, GL_FLOAT_MAT4x3, GL_FLOAT_MAT4};
  for (int i = 0; i < 16; ++i) {
    const auto scalar = static_cast<Scalar>(i / 4);
    if (kVectors[scalar][i % 4] == gl_type) return UniformType{scalar, 1 + (i % 4)};
    if (i < 9 && kMatrices[i] == gl_type) return UniformType{Scalar::kFloat, 2 + (i % 3), 2 + (i / 3)};
  }
  return std::nullopt;
}

// One entry of a program's interface.
struct Resource {
  GLuint program;
  GLenum interface;
  GLuint index;

  [[nodiscard]] GLint Get(GLenum property) const {
    GLint value = 0;
    glGetProgramResourceiv(program, interface, index, 1, &property, 1, nullptr, &value);
    return value;
  }
  [[nodiscard]] std::string Name() const {
    std::string name(Get(GL_NAME_LENGTH), '\0');
    GLsizei length = 0;
    glGetProgramResourceName(program, interface, index, static_cast<GLsizei>(name.size()), &length, name.data());
    name.resize(length);
    if (name.ends_with("[0]")) name.resize(name.size() - 3);
    return name;
  }
};

std::vector<Resource> ResourcesOf(GLuint program, GLenum interface) {
  GLint count = 0;
  glGetProgramInterfaceiv(program, interface, GL_ACTIVE_RESOURCES, &count);
  std::vector<Resource> resources;
  resources.reserve(count);
  for (GLint index = 0; index < count; ++index) resources.push_back({program, interface, static_cast<GLuint>(index)});
  return resources;
}

}  // namespace

Program::Program(GlProgram linked) : object(std::move(linked)) {
  for (const Resource& block : ResourcesOf(object.name(), GL_UNIFORM_BLOCK)) {
    blocks.push_back({block.Name(), static_cast<std::size_t>(block.Get(GL_BUFFER_DATA_SIZE))});
    glUniformBlockBinding(object.name(), block.index, block.index);
  }
  for (const Resource& resource : ResourcesOf(object.name(), GL_UNIFORM)) {
    const std::optional<UniformType> type = TypeOf(resource.Get(GL_TYPE));
    if (resource.Name().starts_with("gl_")) continue;
    if (!type) {
      samplers.push_back({resource.Name(), resource.Get(GL_LOCATION)});
      continue;
    }
    Uniform& uniform = uniforms.emplace_back(Uniform{.name = resource.Name(),
                                                     .type = *type,
                                                     .elements = resource.Get(GL_ARRAY_SIZE),
                                                     .block = resource.Get(GL_BLOCK_INDEX),
                                                     .offset = resource.Get(GL_OFFSET),
                                                     .element_stride = resource.Get(GL_ARRAY_STRIDE),
                                                     .location = resource.Get(GL_LOCATION)});
    if (uniform.block < 0) {
      uniform.initial = GetLoose(uniform);
    } else if (const std::string prefix = blocks[uniform.block].name + "."; uniform.name.starts_with(prefix)) {
      uniform.name.erase(0, prefix.size());
    }
  }
  for (const Resource& input : ResourcesOf(object.name(), GL_PROGRAM_INPUT)) {
    if (input.Get(GL_LOCATION) < 0) continue;
    attributes.push_back({input.Name(), input.Get(GL_LOCATION),
                          TypeOf(input.Get(GL_TYPE)).value_or(kFloatType).scalar != Scalar::kFloat});
  }
}

void Program::SetLoose(const Uniform& uniform, std::span<const double> numbers) const {
  const auto [scalar, rows, columns] = uniform.type;
  const auto send = [&]<typename T>(T /*tag*/, const auto& call) {
    absl::InlinedVector<T, 16> values;
    for (std::size_t i = 0; i < uniform.Components(); ++i) {
      values.push_back(std::bit_cast<T>(ToBits(scalar, i < numbers.size() ? numbers[i] : uniform.initial[i])));
    }
    call(object.name(), uniform.location, uniform.elements, values.data());
  };
  if (columns > 1) {
    const std::array calls = {glProgramUniformMatrix2fv,   glProgramUniformMatrix2x3fv, glProgramUniformMatrix2x4fv,
                              glProgramUniformMatrix3x2fv, glProgramUniformMatrix3fv,   glProgramUniformMatrix3x4fv,
                              glProgramUniformMatrix4x2fv, glProgramUniformMatrix4x3fv, glProgramUniformMatrix4fv};
    const auto call = calls[(3 * (columns - 2)) + rows - 2];
    send(GLfloat{}, [&](GLuint program, GLint location, GLsizei count, const GLfloat* values) {
      call(program, location, count, GL_FALSE, values);
    });
  } else if (scalar == Scalar::kFloat) {
    send(GLfloat{},
         std::array{glProgramUniform1fv, glProgramUniform2fv, glProgramUniform3fv, glProgramUniform4fv}[rows - 1]);
  } else if (scalar == Scalar::kInt) {
    send(GLint{},
         std::array{glProgramUniform1iv, glProgramUniform2iv, glProgramUniform3iv, glProgramUniform4iv}[rows - 1]);
  } else {
    send(GLuint{},
         std::array{glProgramUniform1uiv, glProgramUniform2uiv, glProgramUniform3uiv, glProgramUniform4uiv}[rows - 1]);
  }
}

Numbers Program::GetLoose(const Uniform& uniform) const {
  Numbers numbers(uniform.Components());
  for (int element = 0; element < uniform.elements; ++element) {
    glGetUniformdv(object.name(), uniform.location + element, &numbers[element * uniform.type.Components()]);
  }
  return numbers;
}

}  // namespace coreshot
