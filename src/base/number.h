// Floats to and from text whatever the host's locale, and IEEE 754 binary16.
#pragma once

#include "base/common.h"

// `text` ends with a NUL. Narrowing a parsed double could round twice, hence `parse_float`.
double parse_double(const char *text);
float parse_float(const char *text);

typedef struct {
    char text[32];
} NumberText;

// The fewest digits that parse back to the finite `value`, always with a point or an exponent.
NumberText format_double(double value);
NumberText format_float(float value);

#define HALF_MAX 65504.0

// Rounds to nearest, ties to even; too large a value becomes infinity.
uint16_t half_from_double(double value);
double half_to_double(uint16_t bits);
