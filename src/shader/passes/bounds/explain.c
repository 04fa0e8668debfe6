// One note for each dynamic access of the source. The optimiser may copy an access, make its index
// constant or remove it, so they are listed first; the copies then report in, and the worst counts.
#include <inttypes.h>
#include <stdlib.h>

#include "shader/passes/bounds/bounds.h"

typedef struct {
    uint32_t source, order;
    const char *space;
    uint32_t length;  // of what is indexed; 0 when sized at run time
    bool is_matrix, is_texture, survives;
    AlbaBoundsVerdict verdict;
    Range index;
} Access;

struct Explanations {
    ARRAY(Access) accesses;
    Map by_place;  // plus one
};

// In `a[i][j]` both accesses start at one place, so they are told apart by how many arrays are
// left to index, which widening an array's scalars to vectors does not change.
static uint64_t place_of(const Inst *inst, const Type *base) {
    const Type *type = base ? store_type(base) : BOOL_TYPE;
    uint32_t detail = type->kind;
    for (; type->kind == TYPE_ARRAY; type = type->element) detail += 16;
    detail += type->kind == TYPE_STRUCT ? type->depth << 12 : 0;
    return (uint64_t)inst->source << 32 | detail << 8 | inst->op;
}

static const Type *base_type(const Module *module, const Code *code, const Inst *inst,
                             const Value *operands) {
    return op_has(inst->op, IS_TEXTURE) ? NULL : value_type(module, code, operands[0]);
}

static bool is_dynamic_access(const Module *module, const Code *code, const Inst *inst) {
    const Value *operands = operands_of(code, inst);
    if (inst->op != OP_INDEX)
        return op_accesses_matrix(inst->op) || is_texel_access(inst, operands);
    return !is_constant_in_bounds(module, value_type(module, code, operands[0]), operands[1]);
}

static void add_access(Arena *arena, Explanations *list, const Inst *inst, const Type *base) {
    if (map_get(&list->by_place, place_of(inst, base))) return;
    Access access = {inst->source,
                     list->accesses.count,
                     "texture",
                     .is_texture = !base,
                     .is_matrix = op_accesses_matrix(inst->op),
                     .index = EMPTY_RANGE};
    if (base) {
        access.space = base->kind == TYPE_POINTER ? space_name(base->space) : "value";
        access.length = store_type(base)->count;
    }
    ARRAY_PUSH(arena, &list->accesses, access);
    map_put(arena, &list->by_place, place_of(inst, base), list->accesses.count);
}

Explanations *list_dynamic_accesses(const Module *module) {
    Explanations *list = ARENA_NEW(module->arena, Explanations, 1);
    ARRAY_EACH(function, &module->functions) {
        const Code *code = &(*function)->code;
        ARRAY_EACH(inst, &code->insts) {
            if (!is_dynamic_access(module, code, inst)) continue;
            add_access(module->arena, list, inst,
                       base_type(module, code, inst, operands_of(code, inst)));
        }
    }
    return list;
}

void explain(const Guard *guard, AlbaBoundsVerdict verdict, Range index) {
    const Explanations *list = guard->compilation->explanations;
    if (!list) return;
    const Rewriter *rw = &guard->rw;
    const Type *base = base_type(rw->out.module, rw->out.code, rw->inst, rw->operands);
    uint32_t found = map_get(&list->by_place, place_of(rw->inst, base));
    if (!found) return;
    Access *access = &list->accesses.items[found - 1];
    if (access->survives && verdict < access->verdict) return;
    if (base && store_type(base)->count != access->length) {
        int64_t width = store_type(base)->element->count;
        index = (Range){index.low * width, index.high * width + width - 1};
    }
    access->index = access->verdict == verdict ? range_union(access->index, index) : index;
    access->verdict = verdict;
    access->survives = true;
}

static const char *describe_range(Arena *arena, const Access *access) {
    Range index = access->index;
    const char *subject = access->is_matrix ? "the matrix covers elements" : "the index is in";
    if (index.high - index.low >= UINT32_MAX)
        return access->is_matrix ? "nothing bounds the offset or the stride"
                                 : "nothing bounds the index";
    return arena_format(arena, "%s %" PRId64 "..%" PRId64, subject, index.low, index.high);
}

static const char *reason_for(Arena *arena, const Access *access, bool checks_are_off) {
    if (!access->survives) return "the optimiser resolved or removed the access";
    if (access->verdict == ALBA_BOUNDS_OMITTED)
        return checks_are_off ? "bounds checks are off" : "the device checks it";
    bool is_proven = access->verdict == ALBA_BOUNDS_PROVEN;
    if (access->is_texture)
        return is_proven ? "every texture has this texel" : "the size is known only at run time";
    if (!access->length && is_proven) return "it stays below arrayLength";
    const char *range = describe_range(arena, access);
    if (!access->length)
        return arena_format(arena, "%s, and no guard keeps it below arrayLength", range);
    return arena_format(arena, "%s, %s the length is %u", range, is_proven ? "and" : "but",
                        access->length);
}

static int by_source(const void *left, const void *right) {
    const Access *a = left, *b = right;
    if (a->source != b->source) return a->source < b->source ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

void write_explanations(const Compilation *compilation) {
    const Explanations *list = compilation->explanations;
    if (!list || !list->accesses.count) return;
    uint32_t count = list->accesses.count;
    qsort(list->accesses.items, count, sizeof(Access), by_source);
    AlbaBoundsNote *notes = ARENA_NEW(compilation->output_arena, AlbaBoundsNote, count);
    for (uint32_t i = 0; i < count; i++) {
        const Access *access = &list->accesses.items[i];
        notes[i] = (AlbaBoundsNote){
            {access->source, 1},
            access->space,
            access->verdict,
            reason_for(compilation->output_arena, access, compilation->options->disable_bounds)};
    }
    compilation->output->bounds = notes;
    compilation->output->bounds_count = count;
}
