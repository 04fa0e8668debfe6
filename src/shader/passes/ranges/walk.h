// The state that the range analysis's two halves share: values.c makes terms from instructions, and
// flow.c carries them through control flow.
#pragma once

#include "shader/passes/ranges/facts.h"
#include "shader/passes/ranges/ranges.h"

// The components of an integer or bool value. Any other value has at most an identity, in the
// first. A tracked variable's are those of its contents.
typedef struct {
    Term terms[4];
} Lanes;

typedef struct {
    Range lanes[4];
} ArgumentRanges;

typedef struct {
    const Compilation *compilation;
    const Function *function;
    const Code *code;
    const ArgumentRanges *arguments;  // by parameter, over all calls; NULL for the entry point
    Findings findings;
    ARRAY(ArgumentRanges) passed;  // every argument of every call, in order

    Facts facts;
    Lanes *lanes;      // by instruction
    bool *is_tracked;  // likewise: a variable that is only ever loaded and stored whole
    uint32_t at;
} Walk;

static inline bool has_lanes(const Type *type) {
    return type && is_scalar_or_vector(type) && !is_float(type->scalar);
}

// A scalar stands in every lane.
Lanes lanes_of(Walk *walk, Value value);

// Any instruction at `walk->at` but a marker or a jump.
void evaluate(Walk *walk);

// Walks the function until what it assumed of each loop holds.
void walk_function(Walk *walk);
