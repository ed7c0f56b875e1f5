#include "gl/context.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include "base/error.h"

namespace coreshot {
namespace {

template <typename Function>
Function Extension(const char* name) {
  const auto function = reinterpret_cast<Function>(eglGetProcAddress(name));
  if (function == nullptr) FailSystem("EGL lacks {}: install Mesa (libegl-mesa0) or a GPU's driver", name);
  return function;
}

// The GPUs, starting from this worker's, and then the software renderer.
std::vector<EGLDeviceEXT> DevicesToTry(int worker_index) {
  std::vector<EGLDeviceEXT> devices(64);
  EGLint count = 0;
  Extension<PFNEGLQUERYDEVICESEXTPROC>("eglQueryDevicesEXT")(static_cast<EGLint>(devices.size()), devices.data(),
                                                             &count);
  devices.resize(count);
  // Some NVIDIA drivers crash on a device that a cgroup hides, unless its strings have been asked for first.
  const auto software = std::ranges::stable_partition(devices, [](EGLDeviceEXT device) {
    const char* const extensions =
        Extension<PFNEGLQUERYDEVICESTRINGEXTPROC>("eglQueryDeviceStringEXT")(device, EGL_EXTENSIONS);
    return extensions != nullptr &&
           std::string_view(extensions).find("EGL_MESA_device_software") == std::string_view::npos;
  });
  if (const auto gpus = software.begin() - devices.begin(); gpus > 0) {
    std::rotate(devices.begin(), devices.begin() + (worker_index % gpus), software.begin());
  }
  return devices;
}

const char* GlString(GLenum name) { return reinterpret_cast<const char*>(glGetString(name)); }

}  // namespace

GlContext::GlContext(int worker_index) {
  if (!std::ranges::any_of(DevicesToTry(worker_index), [&](EGLDeviceEXT device) { return TryDevice(device); })) {
    FailSystem("no EGL device offers OpenGL 4.5: install Mesa (libegl-mesa0, libgl1-mesa-dri) or a GPU's driver");
  }
  MakeCurrent();
  if (gladLoadGL(eglGetProcAddress) == 0) FailSystem("cannot load OpenGL's functions");
  driver_ = fmt::format("{}, OpenGL {}", GlString(GL_RENDERER), GlString(GL_VERSION));
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
}

GlContext::~GlContext() {
  eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
  eglDestroyContext(display_, context_);
}

bool GlContext::TryDevice(void* device) {
  constexpr std::array<EGLint, 7> kAttributes = {
      EGL_CONTEXT_MAJOR_VERSION,           4,       EGL_CONTEXT_MINOR_VERSION, 5, EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
  display_ = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
  if (eglInitialize(display_, nullptr, nullptr) == EGL_FALSE || eglBindAPI(EGL_OPENGL_API) == EGL_FALSE) return false;
  context_ = eglCreateContext(display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, kAttributes.data());
  return context_ != EGL_NO_CONTEXT;
}

void GlContext::MakeCurrent() const {
  if (eglBindAPI(EGL_OPENGL_API) == EGL_FALSE ||
      eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_) == EGL_FALSE) {
    FailSystem("cannot use the OpenGL context: EGL error {:#x}", eglGetError());
  }
}

}  // namespace coreshot
