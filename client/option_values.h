#pragma once

#include <string_view>

#include "coreshot/v1/coreshot.pb.h"

// The values of options that are more than one number. What does not parse is an input error naming the option.
namespace coreshot {

// "X,Y,Z". Spaces or slashes may separate them too, as the game shows them.
v1::Vector ParsePosition(std::string_view option, std::string_view text);
v1::BlockPosition ParseBlockPosition(std::string_view option, std::string_view text);
// "1280x720", or one number for a square.
v1::Output ParseSize(std::string_view text);
// "NAME=V,V,...", where a value may also be true or false.
v1::UniformOverride ParseOverride(std::string_view text);

}  // namespace coreshot
