// The rules on what an entry point may statically use. Stage limits pass from callee to caller in
// one sweep. Only a module in which two resources could clash is searched for each entry point.
#include "shader/read_wgsl/check/checker.h"

enum { ALL_STAGES = (1 << STAGE_COUNT) - 1 };

static void forbid_stages(GlobalState *function, NodeId node, uint32_t allowed) {
    for (uint32_t stage = 0; stage < STAGE_COUNT; stage++)
        if (!(allowed >> stage & 1) && !function->forbids_stage[stage])
            function->forbids_stage[stage] = node;
}

void limit_stages(Checker *checker, NodeId node, uint32_t stages) {
    if (checker->function) forbid_stages(global_state(checker, checker->function), node, stages);
}

static NodeList mentions_of(const Checker *checker, DeclarationId id) {
    return tree_list(checker->tree, global_syntax(checker->program, id)->mentions);
}

// The module-scope function or variable that a mention names, or 0.
static DeclarationId mentioned(const Checker *checker, NodeId node) {
    if (checker->nodes[node].kind != NODE_DECLARED) return 0;
    DeclarationId id = checker->nodes[node].declared.id;
    DeclarationKind kind = declaration_in(checker, id)->kind;
    bool matters = kind == DECLARATION_FUNCTION || kind == DECLARATION_VAR;
    return matters && checker->declared[id].kind != FACT_INVALID ? id : 0;
}

// ---- Stages

static uint32_t variable_stages(const Fact *variable) {
    if (variable->space == SPACE_WORKGROUP) return 1u << ALBA_STAGE_COMPUTE;
    uint32_t access = variable->type->kind == TYPE_TEXTURE ? variable->type->texture.access
                      : variable->space == SPACE_STORAGE   ? variable->access
                                                           : 0;
    return access & ALBA_ACCESS_WRITE ? ALL_STAGES & ~(1u << ALBA_STAGE_VERTEX) : ALL_STAGES;
}

static void inherit_stage_limits(Checker *checker, DeclarationId function) {
    GlobalState *state = global_state(checker, function);
    NodeList mentions = mentions_of(checker, function);
    for (uint32_t i = 0; i < mentions.count; i++) {
        const Fact *fact = &checker->facts[mentions.items[i]];
        if (fact->kind == FACT_TYPE && fact->type->flags & TYPE_HAS_SUBGROUP_MATRIX)
            forbid_stages(state, mentions.items[i], 1u << ALBA_STAGE_COMPUTE);
        DeclarationId used = mentioned(checker, mentions.items[i]);
        if (!used) continue;
        if (checker->declared[used].kind != FACT_FUNCTION) {
            forbid_stages(state, mentions.items[i], variable_stages(&checker->declared[used]));
            continue;
        }
        for (uint32_t stage = 0; stage < STAGE_COUNT; stage++)
            if (!state->forbids_stage[stage])
                state->forbids_stage[stage] = global_state(checker, used)->forbids_stage[stage];
    }
}

static void check_stage(Checker *checker, DeclarationId entry, AlbaStage stage) {
    NodeId node = global_state(checker, entry)->forbids_stage[stage];
    if (!node) return;
    DeclarationId variable = mentioned(checker, node);
    const char *what = !variable ? ""
                       : checker->declared[variable].space == SPACE_WORKGROUP
                           ? "the workgroup variable "
                           : "the writable resource ";
    error_at(checker, node, "%s'%s' cannot be used in a %s shader", what, quote(checker, node),
             stage_name(stage));
    note_in(checker, entry, "it is used by the entry point '%s'",
            declaration_name(checker->tree, entry));
}

// ---- Clashing resources

// The binding point, which two resources of one entry point must not share.
static uint64_t place_of(const Global *global) {
    return (uint64_t)global->group << 32 | global->binding;
}

static bool could_clash(Checker *checker) {
    Map taken = {0};
    uint32_t immediates = 0;
    ARRAY_EACH(global, &checker->module->globals) {
        immediates += global_space(global) == SPACE_IMMEDIATE;
        if (!global_has_binding(global)) continue;
        if (map_get(&taken, place_of(global))) return true;
        map_put(checker->scratch, &taken, place_of(global), 1);
    }
    return immediates > 1;
}

static void report_clash(Checker *checker, DeclarationId entry, DeclarationId first,
                         DeclarationId second) {
    const Global *global = global_of(checker->module, checker->declared[second].value);
    const char *entry_name = declaration_name(checker->tree, entry);
    const char *other = declaration_name(checker->tree, first);
    if (global_has_binding(global))
        error_in(checker, second, "'%s' uses both '%s' and '%s' at @group(%u) @binding(%u)",
                 entry_name, other, global->name, global->group, global->binding);
    else
        error_in(checker, second, "'%s' uses two 'immediate' variables, '%s' and '%s'", entry_name,
                 other, global->name);
    note_in(checker, first, "'%s' is declared here", other);
}

typedef struct {
    Map taken;                // a place, to the variable that last took it
    DeclarationId immediate;  // the last one met
    U32Array functions;
} Search;

static void take_place(Checker *checker, Search *search, DeclarationId entry, DeclarationId id) {
    const Global *global = global_of(checker->module, checker->declared[id].value);
    DeclarationId other = 0;
    if (global_has_binding(global)) {
        other = map_get(&search->taken, place_of(global));
        map_put(checker->scratch, &search->taken, place_of(global), id);
    } else if (global_space(global) == SPACE_IMMEDIATE) {
        other = search->immediate;
        search->immediate = id;
    }
    if (other && other != id && global_state(checker, other)->reached_from == entry)
        report_clash(checker, entry, other, id);
}

static void check_clashes(Checker *checker, Search *search, DeclarationId entry) {
    ARRAY_PUSH(checker->scratch, &search->functions, entry);
    while (search->functions.count) {
        NodeList mentions = mentions_of(checker, ARRAY_POP(&search->functions));
        for (uint32_t i = 0; i < mentions.count; i++) {
            DeclarationId used = mentioned(checker, mentions.items[i]);
            if (!used || global_state(checker, used)->reached_from == entry) continue;
            global_state(checker, used)->reached_from = entry;
            if (checker->declared[used].kind == FACT_FUNCTION)
                ARRAY_PUSH(checker->scratch, &search->functions, used);
            else
                take_place(checker, search, entry, used);
        }
    }
}

void check_static_uses(Checker *checker) {
    bool must_search = could_clash(checker);
    Search search = {0};
    ARRAY_EACH(id, &checker->program->functions) {
        inherit_stage_limits(checker, *id);
        const Function *function =
            checker->module->functions.items[checker->declared[*id].function];
        if (!function->entry) continue;
        check_stage(checker, *id, function->entry->stage);
        if (must_search) check_clashes(checker, &search, *id);
    }
}
