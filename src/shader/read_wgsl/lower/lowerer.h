// What the lowering of expressions and of statements share.
#pragma once

#include "shader/ir/builder.h"
#include "shader/read_wgsl/lower/lower.h"

enum { POINTER_CACHE_SIZE = 64 };

typedef struct {
    Program *program;
    Module *module;
    const Tree *tree;
    const Node *nodes;
    Fact *facts, *declared;
    Builder builder;
    ARRAY(Value) operands;  // of the call in hand

    // Nearly every access needs one of a few types and constants, so these save looking them up.
    const Type *pointer_types[POINTER_CACHE_SIZE];
    Value component_indices[4];
} Lowerer;

// `emit_inst` for anything but a marker. Inlined and without a copy of the Inst, it is much faster.
static inline Value append(Lowerer *lowerer, Op op, uint32_t literal, const Type *type,
                           const Value *operands, uint32_t count) {
    Code *code = lowerer->builder.code;
    ARRAY_RESERVE(lowerer->module->arena, &code->insts, 1);
    ARRAY_RESERVE(lowerer->module->arena, &code->operands, count);
    uint32_t at = code->insts.count++, first = code->operands.count;
    code->operands.count += count;
    code->insts.items[at] =
        (Inst){op, 0, (uint16_t)count, first, literal, lowerer->builder.source, type};
    for (uint32_t i = 0; i < count; i++) code->operands.items[first + i] = operands[i];
    return inst_value(at);
}
#define APPEND(lowerer, op, type, ...)                   \
    append(lowerer, op, 0, type, (Value[]){__VA_ARGS__}, \
           sizeof((Value[]){__VA_ARGS__}) / sizeof(Value))

// The expression's value; of a reference or a swizzle view, a pointer.
Value lower_expression(Lowerer *lowerer, NodeId root);

// The pointer type of a reference, even of one that has been loaded.
const Type *pointer_type(Lowerer *lowerer, const Fact *reference);

// Reading and writing through a reference or a swizzle view.
Value load_from(Lowerer *lowerer, NodeId node, Value pointer);
void store_to(Lowerer *lowerer, NodeId node, Value pointer, Value value);
