#pragma once

#include <string_view>

// Files that are linked into the program.
namespace coreshot::assets {

// Our shaders, under <shader set>/assets/, and the default pack, under art/assets/.
std::string_view BuiltInZip();
// The demo scene, a Sponge schematic.
std::string_view DemoSchem();

// scripts/generate_tables.py describes these.
std::string_view BlocksTsv();
std::string_view ShapesTsv();
std::string_view FacesTsv();
std::string_view BiomesJson();
std::string_view DayJson();
std::string_view ItemsJson();
std::string_view LegacyJson();

// These describe themselves.
std::string_view FactsJson();
std::string_view BoxModelsJson();

}  // namespace coreshot::assets
