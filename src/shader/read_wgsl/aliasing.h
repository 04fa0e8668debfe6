// WGSL, "Alias Analysis": no call may reach memory by two names if it writes through either.
#pragma once

#include "shader/read_wgsl/program.h"

bool check_aliasing(const Program *program);
