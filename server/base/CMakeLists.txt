coreshot_layer(base absl::strings absl::flat_hash_map absl::flat_hash_set absl::inlined_vector fmt::fmt
               nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::deflate Threads::Threads)
