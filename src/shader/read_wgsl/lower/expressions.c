// Expressions to instructions. The nodes are in evaluation order and the checker has marked every
// load, so this is one loop. Constants and override-expressions already have their values.
#include "shader/read_wgsl/emit.h"
#include "shader/read_wgsl/lower/lowerer.h"

static inline Value value_at(const Lowerer *lowerer, NodeId node) {
    return lowerer->facts[node].value;
}

// ---- Memory

static inline const Type *find_pointer_type(Lowerer *lowerer, const Fact *memory,
                                            const Type *store) {
    const Type **cached =
        &lowerer->pointer_types[(store->id + 11u * memory->space) % POINTER_CACHE_SIZE];
    if (!*cached || (*cached)->element != store || (*cached)->space != memory->space ||
        (*cached)->access != memory->access)
        *cached = type_pointer(lowerer->module, memory->space, store, memory->access);
    return *cached;
}

const Type *pointer_type(Lowerer *lowerer, const Fact *reference) {
    return find_pointer_type(lowerer, reference, reference->type);
}

static Value component_pointer(Lowerer *lowerer, const Fact *memory, Value vector,
                               uint32_t component) {
    Value *index = &lowerer->component_indices[component];
    if (!has_value(*index)) *index = u32_value(&lowerer->builder, component);
    const Type *type = find_pointer_type(lowerer, memory, type_scalar(memory->type->scalar));
    return APPEND(lowerer, OP_INDEX, type, vector, *index);
}

// It is a view, or was one before it was loaded.
static inline bool is_swizzle_view(const Lowerer *lowerer, NodeId node) {
    return lowerer->facts[node].is_component && lowerer->facts[node].type->kind == TYPE_VECTOR;
}

Value load_from(Lowerer *lowerer, NodeId node, Value pointer) {
    const Fact *fact = &lowerer->facts[node];
    if (!is_swizzle_view(lowerer, node)) return APPEND(lowerer, OP_LOAD, fact->type, pointer);
    Value vector = emit_load(&lowerer->builder, pointer);
    return emit_swizzle(&lowerer->builder, vector, fact->detail, fact->type->count);
}

// A view is written component by component, which leaves the others alone.
void store_to(Lowerer *lowerer, NodeId node, Value pointer, Value value) {
    const Fact *fact = &lowerer->facts[node];
    if (!is_swizzle_view(lowerer, node)) {
        APPEND(lowerer, OP_STORE, NULL, pointer, value);
        return;
    }
    // One that names them all is a full assignment, which matters to the uniformity analysis.
    if (fact->type == type_of(&lowerer->builder, pointer)->element) {
        uint32_t inverse = 0;
        for (uint32_t i = 0; i < fact->type->count; i++)
            inverse |= i << 2 * swizzle_component(fact->detail, i);
        emit_store(&lowerer->builder, pointer,
                   emit_swizzle(&lowerer->builder, value, inverse, fact->type->count));
        return;
    }
    for (uint32_t i = 0; i < fact->type->count; i++) {
        Value part = emit_part(&lowerer->builder, value, i);
        uint32_t component = swizzle_component(fact->detail, i);
        emit_store(&lowerer->builder, component_pointer(lowerer, fact, pointer, component), part);
    }
}

// ---- Accesses

static inline bool is_in_memory(const Fact *fact) {
    return fact->is_loaded || fact_is_memory(fact);
}

static inline const Type *access_type(Lowerer *lowerer, const Fact *fact) {
    return is_in_memory(fact) ? pointer_type(lowerer, fact) : fact->type;
}

static Value lower_member(Lowerer *lowerer, NodeId node) {
    const Fact *fact = &lowerer->facts[node];
    const Fact *object = &lowerer->facts[lowerer->nodes[node].member.object];
    if (is_swizzle_view(lowerer, node)) return object->value;
    if (fact->is_component) return component_pointer(lowerer, fact, object->value, fact->detail);
    Op op = object->type->kind == TYPE_VECTOR ? OP_SWIZZLE : OP_MEMBER;
    return append(lowerer, op, fact->detail, access_type(lowerer, fact), &object->value, 1);
}

// An index into a view first picks one of the view's components.
static Value component_of_view(Lowerer *lowerer, const Fact *view, Value index) {
    const Constant *known = constant_of(lowerer->module, index), *components[4];
    for (uint32_t i = 0; i < view->type->count; i++)
        components[i] =
            constant_integer(lowerer->module, SCALAR_U32, swizzle_component(view->detail, i));
    const Constant *table =
        constant_composite(lowerer->module, type_vector(SCALAR_U32, view->type->count), components);
    // Unevaluated code may hold a constant index that is out of range.
    if (known && (uint64_t)known->integer < view->type->count)
        return constant_value(components[known->integer]);
    return emit_index(&lowerer->builder, constant_value(table), index);
}

static Value lower_index(Lowerer *lowerer, NodeId node) {
    const Fact *object = &lowerer->facts[lowerer->nodes[node].binary.left];
    Value index = value_at(lowerer, lowerer->nodes[node].binary.right);
    if (object->kind == FACT_SWIZZLE_VIEW) index = component_of_view(lowerer, object, index);
    const Type *type = access_type(lowerer, &lowerer->facts[node]);
    return APPEND(lowerer, OP_INDEX, type, object->value, index);
}

// ---- Calls

static const Value *argument_values(Lowerer *lowerer, NodeList arguments) {
    ARRAY_RESERVE(lowerer->program->scratch, &lowerer->operands, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++)
        lowerer->operands.items[i] = value_at(lowerer, arguments.items[i]);
    return lowerer->operands.items;
}

static Value lower_declared_call(Lowerer *lowerer, const Node *call, NodeList arguments) {
    DeclarationId callee = callee_of(lowerer->program, call);
    for (uint32_t i = 0; i < arguments.count; i++) {
        Fact *argument = &lowerer->facts[arguments.items[i]];
        const Type *parameter = lowerer->declared[callee + 1 + i].type;
        if (argument->type != parameter)  // a pointer to a larger buffer
            argument->value = emit(&lowerer->builder, OP_CONVERT, parameter, &argument->value, 1);
    }
    return emit_call(&lowerer->builder, lowerer->declared[callee].function,
                     argument_values(lowerer, arguments), arguments.count);
}

static Value lower_builtin_call(Lowerer *lowerer, const Fact *fact, NodeList arguments) {
    Op op = fact->detail;
    Value operands[SLOT_COUNT] = {{0}};
    uint32_t count = op_has(op, IS_TEXTURE) ? SLOT_COUNT : arguments.count;
    for (uint32_t i = 0; i < arguments.count; i++)
        operands[fact->slots >> 4 * i & 15] = value_at(lowerer, arguments.items[i]);
    if (op_accesses_matrix(op)) {
        count = op == OP_SUBGROUP_MATRIX_STORE ? MATRIX_VALUE + 1 : MATRIX_VALUE;
        for (MatrixSlot slot = MATRIX_OFFSET; slot <= MATRIX_STRIDE; slot++)
            if (is_inst(operands[slot]))
                operands[slot] =
                    emit_element_count(&lowerer->builder, operands[slot], fact->counts_bytes);
    }
    return append(lowerer, op, fact->is_column_major, fact->type, operands, count);
}

static Value lower_call(Lowerer *lowerer, NodeId node) {
    const Node *call = &lowerer->nodes[node];
    const Fact *fact = &lowerer->facts[node];
    NodeList arguments = tree_list(lowerer->tree, call->call.arguments);
    Builder *builder = &lowerer->builder;
    switch (fact->detail) {
    case OP_NONE: return value_at(lowerer, arguments.items[0]);
    case OP_CALL: return lower_declared_call(lowerer, call, arguments);
    case OP_CONVERT:
        return APPEND(lowerer, OP_CONVERT, fact->type, value_at(lowerer, arguments.items[0]));
    case OP_CONSTRUCT: {
        if (!arguments.count) return zero_value(builder, fact->type);
        const Value *parts = argument_values(lowerer, arguments);
        return fact->type->kind == TYPE_MATRIX
                   ? emit_construct(builder, fact->type, parts, arguments.count)
                   : append(lowerer, OP_CONSTRUCT, 0, fact->type, parts, arguments.count);
    }
    default: return lower_builtin_call(lowerer, fact, arguments);
    }
}

// ---- `&&` and `||`

static Value open_short_circuit(Lowerer *lowerer, const Node *gate) {
    EMIT(&lowerer->builder, OP_IF, NULL, value_at(lowerer, gate->binary.left));
    if (gate->op == TOKEN_OR_OR) emit_plain(&lowerer->builder, OP_ELSE);
    return NO_VALUE;
}

static Value close_short_circuit(Lowerer *lowerer, const Node *logical) {
    Builder *builder = &lowerer->builder;
    Value right = value_at(lowerer, logical->binary.right);
    Value decided = number_value(builder, BOOL_TYPE, logical->op == TOKEN_OR_OR);
    if (logical->op == TOKEN_OR_OR) return EMIT(builder, OP_END_IF, BOOL_TYPE, decided, right);
    emit_plain(builder, OP_ELSE);
    return EMIT(builder, OP_END_IF, BOOL_TYPE, right, decided);
}

// ---- The loop

static inline Value lower_node(Lowerer *lowerer, NodeId node) {
    const Node *syntax = &lowerer->nodes[node];
    const Fact *fact = &lowerer->facts[node];
    switch (syntax->kind) {
    case NODE_DECLARED: return lowerer->declared[syntax->declared.id].value;
    case NODE_MEMBER: return lower_member(lowerer, node);
    case NODE_CALL: return lower_call(lowerer, node);
    case NODE_INDEX: return lower_index(lowerer, node);
    case NODE_BINARY:
        return APPEND(lowerer, fact->detail, fact->type, value_at(lowerer, syntax->binary.left),
                      value_at(lowerer, syntax->binary.right));
    case NODE_UNARY:
        if (fact->detail == OP_NONE) return value_at(lowerer, syntax->unary.operand);
        return APPEND(lowerer, fact->detail, fact->type, value_at(lowerer, syntax->unary.operand));
    case NODE_SHORT_CIRCUIT: return open_short_circuit(lowerer, syntax);
    default: return close_short_circuit(lowerer, syntax);
    }
}

static inline bool runs(const Fact *fact) {
    return fact->kind >= FACT_RUNTIME && fact->kind <= FACT_NOTHING;
}

Value lower_expression(Lowerer *lowerer, NodeId root) {
    if (!runs(&lowerer->facts[root])) return value_at(lowerer, root);
    uint32_t statement = lowerer->builder.source;
    for (NodeId node = first_node(lowerer->tree, root); node <= root; node++) {
        Fact *fact = &lowerer->facts[node];
        if (!runs(fact)) continue;
        lowerer->builder.source = lowerer->nodes[node].offset;
        Value value = lower_node(lowerer, node);
        fact->value = fact->is_loaded ? load_from(lowerer, node, value) : value;
    }
    lowerer->builder.source = statement;
    return value_at(lowerer, root);
}
