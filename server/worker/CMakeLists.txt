coreshot_layer(worker coreshot_render coreshot_api)

add_executable(coreshot-worker main.cc)
target_link_libraries(coreshot-worker PRIVATE coreshot_worker PkgConfig::jemalloc)
