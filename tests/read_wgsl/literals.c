// Decimal literals take a short cut past libc. It must give libc's value to the last bit.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "read_wgsl/helpers.h"

enum { ROUNDS = 20000 };

static void expect_libc_value(const char *digits, bool is_f32) {
    double value = is_f32 ? strtof(digits, NULL) : strtod(digits, NULL);
    char source[256];
    snprintf(source, sizeof source, "const_assert %s%s == %a;", digits, is_f32 ? "f" : "",
             isfinite(value) ? value : 0);
    expect_read(source, isfinite(value) ? NULL : "does not fit");
}

static void random_decimals_round_correctly(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int round = 0; round < ROUNDS; round++) {
        char digits[64], *at = digits;
        uint32_t length = 1 + random_below(&seed, 30), point = random_below(&seed, length + 1);
        for (uint32_t i = 0; i <= length; i++)
            *at++ = (char)(i == point ? '.' : '0' + random_below(&seed, 10));
        int range = round % 8 ? 50 : 350;
        sprintf(at, "e%d", (int)random_below(&seed, 2 * range) - range);
        expect_libc_value(digits, round % 3);
    }
}

// Halfway between two floats, and a few digits short of it, are where rounding twice goes wrong.
static void near_ties_round_correctly(void **state) {
    (void)state;
    uint64_t seed = 2;
    for (int round = 0; round < ROUNDS; round++) {
        int exponent = (int)random_below(&seed, 280) - 174;
        float low = ldexpf((float)((1 << 23) + random_below(&seed, 1 << 23)), MIN(exponent, 103));
        double tie = ((double)low + nextafterf(low, INFINITY)) / 2;
        char digits[64];
        snprintf(digits, sizeof digits, "%.*e", 8 + (int)random_below(&seed, 30), tie);
        expect_libc_value(digits, true);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_decimals_round_correctly),
        cmocka_unit_test(near_ties_round_correctly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
