coreshot_layer(client coreshot_image coreshot_stubs CLI11::CLI11 TBB::tbb)
target_include_directories(coreshot_client PUBLIC "${PROJECT_SOURCE_DIR}")

add_executable(coreshot main.cc)
target_link_libraries(coreshot PRIVATE coreshot_client)
add_dependencies(coreshot coreshot-server)
