// Random damage to a SPIR-V module that mostly keeps its instructions whole, so that it gets past
// the reader's first checks.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Makes one change, and returns the new count, which is at most `capacity`.
size_t mutate_spirv(uint32_t *words, size_t count, size_t capacity, uint64_t *seed);
