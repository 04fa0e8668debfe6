#include "support/mutate_spirv.h"

#include <string.h>

#include "shader/spirv/spirv.h"
#include "support/random.h"

enum { BOUND_AT = 3, LONGEST_MOVED = 16, ONE_WORD = 1 << 16 };

typedef struct {
    size_t at, length;  // the length is 0 for none
} Extent;

// The instruction around a random word.
static Extent random_instruction(const uint32_t *words, size_t count, uint64_t *seed) {
    size_t target = SPIRV_HEADER_WORDS + random_below(seed, count - SPIRV_HEADER_WORDS);
    for (size_t at = SPIRV_HEADER_WORDS;;) {
        size_t length = words[at] >> SpvWordCountShift;
        if (!length || length > count - at) return (Extent){at, 0};
        if (at + length > target) return (Extent){at, length};
        at += length;
    }
}

static size_t cut(uint32_t *words, size_t count, Extent extent) {
    size_t end = extent.at + extent.length;
    memmove(words + extent.at, words + end, (count - end) * sizeof *words);
    return count - extent.length;
}

static size_t paste(uint32_t *words, size_t count, size_t at, const uint32_t *added,
                    size_t length) {
    memmove(words + at + length, words + at, (count - at) * sizeof *words);
    memcpy(words + at, added, length * sizeof *words);
    return count + length;
}

static size_t move_or_copy(uint32_t *words, size_t count, size_t capacity, Extent from, size_t to,
                           int copies) {
    uint32_t moved[LONGEST_MOVED];
    if (from.length > LONGEST_MOVED || count + from.length > capacity) return count;
    memcpy(moved, words + from.at, from.length * sizeof *words);
    count = paste(words, count, to, moved, from.length);
    if (from.at >= to) from.at += from.length;
    return copies ? count : cut(words, count, from);
}

size_t mutate_spirv(uint32_t *words, size_t count, size_t capacity, uint64_t *seed) {
    if (count <= SPIRV_HEADER_WORDS) return count;
    Extent one = random_instruction(words, count, seed);
    Extent other = random_instruction(words, count, seed);
    if (one.length < 2 || other.length < 2) return cut(words, count, one);
    uint32_t *first = &words[one.at], *operand = first + 1 + random_below(seed, one.length - 1);
    uint32_t borrowed = words[other.at + 1 + random_below(seed, other.length - 1)];
    uint32_t length_bits = *first & ~SpvOpCodeMask;
    switch (random_below(seed, 12)) {
    case 0: *first = length_bits | (words[other.at] & SpvOpCodeMask); return count;
    case 1: *first = length_bits | random_below(seed, SpvOpPtrDiff); return count;
    case 2: *first += random_below(seed, 9) - 4; return count;
    case 3: return cut(words, count, one);
    case 4: return move_or_copy(words, count, capacity, other, one.at, next_random(seed) % 2);
    case 5: *first -= ONE_WORD; return cut(words, count, (Extent){one.at + one.length - 1, 1});
    case 6:
        if (count == capacity) return count;
        *first += ONE_WORD;
        return paste(words, count, one.at + one.length, &borrowed, 1);
    case 7: *operand = random_below(seed, words[BOUND_AT] | 1); return count;
    case 8:
    case 9: *operand += random_below(seed, 9) - 4; return count;
    default: *operand = borrowed; return count;
    }
}
