file(GLOB_RECURSE inputs CONFIGURE_DEPENDS default_pack/*.py "${PROJECT_SOURCE_DIR}/shaders/core/*"
     "${PROJECT_SOURCE_DIR}/shaders/include/*" "${PROJECT_SOURCE_DIR}/shaders/post*/*")
add_custom_command(
  OUTPUT built_in.zip demo.schem
  COMMAND "${PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/default_pack/build.py" "${PROJECT_SOURCE_DIR}/shaders" .
  DEPENDS ${inputs} "${PROJECT_SOURCE_DIR}/shaders/generations.toml" "${PROJECT_SOURCE_DIR}/shaders/macros.jinja"
  COMMENT "Making the built-in pack")

add_library(coreshot_assets STATIC)
target_link_libraries(coreshot_assets PUBLIC coreshot_options)

function(embed name path)
  configure_file(embed.cc.in ${name}.cc @ONLY)
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${name}.cc" PROPERTIES OBJECT_DEPENDS "${path}")
  target_sources(coreshot_assets PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${name}.cc")
endfunction()

embed(BuiltInZip "${CMAKE_CURRENT_BINARY_DIR}/built_in.zip")
embed(DemoSchem "${CMAKE_CURRENT_BINARY_DIR}/demo.schem")
embed(BlocksTsv "${CMAKE_CURRENT_SOURCE_DIR}/data/blocks.tsv")
embed(ShapesTsv "${CMAKE_CURRENT_SOURCE_DIR}/data/shapes.tsv")
embed(FacesTsv "${CMAKE_CURRENT_SOURCE_DIR}/data/faces.tsv")
embed(BiomesJson "${CMAKE_CURRENT_SOURCE_DIR}/data/biomes.json")
embed(DayJson "${CMAKE_CURRENT_SOURCE_DIR}/data/day.json")
embed(ItemsJson "${CMAKE_CURRENT_SOURCE_DIR}/data/items.json")
embed(LegacyJson "${CMAKE_CURRENT_SOURCE_DIR}/data/legacy.json")
embed(FactsJson "${CMAKE_CURRENT_SOURCE_DIR}/data/facts.json")
embed(BoxModelsJson "${CMAKE_CURRENT_SOURCE_DIR}/data/box_models.json")
