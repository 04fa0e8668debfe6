// A GPU moves 16 bytes of workgroup memory about as fast as 4, but a driver cannot join scalar
// accesses unless it knows their alignment. The range analysis does. So an array of scalars that is
// mostly used four at a time becomes an array of vectors: each aligned run of four loads becomes
// one load where the first was, and four stores become one where the last was.
#include "shader/ir/builder.h"
#include "shader/passes/optimiser/optimiser.h"
#include "shader/passes/ranges/ranges.h"

enum { WIDTH = 4 };

// A value as `base + offset`, wrapping. Equal bases are equal numbers; base 0 is zero.
typedef struct {
    uint32_t base, offset;
} Sum;

typedef struct {
    uint32_t members[WIDTH];  // the load or store of each lane
    Value vector;             // once loaded
    Value values[WIDTH];      // to store
} Group;

// About one global.
typedef struct {
    bool is_candidate;
    uint32_t accesses, grouped;
    // Accesses may pair up only within an epoch, which ends at whatever they cannot be moved
    // across.
    uint32_t epoch, block, ended_before, stored_base;
    Op last_op;
} Tile;

// About one function.
typedef struct {
    ARRAY(Group) groups;
    uint32_t *group_of;  // by instruction, plus one
} Plan;

typedef struct {
    Module *module;
    Tile *tiles;
    bool *is_fence;  // by function: a call of it may touch workgroup memory or wait for others
    uint32_t epochs, fences;
    // For the function in hand.
    const Code *code;
    Findings findings;
    Plan *plan;
    Sum *sums;
    Map bases, accesses;
} Widener;

// ---- Candidates

static bool has_scalar_rows(const Type *type) {
    bool is_nested = false;
    for (; type->kind == TYPE_ARRAY && type->element->kind == TYPE_ARRAY; type = type->element)
        is_nested = true;
    return type->kind == TYPE_ARRAY && type->element->kind == TYPE_SCALAR &&
           type->scalar != SCALAR_BOOL && type->count >= WIDTH &&
           (!is_nested || type->count % WIDTH == 0);
}

static Tile *tile_behind(const Widener *w, const Code *code, Value pointer) {
    Value root = pointer_root(code, pointer);
    Tile *tile = value_kind(root) == VALUE_GLOBAL ? &w->tiles[value_index(root)] : NULL;
    return tile && tile->is_candidate ? tile : NULL;
}

static bool is_scalar_access(const Module *module, const Code *code, const Inst *inst) {
    return (inst->op == OP_LOAD || inst->op == OP_STORE) &&
           value_type(module, code, operands_of(code, inst)[0])->element->kind == TYPE_SCALAR;
}

// Any other use of a pointer into the array needs the array's type as it is.
static bool find_candidates(Widener *w) {
    const Module *module = w->module;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = &module->globals.items[i];
        w->tiles[i].is_candidate =
            global_space(global) == SPACE_WORKGROUP && has_scalar_rows(global->type->element);
    }
    ARRAY_EACH(function, &module->functions) {
        const Code *code = &(*function)->code;
        ARRAY_EACH(inst, &code->insts) {
            if (!inst->count || inst->op == OP_INDEX || is_scalar_access(module, code, inst))
                continue;
            Tile *tile = tile_behind(w, code, operands_of(code, inst)[0]);
            if (tile) tile->is_candidate = false;
        }
    }
    for (uint32_t i = 0; i < module->globals.count; i++)
        if (w->tiles[i].is_candidate) return true;
    return false;
}

// ---- Addresses

// Numbers each distinct pair. The even ids leave the odd ones to stand for values.
static uint32_t pair_id(Widener *w, uint32_t a, uint32_t b) {
    uint64_t key = (uint64_t)a << 32 | b;
    if (!map_get(&w->bases, key)) map_put(w->module->arena, &w->bases, key, 2 * w->bases.count + 2);
    return map_get(&w->bases, key);
}

static uint32_t combine(Widener *w, Op op, uint32_t a, uint32_t b) {
    return pair_id(w, pair_id(w, a, b), op);
}

static Sum sum_of(const Widener *w, Value value) {
    const Constant *constant = constant_of(w->module, value);
    if (constant && constant->type->kind == TYPE_SCALAR)
        return (Sum){0, (uint32_t)constant->integer};
    return is_inst(value) ? w->sums[value_index(value)] : (Sum){2 * value.bits + 1};
}

static Sum scaled(Widener *w, Sum sum, uint32_t factor) {
    return (Sum){sum.base ? combine(w, OP_MULTIPLY, sum.base, factor) : 0, sum.offset * factor};
}

static Sum split(Widener *w, uint32_t at) {
    const Inst *inst = &w->code->insts.items[at];
    const Value *operands = operands_of(w->code, inst);
    Sum opaque = {2 * inst_value(at).bits + 1};
    if (inst->op != OP_INDEX && inst->type != U32_TYPE && inst->type != I32_TYPE) return opaque;
    if (inst->op == OP_CONVERT && is_integer(value_type(w->module, w->code, operands[0])->scalar))
        return sum_of(w, operands[0]);
    if (inst->op != OP_INDEX && !op_is_binary(inst->op)) return opaque;

    Sum a = sum_of(w, operands[0]), b = sum_of(w, operands[1]);
    if (inst->op == OP_INDEX && inst->type->kind == TYPE_POINTER)
        return (Sum){combine(w, OP_INDEX, pair_id(w, a.base, a.offset), b.base), b.offset};
    if (inst->op == OP_SUBTRACT) b = scaled(w, b, UINT32_MAX);
    if (inst->op == OP_ADD || inst->op == OP_SUBTRACT) {
        uint32_t base = a.base && b.base ? combine(w, OP_ADD, a.base, b.base) : a.base | b.base;
        return (Sum){base, a.offset + b.offset};
    }
    if (inst->op == OP_MULTIPLY && (!a.base || !b.base))
        return a.base ? scaled(w, a, b.offset) : scaled(w, b, a.offset);
    if (inst->op == OP_SHIFT_LEFT && !b.base) return scaled(w, a, 1u << b.offset % 32);
    return opaque;
}

// ---- Grouping

static const Inst *pointer_of(const Code *code, uint32_t access) {
    return inst_of(code, operands_of(code, &code->insts.items[access])[0]);
}

static uint64_t access_key(uint32_t place, uint32_t offset) {
    return (uint64_t)place << 32 | offset;
}

// Forms a group if the access at `place` and `first` is aligned and the next three are there too.
static void try_group(Widener *w, Tile *tile, uint32_t place, uint32_t first) {
    Group group = {0};
    for (uint32_t lane = 0; lane < WIDTH; lane++) {
        group.members[lane] = map_get(&w->accesses, access_key(place, first + lane));
        if (!group.members[lane] || w->plan->group_of[group.members[lane]]) return;
    }
    const Inst *pointer = pointer_of(w->code, group.members[0]);
    if (w->findings.operands[pointer->first + 1].zeros < 2) return;
    ARRAY_PUSH(w->module->arena, &w->plan->groups, group);
    for (uint32_t lane = 0; lane < WIDTH; lane++)
        w->plan->group_of[group.members[lane]] = w->plan->groups.count;
    tile->grouped += WIDTH;
}

// Loads may pass loads. A store may pass only stores that are known to go elsewhere.
static void add_access(Widener *w, Tile *tile, uint32_t at, uint32_t block) {
    const Inst *inst = &w->code->insts.items[at];
    Sum address = sum_of(w, operands_of(w->code, inst)[0]);
    uint32_t place = pair_id(w, tile->epoch, address.base);
    bool continues =
        tile->block == block && tile->ended_before == w->fences && tile->last_op == inst->op;
    if (inst->op == OP_STORE)
        continues &= tile->stored_base == address.base &&
                     !map_get(&w->accesses, access_key(place, address.offset));
    if (!continues) {
        *tile = (Tile){true,  tile->accesses, tile->grouped, ++w->epochs,
                       block, w->fences,      address.base,  inst->op};
        place = pair_id(w, tile->epoch, address.base);
    }
    tile->accesses++;
    map_put(w->module->arena, &w->accesses, access_key(place, address.offset), at);
    for (uint32_t lane = 0; lane < WIDTH; lane++) try_group(w, tile, place, address.offset - lane);
}

// Returns whether the function is a fence to its callers.
static bool plan_function(Widener *w) {
    const Code *code = w->code;
    Arena *arena = w->module->arena;
    w->plan->group_of = ARENA_NEW(arena, uint32_t, code->insts.count);
    w->sums = ARENA_NEW(arena, Sum, code->insts.count);
    w->fences++;
    bool is_fence = false;
    U32Array blocks = {0};
    ARRAY_PUSH(arena, &blocks, 0);
    EACH_INST(at, code) {
        const Inst *inst = &code->insts.items[at];
        w->sums[at] = split(w, at);
        blocks.count -= op_has(inst->op, CLOSES);
        if (op_has(inst->op, OPENS)) ARRAY_PUSH(arena, &blocks, at);

        bool orders = inst->op == OP_CALL ? w->is_fence[inst->literal]
                                          : op_has(inst->op, IS_BARRIER | IS_ATOMIC | IS_SUBGROUP);
        w->fences += orders || op_has(inst->op, JUMPS);
        Tile *tile = is_scalar_access(w->module, code, inst)
                         ? tile_behind(w, code, operands_of(code, inst)[0])
                         : NULL;
        if (tile) add_access(w, tile, at, ARRAY_LAST(&blocks));
        is_fence |= orders || tile;
    }
    arena_release(arena, w->sums, code->insts.count * sizeof *w->sums);
    return is_fence;
}

// ---- Rewriting

static const Type *widened(Module *module, const Type *array) {
    if (array->element->kind == TYPE_ARRAY)
        return type_array(module, widened(module, array->element), array->count);
    return type_array(module, type_vector(array->scalar, WIDTH),
                      (array->count + WIDTH - 1) / WIDTH);
}

// `row[i]` becomes `row[i >> 2][i & 3]`. The second index cannot stray, so it has no place to
// report.
static Value index_tile(Rewriter *rw) {
    Builder *out = &rw->out;
    if (rw->inst->type->element->kind != TYPE_SCALAR)
        return emit_index(out, rw->operands[0], rw->operands[1]);
    const Constant *constant = constant_of(out->module, rw->operands[1]);
    Value index = constant ? NO_VALUE : emit_convert(out, rw->operands[1], SCALAR_U32);
    Value vector =
        emit_index(out, rw->operands[0],
                   constant ? u32_value(out, (uint32_t)constant->integer / WIDTH)
                            : emit_binary(out, OP_SHIFT_RIGHT, index, u32_value(out, 2)));
    out->source = 0;
    return emit_index(out, vector,
                      constant ? u32_value(out, (uint32_t)constant->integer % WIDTH)
                               : emit_binary(out, OP_AND, index, u32_value(out, WIDTH - 1)));
}

static void rewrite_member(Rewriter *rw, Group *group) {
    Builder *out = &rw->out;
    uint32_t lane = 0, last = 0;
    for (uint32_t i = 0; i < WIDTH; i++) {
        if (group->members[i] == rw->at) lane = i;
        last = MAX(last, group->members[i]);
    }
    Value vector = operands_of(out->code, inst_of(out->code, rw->operands[0]))[0];
    if (rw->inst->op == OP_LOAD) {
        if (!has_value(group->vector)) group->vector = emit_load(out, vector);
        rewrite_replace(rw, emit_swizzle(out, group->vector, lane, 1));
        return;
    }
    group->values[lane] = rw->operands[1];
    if (rw->at == last)
        emit_store(out, vector,
                   emit(out, OP_CONSTRUCT, type_of(out, vector)->element, group->values, WIDTH));
}

static void rewrite_function(Widener *w, Function *function, const Plan *plan) {
    Rewriter rw = rewrite_begin(w->module, function);
    while (rewrite_next(&rw)) {
        uint32_t group = plan->group_of[rw.at];
        bool is_widened =
            (group || rw.inst->op == OP_INDEX) && tile_behind(w, rw.out.code, rw.operands[0]);
        if (!is_widened)
            rewrite_keep(&rw);
        else if (group)
            rewrite_member(&rw, &plan->groups.items[group - 1]);
        else
            rewrite_replace(&rw, index_tile(&rw));
    }
}

// The accesses that stay single get a little dearer, so most must gain.
static bool choose_tiles(Widener *w) {
    bool any = false;
    for (uint32_t i = 0; i < w->module->globals.count; i++) {
        Tile *tile = &w->tiles[i];
        tile->is_candidate &= tile->grouped && 2 * tile->grouped >= tile->accesses;
        if (!tile->is_candidate) continue;
        const Type **type = &w->module->globals.items[i].type;
        *type = type_pointer_like(w->module, *type, widened(w->module, (*type)->element));
        any = true;
    }
    return any;
}

void widen_workgroup_accesses(const Compilation *compilation) {
    Module *module = compilation->module;
    Arena *arena = module->arena;
    uint32_t count = module->functions.count;
    Widener w = {module, ARENA_NEW(arena, Tile, module->globals.count),
                 ARENA_NEW(arena, bool, count)};
    if (!find_candidates(&w)) return;

    Findings *findings = find_ranges(compilation);
    Plan *plans = ARENA_NEW(arena, Plan, count);
    for (uint32_t i = 0; i < count; i++) {
        w.code = &module->functions.items[i]->code;
        w.findings = findings[i];
        w.plan = &plans[i];
        w.is_fence[i] = plan_function(&w);
        release_findings(arena, findings[i], w.code);
    }
    if (!choose_tiles(&w)) return;
    for (uint32_t i = 0; i < count; i++)
        rewrite_function(&w, module->functions.items[i], &plans[i]);
    remove_dead_code(module);
}
