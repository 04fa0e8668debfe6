// Gives each resource its slot in the target, and gathers what the host must supply.
//
// A binding that the caller maps gets that slot. The others follow in the order of group and
// binding: HLSL keeps both numbers where it can, and MSL and GLSL count each class up from 0.
#include <stdlib.h>

#include "shader/write_c_like/writer.h"

#define HOST_VALUES_TYPE "_host_values"

static const char *const host_value_names[] = {
    [ALBA_HOST_BUFFER_SIZE] = "buffer_size",         [ALBA_HOST_TEXTURE_LEVELS] = "texture_levels",
    [ALBA_HOST_TEXTURE_SAMPLES] = "texture_samples", [ALBA_HOST_FIRST_VERTEX] = "first_vertex",
    [ALBA_HOST_FIRST_INSTANCE] = "first_instance",   [ALBA_HOST_WORKGROUPS_X] = "workgroups_x",
    [ALBA_HOST_WORKGROUPS_Y] = "workgroups_y",       [ALBA_HOST_WORKGROUPS_Z] = "workgroups_z",
};

static Resource *add_resource(CWriter *w, Value value, const char *name) {
    const Global *global = global_of(w->printer.module, value);
    Resource resource = {{global->group, global->binding, .name = name}, global->type, value};
    if (global_space(global) == SPACE_IMMEDIATE) {
        resource.binding.group = ALBA_EXTRA_GROUP;
        resource.binding.binding = ALBA_EXTRA_IMMEDIATES;
    }
    ARRAY_PUSH(w->printer.arena, &w->resources, resource);
    return &ARRAY_LAST(&w->resources);
}

// ---- GLSL's combined textures and samplers

static uint64_t pair_key(Value texture, Value sampler) {
    return (uint64_t)texture.bits << 32 | sampler.bits;
}

static void combine(CWriter *w, Value texture, Value sampler) {
    Printer *p = &w->printer;
    if (map_get(&w->sampled, pair_key(texture, sampler))) return;
    const char *name = p->global_names[value_index(texture)];
    if (has_value(sampler))
        name = name_global(&p->namer, JOIN(w, name, "_", p->global_names[value_index(sampler)]));
    Resource *resource = add_resource(w, texture, name);
    map_put(p->arena, &w->sampled, pair_key(texture, sampler), w->resources.count);
    if (!has_value(sampler)) return;

    const Global *global = global_of(p->module, sampler);
    resource->sampler = sampler;
    resource->binding.has_sampler = true;
    resource->binding.sampler_group = global->group;
    resource->binding.sampler_binding = global->binding;
    // Loads and queries can share this one, unless it compares.
    if (global->type->kind == TYPE_SAMPLER && !map_get(&w->sampled, pair_key(texture, NO_VALUE)))
        map_put(p->arena, &w->sampled, pair_key(texture, NO_VALUE), w->resources.count);
}

static void combine_calls(CWriter *w, bool with_sampler) {
    ARRAY_EACH(function, &w->printer.module->functions) {
        const Code *code = &(*function)->code;
        ARRAY_EACH(inst, &code->insts) {
            const Value *slots = operands_of(code, inst);
            if (op_has(inst->op, IS_TEXTURE) && has_value(slots[SLOT_SAMPLER]) == with_sampler)
                combine(w, slots[SLOT_TEXTURE], slots[SLOT_SAMPLER]);
        }
    }
}

const char *combined_name(CWriter *w, const Inst *inst) {
    const Value *slots = operands_of(w->printer.code, inst);
    uint32_t found = map_get(&w->sampled, pair_key(slots[SLOT_TEXTURE], slots[SLOT_SAMPLER]));
    return w->resources.items[found - 1].binding.name;
}

void collect_resources(CWriter *w) {
    const Printer *p = &w->printer;
    bool has_textures = false;
    for (uint32_t i = 0; i < p->module->globals.count; i++) {
        const Global *global = &p->module->globals.items[i];
        Space space = global_space(global);
        has_textures |= space == SPACE_HANDLE;
        if (space == SPACE_PRIVATE || space == SPACE_WORKGROUP) continue;
        if (space == SPACE_HANDLE && is_glsl(w)) continue;
        add_resource(w, make_value(VALUE_GLOBAL, i), p->global_names[i]);
        if (space != SPACE_HANDLE && (is_msl(w) || (is_glsl(w) && space == SPACE_STORAGE)))
            mark_laid_out(w, global->type->element);
    }
    if (!is_glsl(w) || !has_textures) return;
    combine_calls(w, true);
    combine_calls(w, false);
}

// ---- Host values

static const char *host_member(CWriter *w, uint32_t index) {
    const AlbaHostValue *value = &w->host_values.items[index];
    if (value->kind >= ALBA_HOST_FIRST_VERTEX) return value->kind_name;
    return formatted(&w->printer, "%s_%u_%u", value->kind_name, value->group, value->binding);
}

const char *host_value(CWriter *w, AlbaHostValueKind kind, Value value) {
    Printer *p = &w->printer;
    if (!w->host_name) w->host_name = name_global(&p->namer, "host");
    uint64_t key = (uint64_t)value.bits << 32 | kind;
    if (!map_get(&w->host_value_index, key)) {
        AlbaHostValue added = {kind, host_value_names[kind]};
        if (has_value(value)) {
            added.group = global_of(p->module, value)->group;
            added.binding = global_of(p->module, value)->binding;
        }
        ARRAY_PUSH(p->arena, &w->host_values, added);
        map_put(p->arena, &w->host_value_index, key, w->host_values.count);
    }
    return JOIN(w, w->host_name, ".", host_member(w, map_get(&w->host_value_index, key) - 1));
}

static void declare_host_values(CWriter *w) {
    static const Type uniform_pointer = {.kind = TYPE_POINTER, .space = SPACE_UNIFORM};
    Printer *p = &w->printer;
    Suspended suspended = begin_declaration(p);
    print_line(p, "struct " HOST_VALUES_TYPE " {");
    for (uint32_t i = 0; i < w->host_values.count; i++)
        print_line(p, "    uint %s;", host_member(w, i));
    print_line(p, "};");
    end_declaration(p, suspended);
    Resource resource = {{ALBA_EXTRA_GROUP, ALBA_EXTRA_HOST_VALUES, .name = w->host_name},
                         &uniform_pointer};
    ARRAY_PUSH(p->arena, &w->resources, resource);
}

const char *contents_name(CWriter *w, const Resource *buffer) {
    return has_value(buffer->global) ? spelling_of(&w->printer, buffer->type->element)
                                     : HOST_VALUES_TYPE;
}

// ---- Slots

static int compare_resources(const void *left, const void *right) {
    const AlbaTargetBinding *a = left, *b = right;
    const uint32_t x[] = {a->group, a->binding, a->has_sampler, a->sampler_group,
                          a->sampler_binding};
    const uint32_t y[] = {b->group, b->binding, b->has_sampler, b->sampler_group,
                          b->sampler_binding};
    for (size_t i = 0; i < COUNT_OF(x); i++)
        if (x[i] != y[i]) return x[i] < y[i] ? -1 : 1;
    return 0;
}

enum { MAX_CLASSES = 4 };

typedef struct {
    Map taken[MAX_CLASSES];  // by group and slot
    uint32_t next[MAX_CLASSES];
} Slots;

static bool take_slot(CWriter *w, Slots *slots, Resource *resource, uint32_t group, uint32_t slot) {
    SlotClass class = w->dialect->slot_class(resource->type);
    uint64_t key = (uint64_t)(is_hlsl(w) ? group : 0) << 32 | slot;
    if (map_get(&slots->taken[class.index], key)) return false;
    map_put(w->printer.arena, &slots->taken[class.index], key, 1);
    resource->binding.slot_class = class.name;
    resource->binding.target_group = (uint32_t)(key >> 32);
    resource->binding.target_binding = slot;
    if (class.count && slot >= class.count)
        target_lacks(w, arena_format(w->printer.arena, "%s %u, for '%s': the last is %u",
                                     class.name, slot, resource->binding.name, class.count - 1));
    return true;
}

static void apply_binding_map(CWriter *w, Slots *slots) {
    const AlbaCompileOptions *options = w->compilation->options;
    Map rows = {0};
    for (uint32_t i = options->binding_map_count; i--;) {
        const AlbaBindingMap *row = &options->binding_map[i];
        map_put(w->printer.arena, &rows, (uint64_t)row->group << 32 | row->binding, i + 1);
    }
    for (uint32_t i = 0; i < w->resources.count; i++) {
        Resource *resource = &w->resources.items[i];
        const AlbaTargetBinding *binding = &resource->binding;
        uint32_t found = map_get(&rows, (uint64_t)binding->group << 32 | binding->binding);
        if (!found || (i && same_value(resource[-1].global, resource->global))) continue;
        const AlbaBindingMap *row = &options->binding_map[found - 1];
        if (!take_slot(w, slots, resource, row->target_group, row->target_binding))
            report_error(w->printer.module->diagnostics, (Span){0},
                         "the binding map gives '%s' slot %u, which another resource has",
                         binding->name, row->target_binding);
    }
}

void place_resources(CWriter *w) {
    if (w->host_values.count) declare_host_values(w);
    if (!w->resources.count) return;
    qsort(w->resources.items, w->resources.count, sizeof(Resource), compare_resources);
    Slots slots = {0};
    apply_binding_map(w, &slots);
    ARRAY_EACH(resource, &w->resources) {
        const AlbaTargetBinding *binding = &resource->binding;
        if (binding->slot_class) continue;
        bool keeps_numbers = is_hlsl(w) && binding->group != ALBA_EXTRA_GROUP;
        if (keeps_numbers && take_slot(w, &slots, resource, binding->group, binding->binding))
            continue;
        uint32_t *next = &slots.next[w->dialect->slot_class(resource->type).index];
        while (!take_slot(w, &slots, resource, 0, *next)) ++*next;
    }
}

void report_resources(const CWriter *w) {
    Arena *arena = w->compilation->output_arena;
    AlbaOutput *output = w->compilation->output;
    AlbaTargetBinding *bindings = ARENA_NEW(arena, AlbaTargetBinding, w->resources.count);
    for (uint32_t i = 0; i < w->resources.count; i++) {
        bindings[i] = w->resources.items[i].binding;
        bindings[i].name = arena_string(arena, bindings[i].name, strlen(bindings[i].name));
    }
    output->bindings = bindings;
    output->binding_count = w->resources.count;
    output->host_values =
        arena_copy(arena, w->host_values.items, w->host_values.count * sizeof(AlbaHostValue));
    output->host_value_count = w->host_values.count;
}
