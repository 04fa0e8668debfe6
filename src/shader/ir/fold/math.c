// The logical and numeric builtins that work on each component, where C has no function to match.
#include <math.h>

#include "shader/ir/fold/evaluation.h"

static const Number one = {.real = 1};

// ---- Logic

static uint32_t count_true(const Evaluation *evaluation) {
    Vector vector = operand_vector(evaluation, 0);
    uint32_t count = 0;
    for (uint32_t i = 0; i < vector.count; i++) count += (uint32_t)vector.at[i].integer;
    return count;
}

const Constant *fold_all(Evaluation *evaluation) {
    Number all =
        integer_number(count_true(evaluation) == evaluation->operation->values[0]->type->count);
    return make_result(evaluation, &all);
}

const Constant *fold_any(Evaluation *evaluation) {
    Number any = integer_number(count_true(evaluation) > 0);
    return make_result(evaluation, &any);
}

Number fold_select(Evaluation *evaluation, const Number *x) {
    (void)evaluation;
    return x[2].integer ? x[1] : x[0];
}

// ---- Comparing and rounding

Number fold_abs(Evaluation *evaluation, const Number *x) {
    if (is_float(evaluation->scalar)) return real_number(fabs(x[0].real));
    return x[0].integer < 0 ? negation(evaluation, x[0]) : x[0];
}

Number fold_sign(Evaluation *evaluation, const Number *x) {
    Scalar scalar = evaluation->scalar;
    int sign = is_less(scalar, (Number){0}, x[0]) - is_less(scalar, x[0], (Number){0});
    return is_float(scalar) ? real_number(sign) : integer_number(sign);
}

Number fold_min(Evaluation *evaluation, const Number *x) {
    return is_less(evaluation->scalar, x[1], x[0]) ? x[1] : x[0];
}

Number fold_max(Evaluation *evaluation, const Number *x) {
    return is_less(evaluation->scalar, x[0], x[1]) ? x[1] : x[0];
}

Number fold_clamp(Evaluation *evaluation, const Number *x) {
    return fold_min(evaluation, (Number[]){fold_max(evaluation, x), x[2]});
}

Number fold_saturate(Evaluation *evaluation, const Number *x) {
    return fold_clamp(evaluation, (Number[]){x[0], {0}, one});
}

Number fold_step(Evaluation *evaluation, const Number *x) {
    return real_number(!is_less(evaluation->scalar, x[1], x[0]));
}

Number fold_fract(Evaluation *evaluation, const Number *x) {
    return rounded(evaluation, x[0].real - floor(x[0].real));
}

Number fold_quantize(Evaluation *evaluation, const Number *x) {
    return converted(evaluation, x[0], SCALAR_F32, SCALAR_F16);
}

static const Constant *make_pair(const Evaluation *evaluation, const Vector *first,
                                 const Vector *second) {
    const Type *type = evaluation->operation->result;
    const Constant *members[2];
    members[0] = make_constant(evaluation, type_part(type, 0), first->at);
    members[1] = make_constant(evaluation, type_part(type, 1), second->at);
    return constant_composite(evaluation->folder->module, type, members);
}

const Constant *fold_modf(Evaluation *evaluation) {
    Vector fraction = operand_vector(evaluation, 0), whole = fraction;
    for (uint32_t i = 0; i < fraction.count; i++) {
        whole.at[i].real = trunc(fraction.at[i].real);
        fraction.at[i].real -= whole.at[i].real;
    }
    return make_pair(evaluation, &fraction, &whole);
}

// ---- Blending

Number fold_fma(Evaluation *evaluation, const Number *x) {
    return sum(evaluation, product(evaluation, x[0], x[1]), x[2]);
}

Number fold_mix(Evaluation *evaluation, const Number *x) {
    Number from = product(evaluation, x[0], difference(evaluation, one, x[2]));
    return sum(evaluation, from, product(evaluation, x[1], x[2]));
}

Number fold_smoothstep(Evaluation *evaluation, const Number *x) {
    Number width = difference(evaluation, x[1], x[0]);
    Number t = quotient(evaluation, difference(evaluation, x[2], x[0]), width);
    t = fold_saturate(evaluation, &t);
    Number slope = difference(evaluation, real_number(3), sum(evaluation, t, t));
    return product(evaluation, product(evaluation, t, t), slope);
}

// ---- Powers

// The domain is that of exp2(y * log2(x)).
Number fold_pow(Evaluation *evaluation, const Number *x) {
    bool is_defined = x[0].real > 0 || (x[0].real == 0 && x[1].real > 0);
    return rounded(evaluation, is_defined ? pow(x[0].real, x[1].real) : NAN);
}

Number fold_inverse_sqrt(Evaluation *evaluation, const Number *x) {
    return rounded(evaluation, 1 / sqrt(x[0].real));
}

const Constant *fold_frexp(Evaluation *evaluation) {
    Vector fraction = operand_vector(evaluation, 0), exponents = fraction;
    for (uint32_t i = 0; i < fraction.count; i++) {
        int exponent;
        fraction.at[i].real = frexp(fraction.at[i].real, &exponent);
        exponents.at[i].integer = exponent;
    }
    return make_pair(evaluation, &fraction, &exponents);
}

Number fold_ldexp(Evaluation *evaluation, const Number *x) {
    return rounded(evaluation, ldexp(x[0].real, (int)MAX(x[1].integer, INT32_MIN)));
}

// ---- Angles

Number fold_degrees(Evaluation *evaluation, const Number *x) {
    return rounded(evaluation, x[0].real * (180 / M_PI));
}

Number fold_radians(Evaluation *evaluation, const Number *x) {
    return rounded(evaluation, x[0].real * (M_PI / 180));
}

Number fold_atan2(Evaluation *evaluation, const Number *x) {
    return rounded(evaluation, atan2(x[0].real, x[1].real));
}
