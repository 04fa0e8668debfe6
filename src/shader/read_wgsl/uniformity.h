// WGSL, "Uniformity": collective operations must be called where all invocations call them.
#pragma once

#include "shader/read_wgsl/program.h"

// Reports each failure with the severity that its diagnostic filter gives. False after an error.
bool check_uniformity(const Program *program);
