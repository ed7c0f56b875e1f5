add_library(coreshot_options INTERFACE)
target_include_directories(coreshot_options INTERFACE "${PROJECT_SOURCE_DIR}/server")
# Fused multiply-adds would make vertices, and so pixels, depend on the processor.
target_compile_options(coreshot_options INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wmissing-declarations -Wno-missing-field-initializers
                                                  -ffp-contract=off)
# GCC 12 sees uninitialised strings in the clean-up code of nested aggregates, and overlaps in "a" + string.
# clang-tidy does not know those options.
target_compile_options(coreshot_options INTERFACE -Wno-maybe-uninitialized -Wno-restrict -Wno-unknown-warning-option)
target_compile_definitions(coreshot_options INTERFACE CORESHOT_VERSION="${PROJECT_VERSION}")

# One layer: the sources of the current folder, and the layers and libraries that it may use.
function(coreshot_layer name)
  file(GLOB sources CONFIGURE_DEPENDS *.cc)
  list(FILTER sources EXCLUDE REGEX "/main\\.cc$")
  add_library(coreshot_${name} STATIC ${sources})
  target_link_libraries(coreshot_${name} PUBLIC coreshot_options ${ARGN})
endfunction()
