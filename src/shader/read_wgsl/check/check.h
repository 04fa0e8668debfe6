// Resolves names, checks types and evaluates constants.
#pragma once

#include "shader/read_wgsl/program.h"

// Fills the program's facts, and adds all the module's declarations but for the functions' code.
// Reports as many independent errors as it finds, and returns false after any.
bool check_program(Program *program);
