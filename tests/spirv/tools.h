// Khronos's programs, as sources of SPIR-V that Alba did not write. The data of each result is the
// caller's to free, and is NULL if the program failed.
#pragma once

#include "cli/program.h"

// `stage` is "comp", "vert" or "frag", and `environment` is like "vulkan1.0".
Bytes compile_glsl(const char *source, const char *stage, const char *environment,
                   bool with_debug_information);

Bytes optimise_spirv(Bytes module);
