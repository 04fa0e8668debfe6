// The table of resources: the layout's entries, the stages' bindings, and what emulation adds.
#include <stdlib.h>

#include "shader/ir/attributes.h"
#include "shader/link/linker.h"
#include "shader/names/namer.h"

static uint64_t place_key(uint32_t group, uint32_t binding) {
    return (uint64_t)group << 32 | binding;
}

static int compare_placements(const void *left, const void *right) {
    const AlbaTargetBinding *a = left, *b = right;
    uint64_t x = place_key(a->group, a->binding), y = place_key(b->group, b->binding);
    if (x == y && a->has_sampler != b->has_sampler) return b->has_sampler - a->has_sampler;
    if (x == y) {
        x = place_key(a->sampler_group, a->sampler_binding);
        y = place_key(b->sampler_group, b->sampler_binding);
    }
    return (x > y) - (x < y);
}

static const Placement *search(const Interface *linked, AlbaTargetBinding key) {
    if (!linked->placements.count) return NULL;
    return bsearch(&key, linked->placements.items, linked->placements.count, sizeof(Placement),
                   compare_placements);
}

const Placement *find_placement(const Interface *linked, uint32_t group, uint32_t binding) {
    return search(linked, (AlbaTargetBinding){group, binding});
}

const Placement *find_pair(const Interface *linked, const Placement *texture,
                           const Placement *sampler) {
    return search(linked,
                  (AlbaTargetBinding){texture->binding.group, texture->binding.binding,
                                      .has_sampler = true, .sampler_group = sampler->binding.group,
                                      .sampler_binding = sampler->binding.binding});
}

// Any pair will do, unless it compares.
const Placement *find_unsampled(const Interface *linked, const Placement *texture) {
    const Placement *found = texture;
    for (const Placement *pair = texture;
         pair > linked->placements.items && (--pair)->binding.has_sampler;)
        if (!pair->compares) found = pair;
    return found;
}

// ---- Gathering

typedef struct {
    Linker *linker;
    Map index;  // from a group and binding to its placement, counted from 1
} Table;

static Placement *find_gathered(const Table *table, uint32_t group, uint32_t binding) {
    uint32_t found = map_get(&table->index, place_key(group, binding));
    return found ? &table->linker->linked->placements.items[found - 1] : NULL;
}

// NULL after an error.
static Placement *add_placement(Table *table, AlbaTargetBinding binding) {
    Linker *linker = table->linker;
    if (find_gathered(table, binding.group, binding.binding)) {
        LINK_ERROR(linker, "two resources have group %u, binding %u", binding.group,
                   binding.binding);
        return NULL;
    }
    ARRAY_PUSH(linker->arena, &linker->linked->placements, (Placement){binding});
    map_put(linker->arena, &table->index, place_key(binding.group, binding.binding),
            linker->linked->placements.count);
    return &ARRAY_LAST(&linker->linked->placements);
}

static bool has_access(AlbaBindingKind kind) {
    return kind == ALBA_BINDING_STORAGE_BUFFER || kind == ALBA_BINDING_STORAGE_TEXTURE;
}

static bool add_layout(Table *table, const AlbaLayout *layout) {
    for (uint32_t i = 0; i < layout->entry_count; i++) {
        const AlbaLayoutEntry *entry = &layout->entries[i];
        Placement *added = add_placement(
            table, (AlbaTargetBinding){entry->group, entry->binding, .kind = entry->kind,
                                       .access = has_access(entry->kind) ? entry->access
                                                                         : ALBA_ACCESS_READ,
                                       .visibility = entry->visibility & ALL_STAGES});
        if (!added) return false;
        added->is_sized_by_host = entry->kind == ALBA_BINDING_STORAGE_BUFFER;
        added->has_dynamic_offset = entry->has_dynamic_offset;
        added->multisampled = entry->multisampled;
    }
    return true;
}

// The kinds that can stand in for each other.
static AlbaBindingKind family_of(AlbaBindingKind kind) {
    switch (kind) {
    case ALBA_BINDING_COMPARISON_SAMPLER: return ALBA_BINDING_SAMPLER;
    case ALBA_BINDING_DEPTH_TEXTURE:
    case ALBA_BINDING_EXTERNAL_TEXTURE: return ALBA_BINDING_SAMPLED_TEXTURE;
    default: return kind;
    }
}

static bool may_be_runtime_sized(const AlbaType *type) {
    if (type->kind == ALBA_TYPE_STRUCT) type = type->members[type->count - 1].type;
    return !type->count;
}

static bool use_binding(Table *table, const AlbaBinding *used, AlbaStage stage) {
    Linker *linker = table->linker;
    Placement *placement = find_gathered(table, used->group, used->binding);
    if (!linker->options->layout) {
        if (!placement) {
            placement = add_placement(
                table, (AlbaTargetBinding){used->group, used->binding, .kind = used->kind});
            placement->multisampled = used->multisampled;
        }
        placement->binding.access |= used->access;
        placement->binding.visibility |= 1U << stage;
        placement->is_sized_by_host |=
            used->kind == ALBA_BINDING_STORAGE_BUFFER && may_be_runtime_sized(used->type);
    }
    if (!placement || !(placement->binding.visibility & 1U << stage))
        return LINK_ERROR(linker, "the layout has no group %u, binding %u for the %s stage's '%s'",
                          used->group, used->binding, stage_name(stage), used->name);
    if (family_of(placement->binding.kind) != family_of(used->kind) ||
        placement->multisampled != used->multisampled || used->access & ~placement->binding.access)
        return LINK_ERROR(linker, "the %s stage's '%s' does not match %s group %u, binding %u",
                          stage_name(stage), used->name,
                          linker->options->layout ? "the layout's" : "the other's", used->group,
                          used->binding);
    if (!placement->binding.name) placement->binding.name = used->name;
    placement->binding.stages |= 1U << stage;
    return true;
}

// Two stages may each add a pair; `merge_pairs` makes one of them.
static void add_pairs(Table *table, const AlbaEntryPoint *entry) {
    Linker *linker = table->linker;
    for (uint32_t i = 0; i < entry->sampling_pair_count; i++) {
        const AlbaBinding *texture = &entry->bindings[entry->sampling_pairs[i].texture];
        const AlbaBinding *sampler = &entry->bindings[entry->sampling_pairs[i].sampler];
        if (texture->array_size) continue;  // only SPIR-V has them, and it needs no pairs
        Placement pair = {find_gathered(table, texture->group, texture->binding)->binding,
                          .compares = sampler->kind == ALBA_BINDING_COMPARISON_SAMPLER};
        pair.binding.name = arena_format(linker->arena, "%s_%s", texture->name, sampler->name);
        pair.binding.has_sampler = true;
        pair.binding.sampler_group = sampler->group;
        pair.binding.sampler_binding = sampler->binding;
        pair.binding.stages = 1U << entry->stage;
        ARRAY_PUSH(linker->arena, &linker->linked->placements, pair);
    }
}

static void merge_pairs(Interface *linked) {
    Placement *placements = linked->placements.items;
    uint32_t count = 0;
    ARRAY_EACH(placement, &linked->placements) {
        if (count && !compare_placements(&placements[count - 1], placement))
            placements[count - 1].binding.stages |= placement->binding.stages;
        else
            placements[count++] = *placement;
    }
    linked->placements.count = count;
}

static void hide_lone_samplers(Interface *linked) {
    ARRAY_EACH(placement, &linked->placements) {
        AlbaBindingKind family = family_of(placement->binding.kind);
        if (family == ALBA_BINDING_SAMPLER) placement->has_no_slot = true;
        if (family != ALBA_BINDING_SAMPLED_TEXTURE || placement->binding.has_sampler) continue;
        Placement *unsampled = (Placement *)find_unsampled(linked, placement);
        unsampled->binding.stages |= placement->binding.stages;
        placement->has_no_slot = unsampled != placement;
        placement->is_late =
            placement > linked->placements.items && placement[-1].binding.has_sampler;
    }
}

// With a layout, these are visible everywhere, so that their slots do not depend on the stages.
static Placement *add_extra_uniform(Table *table, uint32_t binding, const char *name,
                                    uint32_t stages) {
    const Linker *linker = table->linker;
    uint32_t visibility = linker->options->layout ? ALL_STAGES : linker->linked->stages;
    return add_placement(table, (AlbaTargetBinding){ALBA_EXTRA_GROUP, binding, .name = name,
                                                    .kind = ALBA_BINDING_UNIFORM_BUFFER,
                                                    ALBA_ACCESS_READ, visibility, stages});
}

static bool add_immediates(Table *table) {
    Linker *linker = table->linker;
    const AlbaLayout *layout = linker->options->layout;
    uint32_t stages = 0;
    for (AlbaStage stage = 0; stage < (AlbaStage)STAGE_COUNT; stage++) {
        const AlbaType *type =
            linker->entries[stage] ? linker->entries[stage]->immediate_type : NULL;
        if (!type) continue;
        if (layout && !layout->immediate_size)
            return LINK_ERROR(linker, "the %s stage has immediates, but the layout has none",
                              stage_name(stage));
        stages |= 1U << stage;
    }
    if (layout ? !layout->immediate_size : !stages) return true;
    Placement *added = add_extra_uniform(table, ALBA_EXTRA_IMMEDIATES, "immediates", stages);
    if (added) added->has_no_slot = linker->linked->target->numbering == SLOTS_AS_DESCRIPTORS;
    return added;
}

static bool add_late_buffer(Table *table, uint32_t group, uint32_t binding, const char *name,
                            AlbaAccess access, uint32_t stages) {
    Placement *added = add_placement(table, (AlbaTargetBinding){group, binding, .name = name,
                                                                .kind = ALBA_BINDING_STORAGE_BUFFER,
                                                                access, stages, stages});
    if (added) added->is_late = true;
    return added;
}

static bool add_vertex_buffers(Table *table) {
    Linker *linker = table->linker;
    Map added = {0};
    ARRAY_EACH(attribute, &linker->linked->attributes) {
        if (map_get(&added, attribute->buffer)) continue;
        map_put(linker->arena, &added, attribute->buffer, true);
        if (!add_late_buffer(table, ALBA_EXTRA_GROUP, ALBA_EXTRA_VERTEX_BUFFERS + attribute->buffer,
                             arena_format(linker->arena, "vertices%u", attribute->buffer),
                             ALBA_ACCESS_READ, VERTEX_STAGE))
            return false;
    }
    return true;
}

static bool add_extras(Table *table) {
    const Linker *linker = table->linker;
    const Interface *linked = linker->linked;
    const AlbaDebugOptions *debug = &linker->options->debug;
    if (linker->has_log && !find_gathered(table, debug->group, debug->binding) &&
        !add_late_buffer(table, debug->group, debug->binding, "debug_log", ALBA_ACCESS_READ_WRITE,
                         linked->stages))
        return false;
    if (emulates(linked, ALBA_EMULATE_VERTEX_PULLING) && !add_vertex_buffers(table)) return false;
    return add_immediates(table) &&
           (!emulates(linked, EMULATIONS_WITH_HOST_VALUES) ||
            add_extra_uniform(table, ALBA_EXTRA_HOST_VALUES, "host", linked->stages));
}

bool gather_bindings(Linker *linker) {
    Interface *linked = linker->linked;
    Table table = {linker};
    if (linker->options->layout && !add_layout(&table, linker->options->layout)) return false;
    for (uint32_t stage = 0; stage < STAGE_COUNT; stage++) {
        const AlbaEntryPoint *entry = linker->entries[stage];
        for (uint32_t i = 0; entry && i < entry->binding_count; i++)
            if (!use_binding(&table, &entry->bindings[i], entry->stage)) return false;
    }
    if (!add_extras(&table)) return false;
    for (uint32_t stage = 0; stage < STAGE_COUNT; stage++)
        if (linker->entries[stage] && emulates(linked, ALBA_EMULATE_COMBINED_SAMPLERS))
            add_pairs(&table, linker->entries[stage]);
    if (!linked->placements.count) return true;
    qsort(linked->placements.items, linked->placements.count, sizeof(Placement),
          compare_placements);
    merge_pairs(linked);
    if (target_lacks(linked->target, LACKS_LONE_SAMPLERS)) hide_lone_samplers(linked);
    return true;
}

void name_bindings(Linker *linker) {
    bool is_text = linker->linked->target->language != ALBA_TARGET_SPIRV;
    Namer namer = {linker->arena, NAMES_MARKED};
    ARRAY_EACH(placement, &linker->linked->placements) {
        const char *name = placement->binding.name;
        if (!name || placement->has_no_slot)
            name = "";
        else if (is_text)
            name = name_global(&namer, name);
        placement->binding.name = arena_string(linker->arena, name, strlen(name));
    }
}
