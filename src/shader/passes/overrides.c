#include "shader/passes/overrides.h"

#include <math.h>

#include "base/number.h"
#include "shader/ir/fold.h"

static const Inst *expression(const Overrides *overrides, uint32_t at) {
    return &overrides->source->override_code.insts.items[at];
}

// ---- Values from the caller

// Each override under its name and its id, by hash.
static HashIndex index_overrides(Arena *arena, const Module *source, const char **ids) {
    HashIndex index = {0};
    for (uint32_t i = 0; i < source->overrides.count; i++) {
        const Override *override = &source->overrides.items[i];
        ids[i] = override->id < 0 ? NULL : arena_format(arena, "%d", override->id);
        const char *keys[] = {override->name, ids[i]};
        for (int k = 0; k < 2 && keys[k]; k++) {
            Probe probe = index_probe(arena, &index, hash_bytes(keys[k], strlen(keys[k])));
            while (index_next(&probe)) continue;
            index_insert(&probe, i + 1);
        }
    }
    return index;
}

// WebGPU, "Converting to WGSL type": NULL where WebIDL's conversion would throw.
static const Constant *convert_given(Module *module, Scalar scalar, double value) {
    if (!isfinite(value)) return NULL;
    if (scalar == SCALAR_BOOL) return constant_integer(module, scalar, value != 0);
    if (is_float(scalar)) {
        const Constant *constant = constant_real(module, SCALAR_F32, value);
        if (scalar == SCALAR_F16 && fabs(constant->real) > HALF_MAX) return NULL;
        return isfinite(constant->real) ? constant_real(module, scalar, constant->real) : NULL;
    }
    value = trunc(value);
    bool fits = scalar == SCALAR_I32 ? value >= INT32_MIN && value <= INT32_MAX
                                     : value >= 0 && value <= UINT32_MAX;
    return fits ? constant_integer(module, scalar, (int64_t)value) : NULL;
}

static bool give_value(Overrides *overrides, const Override *override, double value) {
    Module *module = overrides->module;
    uint32_t at = value_index(override->value);
    const Type *type = expression(overrides, at)->type;
    overrides->values[at] = convert_given(module, type->scalar, value);
    if (overrides->values[at]) return true;
    return report_error(module->diagnostics, override->span,
                        "the value given for override '%s' (%s) cannot be represented as %s",
                        override->name, isfinite(value) ? format_double(value).text : "not finite",
                        type_name(module->arena, type));
}

bool overrides_begin(Overrides *overrides, Module *module, const Module *source,
                     const AlbaCompileOptions *options) {
    Arena *arena = module->arena;
    uint32_t count = source->override_code.insts.count;
    *overrides = (Overrides){module, source, ARENA_NEW(arena, const Constant *, count),
                             ARENA_NEW(arena, bool, count)};
    if (!options->override_count) return true;

    const char **ids = ARENA_NEW(arena, const char *, source->overrides.count);
    HashIndex index = index_overrides(arena, source, ids);
    for (uint32_t i = 0; i < options->override_count; i++) {
        const char *key = options->overrides[i].key;
        Probe probe = index_probe(arena, &index, hash_bytes(key, strlen(key)));
        uint32_t found;
        while ((found = index_next(&probe))) {
            const char *id = ids[found - 1];
            if (!strcmp(key, source->overrides.items[found - 1].name) || (id && !strcmp(key, id)))
                break;
        }
        if (!found)
            return report_error(module->diagnostics, (Span){0}, "there is no override '%s'", key);
        if (!give_value(overrides, &source->overrides.items[found - 1],
                        options->overrides[i].value))
            return false;
    }
    return true;
}

// ---- Evaluation. Chains can be as long as the source, so it keeps its own stack.

static const Constant *known_value(const Overrides *overrides, Value value) {
    return value_kind(value) == VALUE_OVERRIDE ? overrides->values[value_index(value)]
                                               : constant_of(overrides->source, value);
}

// What an expression reads: its operands, or an override's initialiser.
static const Value *inputs_of(const Overrides *overrides, const Inst *inst, uint32_t *count) {
    *count = inst->count;
    if (inst->op != OP_OVERRIDE) return operands_of(&overrides->source->override_code, inst);
    const Value *initial = &overrides->source->overrides.items[inst->literal].initial;
    *count = has_value(*initial);
    return initial;
}

// Queues the inputs that are still needed, first on top, and lowers `count` on a short circuit.
static bool await_inputs(Overrides *overrides, Op op, const Value *inputs, uint32_t *count) {
    if (op == OP_LOGICAL_AND || op == OP_LOGICAL_OR) {
        const Constant *left = known_value(overrides, inputs[0]);
        if (!left || left->integer == (op == OP_LOGICAL_OR)) *count = 1;
    }
    uint32_t before = overrides->pending.count;
    for (uint32_t i = *count; i--;)
        if (!known_value(overrides, inputs[i]))
            ARRAY_PUSH(overrides->module->arena, &overrides->pending, value_index(inputs[i]));
    return overrides->pending.count > before;
}

static const Constant *apply(Overrides *overrides, const Inst *inst, const Value *inputs,
                             uint32_t count) {
    Module *module = overrides->module;
    if (inst->op == OP_OVERRIDE && !count) {
        const Override *override = &overrides->source->overrides.items[inst->literal];
        report_error(module->diagnostics, override->span,
                     "override '%s' has no initialiser, so it must be given a value",
                     override->name);
        return NULL;
    }
    if (inst->op == OP_OVERRIDE || inst->op == OP_LOGICAL_AND || inst->op == OP_LOGICAL_OR)
        return known_value(overrides, inputs[count - 1]);

    const Constant **values = ARENA_NEW(module->arena, const Constant *, count);
    for (uint32_t i = 0; i < count; i++) values[i] = known_value(overrides, inputs[i]);
    return fold(&(Folder){module, module->diagnostics, inst_span(inst)},
                &(Operation){.op = inst->op,
                             .literal = inst->literal,
                             .result = inst->type,
                             .count = count,
                             .values = values});
}

const Constant *overrides_evaluate(Overrides *overrides, Value value) {
    if (value_kind(value) != VALUE_OVERRIDE) return known_value(overrides, value);
    overrides->mentioned[value_index(value)] = true;
    overrides->pending.count = 0;
    ARRAY_PUSH(overrides->module->arena, &overrides->pending, value_index(value));
    while (overrides->pending.count) {
        uint32_t at = ARRAY_LAST(&overrides->pending), count;
        if (!overrides->values[at]) {
            const Inst *inst = expression(overrides, at);
            const Value *inputs = inputs_of(overrides, inst, &count);
            if (await_inputs(overrides, inst->op, inputs, &count)) continue;
            overrides->values[at] = apply(overrides, inst, inputs, count);
            if (!overrides->values[at]) return NULL;
        }
        overrides->pending.count--;
    }
    return known_value(overrides, value);
}

bool overrides_end(Overrides *overrides) {
    for (uint32_t at = overrides->source->override_code.insts.count; at-- > 1;) {
        if (!overrides->mentioned[at]) continue;
        const Inst *inst = expression(overrides, at);
        if (inst->op == OP_OVERRIDE &&
            !overrides_evaluate(overrides, make_value(VALUE_OVERRIDE, at)))
            return false;
        uint32_t count;
        const Value *inputs = inputs_of(overrides, inst, &count);
        for (uint32_t i = 0; i < count; i++)
            if (value_kind(inputs[i]) == VALUE_OVERRIDE)
                overrides->mentioned[value_index(inputs[i])] = true;
    }
    return true;
}
