// Describes a reader's module for the public header.
#pragma once

#include "shader/ir/ir.h"

// The result lives in the module's arena.
AlbaReflection reflect_module(const Module *module, Arena *scratch);
