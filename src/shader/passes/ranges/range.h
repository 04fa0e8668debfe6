// What an integer may be: an interval, and a number of low bits known to be zero. The rules follow
// WGSL's run-time meaning, wrapping included. They work at any width up to 32 bits, so that tests
// can try every case at a small one.
#pragma once

#include "shader/ir/ops.h"
#include "shader/ir/types.h"

typedef struct {
    uint8_t bits;
    bool is_signed;
} Domain;

typedef struct {
    int64_t low, high;  // both included
    uint8_t zeros;
} Range;

#define EMPTY_RANGE ((Range){INT64_MAX, INT64_MIN, 32})

static inline Domain domain_of(Scalar scalar) {
    return (Domain){scalar == SCALAR_BOOL ? 1 : 32, scalar == SCALAR_I32};
}
static inline bool range_is_empty(Range range) { return range.low > range.high; }
static inline bool range_has(Range range, int64_t value) {
    return range.low <= value && value <= range.high;
}
static inline bool range_contains(Range outer, Range inner) {
    return outer.low <= inner.low && inner.high <= outer.high && outer.zeros <= inner.zeros;
}

Range range_whole(Domain domain);
Range range_between(int64_t low, int64_t high);
Range range_union(Range a, Range b);
Range range_intersect(Range a, Range b);

// The result of an integer operator, `min`, `max` or `abs`, or of OP_CONVERT from the other
// signedness. Unary ones ignore `b`. Any other operation gives the whole domain.
Range range_apply(Domain domain, Op op, Range a, Range b);

// Whether `+`, `-`, `*` or `<<` gives its mathematical result for all these operands.
bool range_is_exact(Domain domain, Op op, Range a, Range b);

// The part of `a` for which the comparison can hold.
Range range_where(Op comparison, Range a, Range b);
