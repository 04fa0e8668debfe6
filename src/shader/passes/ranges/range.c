#include "shader/passes/ranges/range.h"

#include <stdlib.h>

enum { MAX_ZEROS = 32 };

Range range_whole(Domain domain) {
    int64_t size = (int64_t)1 << domain.bits;
    return domain.is_signed ? (Range){-size / 2, size / 2 - 1} : (Range){0, size - 1};
}

// Moves the ends inwards to multiples of 2^zeros.
static Range tighten(int64_t low, int64_t high, int zeros) {
    if (low > high) return EMPTY_RANGE;
    zeros = MIN(zeros, MAX_ZEROS);
    int64_t mask = ((int64_t)1 << zeros) - 1;
    low = (low + mask) & ~mask;
    high &= ~mask;
    if (low > high) return EMPTY_RANGE;
    if (low == high) zeros = __builtin_ctzll((uint64_t)low | (uint64_t)1 << MAX_ZEROS);
    return (Range){low, high, (uint8_t)zeros};
}

Range range_between(int64_t low, int64_t high) { return tighten(low, high, 0); }

Range range_union(Range a, Range b) {
    return (Range){MIN(a.low, b.low), MAX(a.high, b.high), MIN(a.zeros, b.zeros)};
}

Range range_intersect(Range a, Range b) {
    return tighten(MAX(a.low, b.low), MIN(a.high, b.high), MAX(a.zeros, b.zeros));
}

// An interval survives wrapping when both its ends wrap the same number of times.
static Range wrap(Domain domain, Range exact) {
    Range whole = range_whole(domain);
    int64_t turns = (exact.low - whole.low) >> domain.bits;
    int64_t shift = turns * ((int64_t)1 << domain.bits);
    int zeros = MIN(exact.zeros, domain.bits);
    if (exact.high - shift > whole.high) return tighten(whole.low, whole.high, zeros);
    return tighten(exact.low - shift, exact.high - shift, zeros);
}

static Range from_corners(int64_t a, int64_t b, int64_t c, int64_t d, int zeros) {
    return (Range){MIN(MIN(a, b), MIN(c, d)), MAX(MAX(a, b), MAX(c, d)), (uint8_t)MAX(zeros, 0)};
}

static int64_t magnitude(Range range) { return MAX(llabs(range.low), llabs(range.high)); }

static Range exact_product(Range a, Range b) {
    const int64_t huge = (int64_t)1 << 61;
    int zeros = MIN(a.zeros + b.zeros, MAX_ZEROS);
    if (magnitude(b) && magnitude(a) > huge / magnitude(b))
        return (Range){-huge, huge, (uint8_t)zeros};
    return from_corners(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high, zeros);
}

// A shift takes its count modulo the width.
static Range shift_count(Domain domain, Range count) {
    if (count.low / domain.bits != count.high / domain.bits) return (Range){0, domain.bits - 1};
    return (Range){count.low % domain.bits, count.high % domain.bits};
}

static Range exact_result(Domain domain, Op op, Range a, Range b) {
    uint8_t zeros = MIN(a.zeros, b.zeros);
    if (op == OP_ADD) return (Range){a.low + b.low, a.high + b.high, zeros};
    if (op == OP_SUBTRACT) return (Range){a.low - b.high, a.high - b.low, zeros};
    if (op == OP_MULTIPLY) return exact_product(a, b);
    b = shift_count(domain, b);
    return exact_product(a, (Range){(int64_t)1 << b.low, (int64_t)1 << b.high, (uint8_t)b.low});
}

bool range_is_exact(Domain domain, Op op, Range a, Range b) {
    return range_contains(range_whole(domain), exact_result(domain, op, a, b));
}

// Dividing by zero is dividing by one.
static Range divide(Domain domain, Range a, Range b) {
    if (b.low < 0) return range_whole(domain);
    int64_t least = MAX(b.low, 1), most = MAX(b.high, 1);
    bool is_shift = least == most && is_power_of_two((uint64_t)least);
    int zeros = is_shift ? a.zeros - __builtin_ctzll((uint64_t)least) : 0;
    return from_corners(a.low / least, a.low / most, a.high / least, a.high / most, zeros);
}

// The result has the sign of `a`, and is zero for a zero divisor.
static Range remainder_of(Range a, Range b) {
    uint8_t zeros = MIN(a.zeros, b.zeros);
    if (a.low >= 0 && a.high < b.low) return a;
    if (a.low >= 0 && b.low > 0 && b.low == b.high && a.low / b.low == a.high / b.low)
        return (Range){a.low % b.low, a.high % b.low, zeros};
    int64_t most = MAX(magnitude(b) - 1, 0);
    return (Range){MAX(MIN(a.low, 0), -most), MIN(MAX(a.high, 0), most), zeros};
}

static Range bitwise_and(Domain domain, Range a, Range b) {
    Range result = range_whole(domain);
    if (a.low >= 0) result = (Range){0, a.high};
    if (b.low >= 0) result = (Range){0, MIN(result.high, b.high)};
    result.zeros = MAX(a.zeros, b.zeros);
    return result;
}

static Range bitwise_or_xor(Domain domain, Op op, Range a, Range b) {
    Range result = range_whole(domain);
    if (a.low >= 0 && b.low >= 0) {
        int64_t all_ones = INT64_MAX >> (__builtin_clzll((uint64_t)(a.high | b.high | 1)) - 1);
        result = (Range){op == OP_OR ? MAX(a.low, b.low) : 0, MIN(all_ones, a.high + b.high)};
    }
    result.zeros = MIN(a.zeros, b.zeros);
    return result;
}

static Range shift_right(Domain domain, Range a, Range b) {
    b = shift_count(domain, b);
    return from_corners(a.low >> b.low, a.low >> b.high, a.high >> b.low, a.high >> b.high,
                        a.zeros - (int)b.high);
}

static Range unwrapped_result(Domain domain, Op op, Range a, Range b) {
    uint8_t zeros = MIN(a.zeros, b.zeros);
    switch (op) {
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_SHIFT_LEFT: return exact_result(domain, op, a, b);
    case OP_DIVIDE: return divide(domain, a, b);
    case OP_REMAINDER: return remainder_of(a, b);
    case OP_AND: return bitwise_and(domain, a, b);
    case OP_OR:
    case OP_XOR: return bitwise_or_xor(domain, op, a, b);
    case OP_SHIFT_RIGHT: return shift_right(domain, a, b);
    case OP_MIN: return (Range){MIN(a.low, b.low), MIN(a.high, b.high), zeros};
    case OP_MAX: return (Range){MAX(a.low, b.low), MAX(a.high, b.high), zeros};
    case OP_ABS: return (Range){MAX(MAX(a.low, -a.high), 0), magnitude(a), a.zeros};
    case OP_NEGATE: return (Range){-a.high, -a.low, a.zeros};
    case OP_COMPLEMENT: return (Range){~a.high, ~a.low};
    case OP_CONVERT: return a;
    default: return range_whole(domain);
    }
}

Range range_apply(Domain domain, Op op, Range a, Range b) {
    return wrap(domain, unwrapped_result(domain, op, a, b));
}

Range range_where(Op comparison, Range a, Range b) {
    switch (comparison) {
    case OP_EQUAL: return range_intersect(a, b);
    case OP_LESS: return tighten(a.low, MIN(a.high, b.high - 1), a.zeros);
    case OP_LESS_EQUAL: return tighten(a.low, MIN(a.high, b.high), a.zeros);
    case OP_GREATER: return tighten(MAX(a.low, b.low + 1), a.high, a.zeros);
    case OP_GREATER_EQUAL: return tighten(MAX(a.low, b.low), a.high, a.zeros);
    default:
        if (b.low != b.high) return a;
        return tighten(a.low + (a.low == b.low), a.high - (a.high == b.low), a.zeros);
    }
}
