// Evaluates override-expressions for one pipeline, each at most once and only when asked.
#pragma once

#include "shader/ir/ir.h"

typedef struct {
    Module *module;  // receives the constants and the errors
    const Module *source;
    const Constant **values;  // by index in the source's `override_code`
    bool *mentioned;          // likewise: asked for, whether or not it was evaluated
    U32Array pending;
} Overrides;

// Takes the values that the options give.
bool overrides_begin(Overrides *overrides, Module *module, const Module *source,
                     const AlbaCompileOptions *options);

// The value of a constant or an override-expression; NULL after an error.
const Constant *overrides_evaluate(Overrides *overrides, Value value);

// Every override that those expressions statically use needs a value, even where `&&` or `||`, or a
// value given for another override, kept it from being read.
bool overrides_end(Overrides *overrides);
