// A checked program's functions, as IR.
#pragma once

#include "shader/read_wgsl/program.h"

// Fills in the code of the module's functions. It cannot fail, and it overwrites the facts' values.
void lower_program(Program *program);
