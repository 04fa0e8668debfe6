// What the folders share: scalar arithmetic that rounds after every step, and their declarations.
//
// A failure sticks to the evaluation, and the steps after it give harmless values. So a folder
// reads like the formula in the specification, and only `fold` looks at the outcome.
#pragma once

#include "shader/ir/fold.h"

// One scalar, held as in Constant. Intermediate results stay in this form and are never interned.
typedef union {
    int64_t integer;
    double real;
} Number;

typedef struct {
    const Folder *folder;
    const Operation *operation;
    Scalar scalar;  // in which the arithmetic is done: that of the first operand
    bool failed;
} Evaluation;

static inline Number integer_number(int64_t value) { return (Number){.integer = value}; }
static inline Number real_number(double value) { return (Number){.real = value}; }
static inline Number number_of(const Constant *scalar) { return integer_number(scalar->integer); }

// Both report only an evaluation's first failure. `refuse` puts the operation and its operands
// before the reason.
Number fail(Evaluation *evaluation, const char *format, ...) PRINTF_LIKE(2, 3);
Number refuse(Evaluation *evaluation, const char *reason);
const char *spell_number(const Evaluation *evaluation, Scalar scalar, Number number);

// Rounds to the evaluation's type, and fails for what is not finite then.
Number rounded(Evaluation *evaluation, double value);
// WGSL, "Floating Point Conversion" and "Value Constructor Built-in Functions".
Number converted(Evaluation *evaluation, Number number, Scalar from, Scalar to);

Number sum(Evaluation *evaluation, Number a, Number b);
Number difference(Evaluation *evaluation, Number a, Number b);
Number product(Evaluation *evaluation, Number a, Number b);
Number quotient(Evaluation *evaluation, Number a, Number b);
Number negation(const Evaluation *evaluation, Number a);

static inline bool is_less(Scalar scalar, Number a, Number b) {
    return is_float(scalar) ? a.real < b.real : a.integer < b.integer;
}
static inline bool is_equal(Scalar scalar, Number a, Number b) {
    return is_float(scalar) ? a.real == b.real : a.integer == b.integer;
}

// A scalar or a vector.
typedef struct {
    Number at[4];
    uint32_t count;
} Vector;

Vector vector_of(const Constant *constant);
static inline Vector operand_vector(const Evaluation *evaluation, uint32_t index) {
    return vector_of(evaluation->operation->values[index]);
}

const Constant *make_constant(const Evaluation *evaluation, const Type *type, const Number *at);
// A scalar or vector of the operation's result type.
static inline const Constant *make_result(const Evaluation *evaluation, const Number *at) {
    return make_constant(evaluation, evaluation->operation->result, at);
}

// Gives one component of the result from that component of each operand.
typedef Number FoldEach(Evaluation *evaluation, const Number *x);
typedef const Constant *FoldWhole(Evaluation *evaluation);

const Constant *fold_components(Evaluation *evaluation, FoldEach *each);

FoldWhole fold_index, fold_member, fold_swizzle, fold_construct, fold_convert, fold_multiply;
FoldEach fold_operator;

#define NONE
#define LIBM(function)
#define EACH(function) FoldEach function;
#define WHOLE(function) FoldWhole function;
#define BUILTIN(ID, name, flags, scalars, signatures, folder, ...) folder
#include "shader/ir/builtins.def"
#undef BUILTIN
#undef WHOLE
#undef EACH
#undef LIBM
#undef NONE

// `check_known_operands` within an evaluation.
void check_operands(Evaluation *evaluation);
