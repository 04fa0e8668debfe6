// Every rule of the range arithmetic, for every pair of ranges and every pair of values in them, at
// four bits; and at 32 bits on random values near the edges.
#include "arithmetic.h"
#include "support/random.h"
#include "support/test.h"

enum { BITS = 4, MOST_RANGES = 256 };

typedef struct {
    Range items[MOST_RANGES];
    size_t count;
} Ranges;

static const Op operations[] = {OP_ADD,        OP_SUBTRACT,    OP_MULTIPLY,   OP_DIVIDE,
                                OP_REMAINDER,  OP_AND,         OP_OR,         OP_XOR,
                                OP_SHIFT_LEFT, OP_SHIFT_RIGHT, OP_MIN,        OP_MAX,
                                OP_ABS,        OP_NEGATE,      OP_COMPLEMENT, OP_CONVERT};

static Ranges all_ranges(Domain domain) {
    Ranges ranges = {0};
    Range whole = range_whole(domain);
    for (int64_t low = whole.low; low <= whole.high; low++) {
        ranges.items[ranges.count++] = range_between(low, low);
        for (int64_t high = low + 1; high <= whole.high; high++)
            for (uint8_t zeros = 0; !((low | high) & ((1 << zeros) - 1)); zeros++)
                ranges.items[ranges.count++] = (Range){low, high, zeros};
    }
    return ranges;
}

#define EACH_VALUE(value, range) \
    for (int64_t value = (range).low; value <= (range).high; value += (int64_t)1 << (range).zeros)

static bool can_be_exact(Op op) { return op <= OP_MULTIPLY ? op >= OP_ADD : op == OP_SHIFT_LEFT; }

static void check_values(Domain domain, Op op, Range result, bool is_exact, int64_t x, int64_t y) {
    int64_t value = compute(domain, op, x, y);
    if (!range_admits(result, value) || (is_exact && value != compute_exactly(domain, op, x, y)))
        fail_msg("%lld %s %lld is %lld, against %lld..%lld with %d zero bits", (long long)x,
                 op_info[op].name, (long long)y, (long long)value, (long long)result.low,
                 (long long)result.high, result.zeros);
}

static void check_operation(Domain domain, Op op, Range a, Range b) {
    Range result = range_apply(domain, op, a, b);
    assert_true(range_contains(range_whole(domain), result));
    bool is_exact = can_be_exact(op) && range_is_exact(domain, op, a, b);
    EACH_VALUE(x, a) {
        EACH_VALUE(y, b) { check_values(domain, op, result, is_exact, x, y); }
    }
}

// A conversion comes from the other signedness, and a shift count is always unsigned.
static Domain operand_domain(Domain domain, Op op, int index) {
    if (op == OP_CONVERT) domain.is_signed = !domain.is_signed;
    if (index && (op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT)) domain.is_signed = false;
    return domain;
}

static void operations_cover_every_result(void **state) {
    (void)state;
    for (size_t i = 0; i < 2 * COUNT_OF(operations); i++) {
        Domain domain = {BITS, i % 2};
        Op op = operations[i / 2];
        Ranges left = all_ranges(operand_domain(domain, op, 0)),
               right = all_ranges(operand_domain(domain, op, 1));
        for (size_t a = 0; a < left.count; a++)
            for (size_t b = 0; b < right.count; b++)
                check_operation(domain, op, left.items[a], right.items[b]);
    }
}

static void check_comparisons(Domain domain, Range a, Range b) {
    for (Op op = OP_EQUAL; op <= OP_GREATER_EQUAL; op++) {
        Range kept = range_where(op, a, b);
        EACH_VALUE(x, a) {
            EACH_VALUE(y, b) {
                if (compute(domain, op, x, y) && !range_admits(kept, x)) fail();
            }
        }
    }
    EACH_VALUE(x, a) {
        assert_true(range_admits(range_union(a, b), x));
        assert_int_equal(range_admits(range_intersect(a, b), x), range_admits(b, x));
        if (range_contains(b, a)) assert_true(range_admits(b, x));
    }
}

static void conditions_keep_every_value_that_passes(void **state) {
    (void)state;
    for (int is_signed = 0; is_signed < 2; is_signed++) {
        Domain domain = {BITS, is_signed};
        Ranges ranges = all_ranges(domain);
        for (size_t a = 0; a < ranges.count; a++)
            for (size_t b = 0; b < ranges.count; b++)
                check_comparisons(domain, ranges.items[a], ranges.items[b]);
    }
}

// Near a power of two, where 32-bit ranges could overflow the 64 bits that hold them.
static int64_t edge_value(Domain domain, uint64_t *seed) {
    uint64_t bits = next_random(seed);
    int64_t value =
        ((int64_t)1 << bits % 33) * (bits >> 8 & 1 ? 1 : -1) + (int64_t)(bits >> 16 & 7) - 3;
    return compute(domain, OP_CONVERT, value, 0);
}

static void wide_operations_cover_their_results(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (size_t i = 0; i < 200000; i++) {
        Domain domain = {32, i % 2};
        Op op = operations[i / 2 % COUNT_OF(operations)];
        int64_t values[2];
        Range ranges[2] = {EMPTY_RANGE, EMPTY_RANGE};
        for (int pick = 0; pick < 6; pick++) {
            int64_t value = values[pick % 2] =
                edge_value(operand_domain(domain, op, pick % 2), &seed);
            ranges[pick % 2] = range_union(ranges[pick % 2], range_between(value, value));
        }
        check_values(domain, op, range_apply(domain, op, ranges[0], ranges[1]),
                     can_be_exact(op) && range_is_exact(domain, op, ranges[0], ranges[1]),
                     values[0], values[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(operations_cover_every_result),
                                       cmocka_unit_test(conditions_keep_every_value_that_passes),
                                       cmocka_unit_test(wide_operations_cover_their_results)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
