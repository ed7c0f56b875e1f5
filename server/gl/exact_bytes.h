#pragma once

#include "pack/shader_source.h"

namespace coreshot {

// A driver quirk, seen in llvmpipe of Mesa 22.3. A GPU reads the byte n of a texel or a vertex colour as the float
// nearest to n / 255. llvmpipe multiplies by 1 / 255 instead, which is one bit more for 126 of the 256 values, among
// them 241 to 254. Packs mark texels with just those, and test `alpha == 250.0 / 255.0` or `alpha * 255.0 == 250.0`.
bool DriverMisreadsBytes();

// Passes each texture read, and the attribute Color, through a function that takes that bit away.
// Says whether the source has any.
bool ReadBytesExactly(ShaderSource& source);

}  // namespace coreshot
