coreshot_layer(game coreshot_assets coreshot_base glm::glm)
