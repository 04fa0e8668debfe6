// Access chains, loads and stores. Where the stored type is not the value's (see shapes.c), a value
// is moved one part at a time.
#include "shader/read_spirv/reader.h"

enum { LONGEST_UNROLLED = 4 };

// ---- Places

static const Type *value_type_at(Place place) {
    return has_value(place.column) ? place.shape->value->element : place.shape->value;
}

static Place stored_element(Reader *r, Place place, Value index) {
    const Type *stored = place.shape->stored;
    if (stored->kind == TYPE_STRUCT) {
        const Constant *known = constant_of(r->module, index);
        if (!known || !is_integer(known->type->scalar) || known->stored ||
            (uint64_t)known->integer >= stored->count)
            unsupported(r, "its index into push constants must be a constant in range");
        return (Place){emit_member(&r->b, place.pointer, (uint32_t)known->integer),
                       place.shape->parts[0]};
    }
    Value pointer = index_into(r, place.pointer, index);
    if (place.shape->padded) pointer = emit_member(&r->b, pointer, 0);
    return (Place){pointer, place.shape->parts[0]};
}

static Place element_of(Reader *r, Place place, Value index) {
    if (has_value(place.column))
        return stored_element(r, stored_element(r, place, index), place.column);
    if (place.shape->row_major) return (Place){place.pointer, place.shape, index};
    return stored_element(r, place, index);
}

static Place part_of(Reader *r, Place place, uint32_t index) {
    const Shape *shape = place.shape;
    if (!shape->positions) return element_of(r, place, u32_value(&r->b, index));
    if (index >= shape->value->count) malformed(r, "there is no member %u", index);
    return (Place){emit_member(&r->b, place.pointer, shape->positions[index]), shape->parts[index]};
}

Place follow_path(Reader *r, const Entity *pointer, uint32_t length) {
    Place place = {pointer->root->value, pointer->root->shape};
    if (!place.shape) malformed(r, "%%%u does not point to memory that it can use", pointer->id);
    for (uint32_t i = 0; i < length; i++) {
        Id index = pointer->path[i];
        if (!place.shape->parts) unsupported(r, "%%%u indexes a value that has no parts", index);
        place = place.shape->positions ? part_of(r, place, constant_integer_of(r, index))
                                       : element_of(r, place, value_of(r, index));
    }
    return place;
}

const Entity *pointer_of(Reader *r, Id id) {
    const Entity *pointer = entity_of_kind(r, id, ENTITY_POINTER);
    use_root(r, pointer->root);
    return pointer;
}

Place place_of(Reader *r, Id id) {
    const Entity *pointer = pointer_of(r, id);
    return follow_path(r, pointer, pointer->path_length);
}

// ---- Whole values

static bool is_transposed(Place place) {
    return place.shape->row_major && !has_value(place.column);
}

static bool needs_loop(Place place) {
    const Type *stored = place.shape->stored;
    return stored->kind == TYPE_ARRAY && stored->count > LONGEST_UNROLLED;
}

// A row-major matrix, seen as the column-major matrix that is stored.
static Place transposed(Reader *r, Place place) {
    Shape *shape = arena_copy(r->arena, place.shape, sizeof *shape);
    const Type *type = shape->value;
    shape->value = type_matrix(type->scalar, type->element->count, type->count);
    shape->row_major = false;
    shape->is_plain = shape->stored == shape->value;
    return (Place){place.pointer, shape};
}

static const Type *movable_type(Reader *r, Place place) {
    const Type *type = value_type_at(place);
    if (!(type->flags & TYPE_CONSTRUCTIBLE))
        unsupported(r, "WGSL cannot copy %s, which has no fixed size", type_name(r->arena, type));
    check_size(r);
    return type;
}

Value load_place(Reader *r, Place place) {
    const Type *type = movable_type(r, place);
    if (place.shape->is_plain) return emit_load(&r->b, place.pointer);
    if (type->kind == TYPE_SCALAR) return APPLY(r, OP_ATOMIC_LOAD, place.pointer);
    if (is_transposed(place)) return APPLY(r, OP_TRANSPOSE, load_place(r, transposed(r, place)));
    if (needs_loop(place)) {
        Value copy = temporary(r, type, NO_VALUE);
        Value counter = emit_variable(&r->b, U32_TYPE, NO_VALUE, "i");
        Value index = begin_counted_loop(&r->b, counter, type->count);
        Value element = load_place(r, element_of(r, place, index));
        emit_store(&r->b, emit_index(&r->b, copy, index), element);
        end_counted_loop(&r->b, counter, 1);
        return emit_load(&r->b, copy);
    }
    Value *parts = ARENA_NEW(r->arena, Value, type->count);
    for (uint32_t i = 0; i < type->count; i++) parts[i] = load_place(r, part_of(r, place, i));
    return construct(r, type, parts, type->count);
}

static void store_place(Reader *r, Place place, Value value) {
    const Type *type = movable_type(r, place);
    value = cast_to(r, value, type);
    if (place.shape->is_plain) {
        emit_store(&r->b, place.pointer, value);
    } else if (type->kind == TYPE_SCALAR) {
        APPLY(r, OP_ATOMIC_STORE, place.pointer, value);
    } else if (is_transposed(place)) {
        store_place(r, transposed(r, place), APPLY(r, OP_TRANSPOSE, value));
    } else if (needs_loop(place)) {
        Value counter = emit_variable(&r->b, U32_TYPE, NO_VALUE, "i");
        Value index = begin_counted_loop(&r->b, counter, type->count);
        Place element = element_of(r, place, index);
        store_place(r, element, emit_index(&r->b, value, index));
        end_counted_loop(&r->b, counter, 1);
    } else {
        for (uint32_t i = 0; i < type->count; i++) {
            Place part = part_of(r, place, i);
            store_place(r, part, emit_part(&r->b, value, i));
        }
    }
}

// ---- Instructions

// How much of its path a load follows in memory. An input is a value, and an array among push
// constants has to be one before it can take a dynamic index.
static uint32_t steps_in_memory(Reader *r, const Entity *pointer) {
    if (pointer->root->input) return 0;
    if (storage_class_of(pointer->root) != SpvStorageClassPushConstant) return pointer->path_length;
    uint32_t steps = 0;
    while (steps < pointer->path_length &&
           constant_of(r->module, entity_of(r, pointer->path[steps])->value))
        steps++;
    return steps;
}

static Value load_through(Reader *r, Id id) {
    const Entity *pointer = pointer_of(r, id), *root = pointer->root;
    uint32_t step = steps_in_memory(r, pointer);
    Value value = root->input ? r->input_values[root->input - 1]
                              : load_place(r, follow_path(r, pointer, step));
    if (!has_value(value)) malformed(r, "input %%%u is used before it is named", root->id);
    for (; step < pointer->path_length; step++) value = part_at(r, value, pointer->path[step]);
    return value;
}

static bool is_point_size(Reader *r, const Entity *pointer) {
    const Entity *root = pointer->root;
    if (storage_class_of(root) != SpvStorageClassOutput) return false;
    bool is_member = root->pointee->members && pointer->path_length;
    Id id = is_member ? root->pointee->id : root->id;
    int32_t member = is_member ? (int32_t)constant_integer_of(r, pointer->path[0]) : WHOLE;
    return decoration_or(r, id, member, SpvDecorationBuiltIn, 0) == SpvBuiltInPointSize;
}

void store_through(Reader *r, Id id, Value value) {
    Place place = place_of(r, id);
    if (!(type_of_value(r, place.pointer)->access & ALBA_ACCESS_WRITE))
        malformed(r, "%%%u points to memory that is read-only", id);
    if (is_point_size(r, entity_of(r, id)) && !same_value(value, number_value(&r->b, F32_TYPE, 1)))
        unsupported(r, "in WebGPU, PointSize is always 1");
    store_place(r, place, value);
}

const Entity *handle_of(Reader *r, Id id) {
    if (entity_of(r, id)->kind != ENTITY_POINTER) return entity_of_kind(r, id, ENTITY_HANDLE);
    const Entity *pointer = pointer_of(r, id);
    if (storage_class_of(pointer->root) != SpvStorageClassUniformConstant || pointer->path_length)
        malformed(r, "%%%u is not an image or sampler", id);
    return pointer->root;
}

void define_handle(Reader *r, Value texture, Value sampler) {
    Entity *handle = define_entity(r, ENTITY_HANDLE);
    handle->value = texture;
    handle->sampler = sampler;
}

static void copy_handle(Reader *r) {
    const Entity *handle = handle_of(r, operand(r, 0));
    define_handle(r, handle->value, handle->sampler);
}

static void extend_pointer(Reader *r, uint32_t steps) {
    const Entity *base = pointer_of(r, operand(r, 0));
    uint32_t length = base->path_length + steps;
    if (length > base->root->pointee->depth) malformed(r, "it has too many indices");
    Id *path = ARENA_NEW(r->arena, Id, length + 1);
    for (uint32_t i = 0; i < base->path_length; i++) path[i] = base->path[i];
    for (uint32_t i = 0; i < steps; i++)
        path[base->path_length + i] = entity_of_kind(r, operand(r, 1 + i), ENTITY_VALUE)->id;

    Entity *pointer = define_entity(r, ENTITY_POINTER);
    pointer->root = base->root;
    pointer->path = path;
    pointer->path_length = length;
}

static void read_copy(Reader *r) {
    switch (entity_of(r, operand(r, 0))->kind) {
    case ENTITY_POINTER: extend_pointer(r, 0); break;
    case ENTITY_HANDLE: copy_handle(r); break;
    default: define(r, value_operand(r, 0));
    }
}

static void read_array_length(Reader *r) {
    Place block = place_of(r, operand(r, 0));
    if (!block.shape->positions) malformed(r, "it needs a pointer to a struct");
    define(r, APPLY(r, OP_ARRAY_LENGTH, part_of(r, block, operand(r, 1)).pointer));
}

bool read_memory_operation(Reader *r) {
    switch (r->now.opcode) {
    case SpvOpVariable: read_local_variable(r); break;
    case SpvOpAccessChain:
    case SpvOpInBoundsAccessChain: extend_pointer(r, r->now.count - 1); break;
    case SpvOpCopyObject: read_copy(r); break;
    case SpvOpLoad:
        if (is_handle_type(type_with_id(r, r->now.type)))
            copy_handle(r);
        else
            define(r, load_through(r, operand(r, 0)));
        break;
    case SpvOpStore: store_through(r, operand(r, 0), value_operand(r, 1)); break;
    case SpvOpCopyMemory: store_through(r, operand(r, 0), load_through(r, operand(r, 1))); break;
    case SpvOpArrayLength: read_array_length(r); break;
    default: return false;
    }
    return true;
}
