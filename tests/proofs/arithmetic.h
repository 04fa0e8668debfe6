// WGSL's run-time integer arithmetic at any width, written apart from the compiler's.
#pragma once

#include "shader/passes/ranges/range.h"

// Unary operations ignore `b`; comparisons give 0 or 1. OP_CONVERT wraps into the domain.
int64_t compute(Domain domain, Op op, int64_t a, int64_t b);

// `+`, `-`, `*` or `<<` without wrapping.
int64_t compute_exactly(Domain domain, Op op, int64_t a, int64_t b);

static inline bool range_admits(Range range, int64_t value) {
    return range_has(range, value) && !(value & (((int64_t)1 << range.zeros) - 1));
}
