coreshot_layer(base abseil fmt::fmt
               nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::deflate Threads::Threads)
