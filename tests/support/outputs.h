// Checks on the compiler's results that the data files and the corpus share.
#pragma once

#include <alba/shader.h>

#include "base/text.h"

void add_diagnostics(Text *text, const AlbaShader *shader, const char *path,
                     const AlbaDiagnostic *diagnostics, uint32_t count);

// SPIR-V must satisfy the validator, and WGSL our own reader. The other targets have tests of
// their own. Returns false and adds to `complaint` otherwise.
bool check_output(AlbaTarget target, const AlbaOutput *output, Text *complaint);
