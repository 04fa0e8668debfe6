// Each target's own lowering passes and its writer. They take a module that is specialised, safe
// and free of pointer parameters, buffer views and dead code, and set the output's code.
#pragma once

#include "shader/passes/passes.h"

bool compile_to_spirv(const Compilation *compilation);
bool compile_to_c_like(const Compilation *compilation);
