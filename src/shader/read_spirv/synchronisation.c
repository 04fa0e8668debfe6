// Atomics and barriers. WGSL's atomics are relaxed, and its barriers all wait for the workgroup.
#include "shader/read_spirv/reader.h"

enum {
    ORDERING = SpvMemorySemanticsAcquireMask | SpvMemorySemanticsReleaseMask |
               SpvMemorySemanticsAcquireReleaseMask | SpvMemorySemanticsSequentiallyConsistentMask,
    ATOMIC_SEMANTICS = 2,
    ATOMIC_VALUE = 3,
};

// WGSL's exchange may fail for no reason, so it is repeated until it has one.
static Value compare_exchange(Reader *r, Value pointer, const Type *type) {
    Builder *b = &r->b;
    Value value = cast_to(r, value_operand(r, ATOMIC_VALUE + 1), type);
    Value expected = cast_to(r, value_operand(r, ATOMIC_VALUE + 2), type);
    Value found = temporary(r, type, NO_VALUE);
    emit_plain(b, OP_LOOP);
    Value outcome = APPLY(r, OP_ATOMIC_COMPARE_EXCHANGE_WEAK, pointer, expected, value);
    emit_store(b, found, emit_member(b, outcome, 0));
    emit_plain(b, OP_CONTINUING);
    Value differs = APPLY(r, OP_NOT_EQUAL, emit_load(b, found), expected);
    EMIT(b, OP_END_LOOP, NULL, APPLY(r, OP_OR, emit_member(b, outcome, 1), differs));
    return emit_load(b, found);
}

// For a minimum or maximum by the sign that the atomic's type does not have.
static Value keep_extreme(Reader *r, Op op, Value pointer, Value value, Scalar sign) {
    Builder *b = &r->b;
    const Type *type = type_of_value(r, value);
    Value found = temporary(r, type, APPLY(r, OP_ATOMIC_LOAD, pointer));
    emit_plain(b, OP_LOOP);
    Value expected = emit_load(b, found);
    Value extreme = cast_to(r, APPLY(r, op, cast(r, expected, sign), cast(r, value, sign)), type);
    Value outcome = APPLY(r, OP_ATOMIC_COMPARE_EXCHANGE_WEAK, pointer, expected, extreme);
    emit_store(b, found, emit_member(b, outcome, 0));
    emit_plain(b, OP_CONTINUING);
    EMIT(b, OP_END_LOOP, NULL, emit_member(b, outcome, 1));
    return emit_load(b, found);
}

static Value modify(Reader *r, Value pointer, const Type *type) {
    uint32_t opcode = r->now.opcode;
    Value one = number_value(&r->b, type, 1);
    if (opcode == SpvOpAtomicIIncrement) return APPLY(r, OP_ATOMIC_ADD, pointer, one);
    if (opcode == SpvOpAtomicIDecrement) return APPLY(r, OP_ATOMIC_SUB, pointer, one);
    if (opcode == SpvOpAtomicCompareExchange) return compare_exchange(r, pointer, type);

    Op op = find_op(r, OPCODE_CORE, opcode, 0);
    if (!op) unsupported_instruction(r);
    Value value = cast_to(r, value_operand(r, ATOMIC_VALUE), type);
    Scalar sign = scalar_for(r, op, opcode, type->scalar);
    if (sign == type->scalar) return APPLY(r, op, pointer, value);
    return keep_extreme(r, op == OP_ATOMIC_MIN ? OP_MIN : OP_MAX, pointer, value, sign);
}

static void read_atomic(Reader *r) {
    if (constant_integer_of(r, operand(r, ATOMIC_SEMANTICS)) & ORDERING)
        unsupported(r, "WGSL's atomics are relaxed, and order no other access");
    Place place = place_of(r, operand(r, 0));
    if (r->now.opcode == SpvOpAtomicLoad) {
        define(r, load_place(r, place));
        return;
    }
    if (place.shape->stored->kind != TYPE_ATOMIC)
        unsupported(r, "WGSL's atomics are integers in workgroup memory or a writable buffer");
    Value old = modify(r, place.pointer, place.shape->value);
    if (r->now.result) define(r, old);
}

// ---- Barriers

static bool is_constant_step(const Code *code, const Inst *inst) {
    return is_access_step(inst) &&
           (inst->op == OP_MEMBER || value_kind(operands_of(code, inst)[1]) == VALUE_CONSTANT);
}

// Whether a barrier means the same before this instruction as after it.
static bool is_local(const Reader *r, const Inst *inst) {
    if (inst->op != OP_LOAD && inst->op != OP_STORE) return op_is_pure(inst->op);
    return type_of_value(r, operands_of(r->b.code, inst)[0])->space == SPACE_FUNCTION;
}

// A vector's component has no address in WGSL, so there the last step loads the whole vector.
static void make_uniform(Reader *r, Inst *load) {
    Inst *step = load - 1;
    const Value *operands = operands_of(r->b.code, step);
    const Type *whole = step->op == OP_INDEX ? type_of_value(r, operands[0])->element : NULL;
    if (!whole || whole->kind != TYPE_VECTOR) {
        load->op = OP_WORKGROUP_UNIFORM_LOAD;
        return;
    }
    load->op = OP_SWIZZLE;
    load->literal = (uint32_t)constant_of(r->module, operands[1])->integer;
    *step =
        (Inst){.op = OP_WORKGROUP_UNIFORM_LOAD, .count = 1, .first = step->first, .type = whole};
}

// A load from a fixed address between two barriers is `workgroupUniformLoad`, whose result WGSL
// knows to be uniform. Called in place of the second barrier.
static bool join_uniform_load(Reader *r) {
    Code *code = r->b.code;
    Inst *load = &ARRAY_LAST(&code->insts);
    while (load > code->insts.items && is_local(r, load)) load--;
    if (load->op != OP_LOAD && load->op != OP_ATOMIC_LOAD) return false;
    if (type_of_value(r, operands_of(code, load)[0])->space != SPACE_WORKGROUP) return false;
    Inst *before = load - 1;
    while (is_constant_step(code, before)) before--;
    if (before->op != OP_WORKGROUP_BARRIER ||
        is_inst(pointer_root(code, operands_of(code, load)[0])))
        return false;
    before->op = OP_NONE;
    make_uniform(r, load);
    return true;
}

static bool is_barrier(uint32_t opcode) {
    return opcode == SpvOpControlBarrier || opcode == SpvOpMemoryBarrier;
}

// GLSL writes `memoryBarrierBuffer(); barrier();` for one of WGSL's, in either order. So a control
// barrier is read together with the memory barriers next to it.
static uint32_t read_barrier_run(Reader *r) {
    Instruction last = r->now;
    uint32_t semantics = 0;
    bool waits = false;
    for (; is_barrier(r->now.opcode) || is_debug_instruction(r); seek(r, last.next)) {
        if (r->now.opcode == SpvOpMemoryBarrier) semantics |= constant_integer_of(r, operand(r, 1));
        if (r->now.opcode == SpvOpControlBarrier) {
            if (waits) break;
            if (constant_integer_of(r, operand(r, 0)) != SpvScopeWorkgroup)
                unsupported(r, "WGSL's barriers wait for the whole workgroup");
            semantics |= constant_integer_of(r, operand(r, 2));
            waits = true;
        }
        last = r->now;
    }
    r->now = last;
    if (!waits) unsupported(r, "WGSL has a memory barrier only next to a control barrier");
    return semantics;
}

static void read_barriers(Reader *r) {
    uint32_t semantics = read_barrier_run(r);
    bool storage = semantics & SpvMemorySemanticsUniformMemoryMask;
    bool textures = semantics & SpvMemorySemanticsImageMemoryMask;
    bool workgroup = semantics & SpvMemorySemanticsWorkgroupMemoryMask || (!storage && !textures);
    if (workgroup && !join_uniform_load(r)) emit_plain(&r->b, OP_WORKGROUP_BARRIER);
    if (storage) emit_plain(&r->b, OP_STORAGE_BARRIER);
    if (textures) emit_plain(&r->b, OP_TEXTURE_BARRIER);
}

bool read_synchronisation(Reader *r) {
    uint32_t opcode = r->now.opcode;
    if (is_barrier(opcode))
        read_barriers(r);
    else if (opcode >= SpvOpAtomicLoad && opcode <= SpvOpAtomicXor)
        read_atomic(r);
    else
        return false;
    return true;
}
