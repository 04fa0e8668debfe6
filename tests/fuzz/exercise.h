// What both fuzzers do with a shader once it is read.
#pragma once

#include <alba/shader.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Compiles the shader, frees it, and aborts on output that is not valid. `choice` picks the options
// and a second target beside SPIR-V.
void exercise(AlbaShader *shader, uint64_t choice);
