coreshot_layer(entity coreshot_mesh)
