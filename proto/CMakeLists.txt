set(out "${CMAKE_CURRENT_BINARY_DIR}")
set(api coreshot/v1/coreshot.proto)
set(internal coreshot/internal/worker.proto coreshot/internal/client.proto)
add_custom_command(
  OUTPUT coreshot/v1/coreshot.pb.cc coreshot/v1/coreshot.pb.h coreshot/internal/worker.pb.cc
         coreshot/internal/worker.pb.h coreshot/internal/client.pb.cc coreshot/internal/client.pb.h
         coreshot/v1/coreshot.grpc.pb.cc coreshot/v1/coreshot.grpc.pb.h
  COMMAND "${PROTOC}" --cpp_out "${out}" ${api} ${internal}
  COMMAND "${PROTOC}" --grpc_out "${out}" "--plugin=protoc-gen-grpc=${GRPC_CPP_PLUGIN}" ${api}
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  DEPENDS ${api} ${internal}
  COMMENT "Compiling the protos")

# The messages are apart from the stubs, so that a worker needs no gRPC.
add_library(coreshot_messages STATIC coreshot/v1/coreshot.pb.cc coreshot/internal/worker.pb.cc
                                     coreshot/internal/client.pb.cc)
target_include_directories(coreshot_messages SYSTEM PUBLIC "${out}")
target_link_libraries(coreshot_messages PUBLIC protobuf)

add_library(coreshot_stubs STATIC coreshot/v1/coreshot.grpc.pb.cc)
target_link_libraries(coreshot_stubs PUBLIC coreshot_messages grpc)
