#pragma once

#include <string>

namespace coreshot {

// An OpenGL 4.5 core context on an EGL device, with no surface. A process has one, and makes it before any other
// GL object; it is current on one thread at a time.
class GlContext {
 public:
  // Uses the GPUs in turn by `worker_index`, or the software renderer when there is none. The context is not current
  // afterwards, so it can be made on another thread while this one reads packs.
  explicit GlContext(int worker_index);
  GlContext(const GlContext&) = delete;
  GlContext& operator=(const GlContext&) = delete;
  ~GlContext();

  void MakeCurrent() const;

  // GL_RENDERER and GL_VERSION.
  [[nodiscard]] const std::string& driver() const { return driver_; }

 private:
  bool TryDevice(void* device);

  void* display_ = nullptr;
  void* context_ = nullptr;
  std::string driver_;
};

}  // namespace coreshot
