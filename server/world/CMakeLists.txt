coreshot_layer(world coreshot_pack PkgConfig::lz4)
