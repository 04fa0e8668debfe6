// WGSL, "Numeric Literals". The lexer has already made sure of their form.
#include <math.h>

#include "base/number.h"
#include "shader/read_wgsl/check/checker.h"

typedef struct {
    const char *text;
    uint32_t length;  // without the suffix
    bool is_hex;
    Scalar scalar;
} Literal;

static uint32_t digit_value(char c) { return c <= '9' ? c - '0' : (c | 32) - 'a' + 10; }

static const Constant *integer_literal(Checker *checker, NodeId node, Literal literal) {
    int64_t most = literal.scalar == SCALAR_I32   ? INT32_MAX
                   : literal.scalar == SCALAR_U32 ? UINT32_MAX
                                                  : INT64_MAX;
    int64_t value = 0;
    bool overflows = false;
    for (uint32_t i = literal.is_hex ? 2 : 0; i < literal.length; i++) {
        overflows |= __builtin_mul_overflow(value, literal.is_hex ? 16 : 10, &value);
        overflows |= __builtin_add_overflow(value, digit_value(literal.text[i]), &value);
    }
    REQUIRE(checker, node, !overflows && value <= most, "%s does not fit in '%s'",
            quote(checker, node), spelling(checker, type_scalar(literal.scalar)));
    return constant_integer(checker->module, literal.scalar, value);
}

// ---- Floats

// A decimal literal's first 19 significant digits, and the power of ten that scales them.
typedef struct {
    uint64_t digits;
    int64_t exponent;
} Decimal;

static Decimal read_decimal(Literal literal) {
    const uint64_t most_with_room = 999999999999999999u;
    const char *at = literal.text, *end = at + literal.length;
    Decimal decimal = {0};
    bool in_fraction = false;
    for (; at < end && *at <= '9'; at++) {
        if (*at == '.') {
            in_fraction = true;
        } else if (decimal.digits <= most_with_room) {
            decimal.digits = decimal.digits * 10 + (uint64_t)(*at - '0');
            decimal.exponent -= in_fraction;
        } else {
            decimal.exponent += !in_fraction;
        }
    }
    if (at == end) return decimal;
    int64_t written = 0, sign = at[1] == '-' ? -1 : 1;
    for (at += 1 + (at[1] < '0'); at < end; at++)
        written = MIN(written * 10 + (*at - '0'), INT32_MAX);
    decimal.exponent += sign * written;
    return decimal;
}

// Doubles hold these exactly.
static const double powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                       1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                       1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
enum { EXACT_POWER = COUNT_OF(powers_of_ten) - 1, ESTIMATED_POWER = 3 * EXACT_POWER };

// Rounds at most four times, and just once for digits below 2^53 and an exact power of ten.
static double estimate(Decimal decimal) {
    double value = (double)decimal.digits;
    for (int64_t left = MAX(decimal.exponent, -decimal.exponent); left > 0; left -= EXACT_POWER) {
        double power = powers_of_ten[MIN(left, EXACT_POWER)];
        value = decimal.exponent < 0 ? value / power : value * power;
    }
    return value;
}

static const char *digits_of(Checker *checker, Literal literal) {
    return arena_string(checker->scratch, literal.text, literal.length);
}

// libc is exact but slow, so it gets only what the estimate cannot settle.
static double decimal_value(Checker *checker, Literal literal) {
    Decimal decimal = read_decimal(literal);
    int64_t power = MAX(decimal.exponent, -decimal.exponent);
    if (literal.scalar != SCALAR_F32) {
        bool is_exact = power <= EXACT_POWER && decimal.digits < (uint64_t)1 << 53;
        return is_exact ? estimate(decimal) : parse_double(digits_of(checker, literal));
    }
    if (power <= ESTIMATED_POWER) {
        double value = estimate(decimal), error = value * 1e-14;
        if ((float)(value - error) == (float)(value + error)) return value;
    }
    return parse_float(digits_of(checker, literal));
}

// From the first digit that is not zero to the last.
static uint32_t significant_hex_digits(Literal literal) {
    uint32_t count = 0, significant = 0;
    for (uint32_t i = 2; i < literal.length && (literal.text[i] | 32) != 'p'; i++) {
        if (literal.text[i] == '.' || (literal.text[i] == '0' && !count)) continue;
        count++;
        if (literal.text[i] != '0') significant = count;
    }
    return significant;
}

static const Constant *float_literal(Checker *checker, NodeId node, Literal literal) {
    if (literal.scalar == SCALAR_F16 && !require_extension(checker, node, ALBA_EXTENSION_F16))
        return NULL;
    double value = literal.is_hex ? parse_double(digits_of(checker, literal))
                                  : decimal_value(checker, literal);
    const Constant *constant = constant_real(checker->module, literal.scalar, value);
    REQUIRE(checker, node, isfinite(constant->real), "%s does not fit in '%s'",
            quote(checker, node), spelling(checker, constant->type));
    if (literal.is_hex && literal.scalar != SCALAR_ABSTRACT_FLOAT) {
        // The double is exact up to 13 digits, unless it has underflowed.
        uint32_t digits = significant_hex_digits(literal);
        REQUIRE(checker, node, constant->real == value && digits <= 13 && (value != 0 || !digits),
                "'%s' cannot hold %s exactly", spelling(checker, constant->type),
                quote(checker, node));
    }
    return constant;
}

static Scalar suffix_scalar(Literal literal, TokenKind token) {
    char last = literal.text[literal.length - 1];
    if (token == TOKEN_INTEGER)
        return last == 'i' ? SCALAR_I32 : last == 'u' ? SCALAR_U32 : SCALAR_ABSTRACT_INT;
    // Without an exponent before it, the last `f` of a hexadecimal number is a digit.
    if (literal.is_hex && !memchr(literal.text, 'p', literal.length) &&
        !memchr(literal.text, 'P', literal.length))
        return SCALAR_ABSTRACT_FLOAT;
    return last == 'f' ? SCALAR_F32 : last == 'h' ? SCALAR_F16 : SCALAR_ABSTRACT_FLOAT;
}

static const Constant *number_literal(Checker *checker, NodeId node) {
    const Node *syntax = &checker->nodes[node];
    Literal literal = {checker->tree->names.source + syntax->offset, syntax->literal.length};
    literal.is_hex = literal.length > 1 && (literal.text[1] | 32) == 'x';
    literal.scalar = suffix_scalar(literal, syntax->op);
    literal.length -= literal.scalar < SCALAR_ABSTRACT_INT;
    return syntax->op == TOKEN_INTEGER ? integer_literal(checker, node, literal)
                                       : float_literal(checker, node, literal);
}

bool check_literal(Checker *checker, NodeId node) {
    TokenKind token = checker->nodes[node].op;
    const Constant *constant =
        token == TOKEN_TRUE || token == TOKEN_FALSE
            ? constant_integer(checker->module, SCALAR_BOOL, token == TOKEN_TRUE)
            : number_literal(checker, node);
    if (constant) set_constant(checker, node, constant);
    return constant;
}
