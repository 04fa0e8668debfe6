// Random compute shaders made of what the range analysis and the optimiser reason about: integer
// arithmetic, guards, loops of many shapes, jumps, calls and array accesses.
#pragma once

#include "base/text.h"

enum { GENERATED_WORKGROUP_SIZE = 8 };

void generate_program(Text *text, uint64_t seed);
