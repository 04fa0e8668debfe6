// Runs one invocation of integer IR, and holds it to every claim that the compiler made about it.
#pragma once

#include "shader/passes/ranges/ranges.h"

enum { MEMORY_WORDS = 16 };

// Bindings 0 to 2 hold at most MEMORY_WORDS each.
typedef struct {
    uint32_t bindings[3][MEMORY_WORDS];
    uint32_t runtime_length;
    uint32_t invocation;
} State;

typedef struct {
    const char *broken;  // the claim that failed, or NULL
    uint32_t source;     // where
    bool timed_out;
    bool strayed;     // some index was out of bounds, and was clamped
    uint32_t proofs;  // how many claims were put to the test
} Outcome;

// With `findings`, they are checked. Without, the module must be safe by itself.
Outcome interpret(const Module *module, const Findings *findings, State *state, int64_t steps);
