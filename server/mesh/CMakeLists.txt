coreshot_layer(mesh coreshot_world)
