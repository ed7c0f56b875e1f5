#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "game/uniforms.h"
#include "gl/objects.h"

namespace coreshot {

// A linked program and what it takes, as the driver reports it.
struct Program {
  // Its binding point is its index.
  struct Block {
    std::string name;
    std::size_t size = 0;
  };
  // A number, vector or matrix, or an array of them.
  struct Uniform {
    std::string name;
    UniformType type;
    int elements = 1;
    int block = -1;  // -1 for a loose uniform
    int offset = 0;
    int element_stride = 0;
    GLint location = -1;
    Numbers initial;  // of a loose uniform, as the shader initialises it

    [[nodiscard]] std::size_t Components() const { return type.Components() * elements; }
  };
  struct Slot {
    std::string name;
    GLint location = -1;
    bool integer = false;  // of an attribute
  };

  explicit Program(GlProgram linked);

  // Components beyond `numbers` keep their initial value.
  void SetLoose(const Uniform& uniform, std::span<const double> numbers) const;
  [[nodiscard]] Numbers GetLoose(const Uniform& uniform) const;

  GlProgram object;
  std::vector<Block> blocks;
  std::vector<Uniform> uniforms;
  std::vector<Slot> samplers;
  std::vector<Slot> attributes;
  Diagnostics diagnostics;  // about what had to be cured
};

}  // namespace coreshot
