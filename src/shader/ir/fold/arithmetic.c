// Scalar arithmetic, conversions and the operators.
//
// Floats are computed in double and then rounded. A double has more than twice the digits of an
// f32, so for + - * / and sqrt that gives the correctly rounded result.
#include <float.h>
#include <math.h>

#include "base/number.h"
#include "shader/ir/fold/evaluation.h"

static Number overflow(Evaluation *evaluation) { return refuse(evaluation, "overflows"); }

static double round_to(Scalar scalar, double value) {
    if (scalar == SCALAR_F32) return (float)value;
    return scalar == SCALAR_F16 ? half_to_double(half_from_double(value)) : value;
}

// WGSL, "Floating Point Rounding and Overflow".
Number rounded(Evaluation *evaluation, double value) {
    value = round_to(evaluation->scalar, value);
    if (LIKELY(isfinite(value))) return real_number(value);
    return refuse(evaluation, isnan(value) ? "has no value in" : "is not finite in");
}

// Concrete integers wrap; an abstract one must not overflow.
static Number wrapped(Evaluation *evaluation, int64_t value, bool overflowed) {
    if (evaluation->scalar == SCALAR_I32) return integer_number((int32_t)value);
    if (evaluation->scalar == SCALAR_U32) return integer_number((uint32_t)value);
    return overflowed ? overflow(evaluation) : integer_number(value);
}

Number sum(Evaluation *evaluation, Number a, Number b) {
    if (is_float(evaluation->scalar)) return rounded(evaluation, a.real + b.real);
    bool overflowed = __builtin_add_overflow(a.integer, b.integer, &a.integer);
    return wrapped(evaluation, a.integer, overflowed);
}

Number difference(Evaluation *evaluation, Number a, Number b) {
    if (is_float(evaluation->scalar)) return rounded(evaluation, a.real - b.real);
    bool overflowed = __builtin_sub_overflow(a.integer, b.integer, &a.integer);
    return wrapped(evaluation, a.integer, overflowed);
}

Number product(Evaluation *evaluation, Number a, Number b) {
    if (is_float(evaluation->scalar)) return rounded(evaluation, a.real * b.real);
    bool overflowed = __builtin_mul_overflow(a.integer, b.integer, &a.integer);
    return wrapped(evaluation, a.integer, overflowed);
}

Number quotient(Evaluation *evaluation, Number a, Number b) {
    if (is_equal(evaluation->scalar, b, (Number){0}))
        return refuse(evaluation, "divides by zero in");
    if (is_float(evaluation->scalar)) return rounded(evaluation, a.real / b.real);
    int64_t lowest = evaluation->scalar == SCALAR_I32 ? INT32_MIN : INT64_MIN;
    if (a.integer == lowest && b.integer == -1) return overflow(evaluation);
    return integer_number(a.integer / b.integer);
}

static Number remainder_of(Evaluation *evaluation, Number a, Number b) {
    Number whole = quotient(evaluation, a, b);
    if (is_float(evaluation->scalar)) whole.real = trunc(whole.real);
    return difference(evaluation, a, product(evaluation, b, whole));
}

// The lowest integer is its own negation, even when it is abstract.
Number negation(const Evaluation *evaluation, Number a) {
    if (is_float(evaluation->scalar)) return real_number(-a.real);
    return integer_number((int64_t)(0 - (uint64_t)a.integer));
}

static int64_t shift_right(int64_t value, int64_t count) { return value >> MIN(count, 63); }

// No bit may be lost, and a signed value keeps its sign.
static Number shift_left(Evaluation *evaluation, int64_t value, int64_t count) {
    int64_t shifted = count < 64 ? (int64_t)((uint64_t)value << count) : 0;
    Number result = wrapped(evaluation, shifted, false);
    return shift_right(result.integer, count) == value ? result : overflow(evaluation);
}

Number fold_operator(Evaluation *evaluation, const Number *x) {
    Scalar scalar = evaluation->scalar;
    switch (evaluation->operation->op) {
    case OP_NEGATE: return negation(evaluation, x[0]);
    case OP_NOT: return integer_number(!x[0].integer);
    case OP_COMPLEMENT: return integer_number(~x[0].integer);
    case OP_ADD: return sum(evaluation, x[0], x[1]);
    case OP_SUBTRACT: return difference(evaluation, x[0], x[1]);
    case OP_MULTIPLY: return product(evaluation, x[0], x[1]);
    case OP_DIVIDE: return quotient(evaluation, x[0], x[1]);
    case OP_REMAINDER: return remainder_of(evaluation, x[0], x[1]);
    case OP_LOGICAL_AND:
    case OP_AND: return integer_number(x[0].integer & x[1].integer);
    case OP_LOGICAL_OR:
    case OP_OR: return integer_number(x[0].integer | x[1].integer);
    case OP_XOR: return integer_number(x[0].integer ^ x[1].integer);
    case OP_SHIFT_LEFT: return shift_left(evaluation, x[0].integer, x[1].integer);
    case OP_SHIFT_RIGHT: return integer_number(shift_right(x[0].integer, x[1].integer));
    case OP_EQUAL: return integer_number(is_equal(scalar, x[0], x[1]));
    case OP_NOT_EQUAL: return integer_number(!is_equal(scalar, x[0], x[1]));
    case OP_LESS: return integer_number(is_less(scalar, x[0], x[1]));
    case OP_LESS_EQUAL: return integer_number(!is_less(scalar, x[1], x[0]));
    case OP_GREATER: return integer_number(is_less(scalar, x[1], x[0]));
    case OP_GREATER_EQUAL: return integer_number(!is_less(scalar, x[0], x[1]));
    default: return refuse(evaluation, "cannot be evaluated early in");
    }
}

// ---- Conversions

static Number out_of_range(Evaluation *evaluation, Number number, Scalar from, Scalar to) {
    const char *name = to == SCALAR_I32   ? "i32"
                       : to == SCALAR_U32 ? "u32"
                       : to == SCALAR_F32 ? "f32"
                                          : "f16";
    return fail(evaluation, "value %s cannot be represented as %s",
                spell_number(evaluation, from, number), name);
}

// Saturates at the last integer that the float's own type holds.
static Number float_to_integer(double value, Scalar from, Scalar to) {
    double lowest = to == SCALAR_I32 ? INT32_MIN : 0, limit = to == SCALAR_I32 ? 0x1p31 : 0x1p32;
    double highest = from == SCALAR_F32 ? nextafterf((float)limit, 0) : limit - 1;
    return integer_number((int64_t)fmin(fmax(value, lowest), highest));
}

Number converted(Evaluation *evaluation, Number number, Scalar from, Scalar to) {
    if (to == SCALAR_BOOL) return integer_number(!is_equal(from, number, (Number){0}));
    if (is_float(to)) {
        double value = is_float(from) ? number.real : (double)number.integer;
        double highest = to == SCALAR_F32 ? FLT_MAX : to == SCALAR_F16 ? HALF_MAX : DBL_MAX;
        if (fabs(value) > highest) return out_of_range(evaluation, number, from, to);
        return real_number(round_to(to, value));
    }
    if (is_float(from)) return float_to_integer(number.real, from, to);
    if (to == SCALAR_ABSTRACT_INT) return number;
    int64_t bits = to == SCALAR_I32 ? (int64_t)(int32_t)number.integer : (uint32_t)number.integer;
    if (from == SCALAR_ABSTRACT_INT && bits != number.integer)
        return out_of_range(evaluation, number, from, to);
    return integer_number(bits);
}
