// The command's f16 conversions, against the compiler's.
#include <math.h>

#include "base/number.h"
#include "cli/values.h"
#include "support/test.h"

static void every_half_is_read_exactly(void **state) {
    (void)state;
    for (uint32_t i = 0; i <= UINT16_MAX; i++) {
        uint16_t bits = (uint16_t)i;
        double value = load_scalar(ALBA_SCALAR_F16, (const char *)&bits);
        assert_true(isnan(value) ? isnan(half_to_double(bits)) : value == half_to_double(bits));
    }
}

static void values_between_halves_round_to_nearest_even(void **state) {
    (void)state;
    for (uint16_t below = 0; half_to_double(below) < HALF_MAX; below++) {
        double low = half_to_double(below), step = half_to_double(below + 1) - low;
        for (int quarter = -4; quarter <= 4; quarter++) {
            double value = copysign(low + step * fabs(quarter / 4.0), quarter);
            uint16_t bits;
            assert_true(store_scalar(ALBA_SCALAR_F16, (char *)&bits, value));
            assert_int_equal(bits, half_from_double(value));
        }
    }
}

static void values_out_of_range_are_refused(void **state) {
    (void)state;
    char bytes[4];
    assert_false(store_scalar(ALBA_SCALAR_F16, bytes, 65520));
    assert_false(store_scalar(ALBA_SCALAR_F32, bytes, 1e39));
    assert_false(store_scalar(ALBA_SCALAR_I32, bytes, 2147483648.0));
    assert_false(store_scalar(ALBA_SCALAR_U32, bytes, 0.5));
    assert_true(store_scalar(ALBA_SCALAR_I32, bytes, -2147483648.0));
    assert_true(store_scalar(ALBA_SCALAR_U32, bytes, 4294967295.0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_half_is_read_exactly),
        cmocka_unit_test(values_between_halves_round_to_nearest_even),
        cmocka_unit_test(values_out_of_range_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
