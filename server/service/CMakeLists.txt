coreshot_layer(service coreshot_game coreshot_stubs spdlog::spdlog)

add_executable(coreshot-server main.cc)
target_link_libraries(coreshot-server PRIVATE coreshot_service CLI11::CLI11 "${GRPC_REFLECTION}")
add_dependencies(coreshot-server coreshot-worker)
