#include "base/number.h"

#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// ISO C has no conversion that ignores the locale.
#ifdef _WIN32
#define locale_t _locale_t
#define strtod_l _strtod_l
#define strtof_l _strtof_l
#define freelocale _free_locale
static locale_t c_locale(void) { return _create_locale(LC_ALL, "C"); }
#else
static locale_t c_locale(void) { return newlocale(LC_ALL_MASK, "C", (locale_t)0); }
#endif

double parse_double(const char *text) {
    locale_t locale = c_locale();
    double value = strtod_l(text, NULL, locale);
    freelocale(locale);
    return value;
}

float parse_float(const char *text) {
    locale_t locale = c_locale();
    float value = strtof_l(text, NULL, locale);
    freelocale(locale);
    return value;
}

// Whatever `%g` writes besides digits, signs and `e` is the locale's decimal point.
static NumberText format_digits(double value, int digits) {
    NumberText local, number;
    snprintf(local.text, sizeof local.text, "%.*g", digits, value);
    int whole = (int)strspn(local.text, "-0123456789");
    const char *rest = local.text + whole + strcspn(local.text + whole, "e0123456789");
    const char *point = *rest == 'e' ? "" : *rest ? "." : ".0";
    snprintf(number.text, sizeof number.text, "%.*s%s%s", whole, local.text, point, rest);
    return number;
}

NumberText format_double(double value) {
    for (int digits = DBL_DIG;; digits++) {
        NumberText number = format_digits(value, digits);
        if (digits == DBL_DECIMAL_DIG || parse_double(number.text) == value) return number;
    }
}

NumberText format_float(float value) {
    for (int digits = FLT_DIG;; digits++) {
        NumberText number = format_digits(value, digits);
        if (digits == FLT_DECIMAL_DIG || parse_float(number.text) == value) return number;
    }
}

enum { HALF_SIGN = 0x8000, HALF_INFINITY = 0x7C00, HALF_NAN = 0x7E00, HALF_FRACTION_BITS = 10 };
enum { HALF_MIN_EXPONENT = -14 };

uint16_t half_from_double(double value) {
    int sign = signbit(value) ? HALF_SIGN : 0;
    double magnitude = fabs(value);
    if (isnan(value)) return (uint16_t)(sign | HALF_NAN);
    if (magnitude >= 0x1p16) return (uint16_t)(sign | HALF_INFINITY);

    int exponent = magnitude < 0x1p-14 ? HALF_MIN_EXPONENT : ilogb(magnitude);
    int significand = (int)nearbyint(ldexp(magnitude, HALF_FRACTION_BITS - exponent));
    // The leading one, or a carry out of rounding, adds itself to the exponent field.
    return (uint16_t)(sign |
                      (((exponent - HALF_MIN_EXPONENT) << HALF_FRACTION_BITS) + significand));
}

double half_to_double(uint16_t bits) {
    int field = (bits & HALF_INFINITY) >> HALF_FRACTION_BITS;
    int fraction = bits & ((1 << HALF_FRACTION_BITS) - 1);
    double magnitude = ldexp(field ? fraction + (1 << HALF_FRACTION_BITS) : fraction,
                             MAX(field, 1) - 1 + HALF_MIN_EXPONENT - HALF_FRACTION_BITS);
    if ((bits & HALF_INFINITY) == HALF_INFINITY) magnitude = fraction ? NAN : INFINITY;
    return bits & HALF_SIGN ? -magnitude : magnitude;
}
