add_custom_command(
  OUTPUT glad/src/gl.c glad/include/glad/gl.h
  COMMAND "${GLAD}" --quiet --reproducible --api gl:core=4.5 --extensions= --out-path glad c
  COMMENT "Generating the OpenGL loader")
add_library(glad STATIC glad/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC "${CMAKE_CURRENT_BINARY_DIR}/glad/include")

coreshot_layer(gl coreshot_pack glad PkgConfig::egl)
