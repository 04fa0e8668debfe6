#include "arithmetic.h"

#include <stdlib.h>

int64_t compute_exactly(Domain domain, Op op, int64_t a, int64_t b) {
    switch (op) {
    case OP_ADD: return a + b;
    case OP_SUBTRACT: return a - b;
    case OP_MULTIPLY: return (int64_t)((uint64_t)a * (uint64_t)b);
    default: return (int64_t)((uint64_t)a << b % domain.bits);
    }
}

static int64_t compute_unwrapped(Domain domain, Op op, int64_t a, int64_t b) {
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_SHIFT_LEFT: return compute_exactly(domain, op, a, b);
    case OP_DIVIDE: return b ? a / b : a;
    case OP_REMAINDER: return b ? a % b : 0;
    case OP_AND: return a & b;
    case OP_OR: return a | b;
    case OP_XOR: return a ^ b;
    case OP_SHIFT_RIGHT: return a >> b % domain.bits;
    case OP_MIN: return MIN(a, b);
    case OP_MAX: return MAX(a, b);
    case OP_ABS: return llabs(a);
    case OP_NEGATE: return -a;
    case OP_NOT:
    case OP_COMPLEMENT: return ~a;
    case OP_BITCAST:
    case OP_CONVERT: return a;
    case OP_EQUAL: return a == b;
    case OP_NOT_EQUAL: return a != b;
    case OP_LESS: return a < b;
    case OP_LESS_EQUAL: return a <= b;
    case OP_GREATER: return a > b;
    case OP_GREATER_EQUAL: return a >= b;
    default: abort();
    }
}

int64_t compute(Domain domain, Op op, int64_t a, int64_t b) {
    int64_t size = (int64_t)1 << domain.bits;
    int64_t bits = compute_unwrapped(domain, op, a, b) & (size - 1);
    return domain.is_signed && bits >= size / 2 ? bits - size : bits;
}
