// Seeded random numbers for property tests, the same on every machine.
#pragma once

#include <stdint.h>

// SplitMix64.
static inline uint64_t next_random(uint64_t *seed) {
    uint64_t bits = *seed += 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

static inline uint32_t random_below(uint64_t *seed, uint32_t limit) {
    return (uint32_t)(next_random(seed) % limit);
}
