// An operand: the result of an instruction, or one of three things that belong to the module.
#pragma once

#include "base/common.h"

typedef enum {
    VALUE_INST,      // an instruction of the same function
    VALUE_CONSTANT,  // Module.constants
    VALUE_GLOBAL,    // Module.globals
    VALUE_OVERRIDE,  // an instruction of Module.override_code: an override-expression
} ValueKind;

typedef struct {
    uint32_t bits;
} Value;

#define NO_VALUE ((Value){0})

static inline Value make_value(ValueKind kind, uint32_t index) {
    return (Value){index << 2 | kind};
}
static inline Value inst_value(uint32_t index) { return make_value(VALUE_INST, index); }
static inline ValueKind value_kind(Value value) { return (ValueKind)(value.bits & 3); }
static inline uint32_t value_index(Value value) { return value.bits >> 2; }
static inline bool has_value(Value value) { return value.bits != 0; }
static inline bool is_inst(Value value) { return value.bits && value_kind(value) == VALUE_INST; }
static inline bool same_value(Value a, Value b) { return a.bits == b.bits; }
