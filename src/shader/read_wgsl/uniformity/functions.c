// WGSL, "Analyzing the Uniformity Requirements of a Function". Functions are taken callees first.
// One is analysed only if it reaches a collective operation, or hands a value to one that is.
#include "shader/read_wgsl/uniformity.h"

#include <stdlib.h>

#include "shader/read_wgsl/uniformity/analysis.h"

static bool is_local_pointer(const Type *type) {
    return type->kind == TYPE_POINTER && type->space == SPACE_FUNCTION;
}

// ---- Choosing functions

static bool has_outputs(const Program *program, DeclarationId function) {
    for (uint32_t i = 1; i <= declaration_of(program, function)->count; i++)
        if (is_local_pointer(program->declared[function + i].type)) return true;
    return declaration_of(program, function)->has_result;
}

typedef struct {
    Tags *caller, *callee;
} CallEdge;

typedef ARRAY(CallEdge) CallEdges;

static void scan_calls(Analysis *analysis, DeclarationId function, CallEdges *edges) {
    const Program *program = analysis->program;
    const GlobalSyntax *syntax = global_syntax(program, function);
    Tags *tags = tags_of(analysis, function);
    for (NodeId at = syntax->first_node; at < syntax->end_node; at++) {
        const Node *node = node_at(program, at);
        if (node->kind != NODE_CALL) continue;
        if (program->facts[at].detail == OP_CALL) {
            Tags *callee = tags_of(analysis, callee_of(program, node));
            if (callee->has_outputs) ARRAY_PUSH(program->scratch, edges, (CallEdge){tags, callee});
            tags->is_collective |= callee->is_collective;
        } else {
            uint32_t rule = collective_rule(&program->facts[at]);
            tags->is_collective |= rule && rule_severity(node, rule) != SEVERITY_OFF;
        }
    }
    tags->is_needed = tags->is_collective;
    tags->has_outputs = has_outputs(program, function);
}

static bool choose_functions(Analysis *analysis) {
    bool any = false;
    CallEdges edges = {0};
    ARRAY_EACH(function, &analysis->program->functions) {
        scan_calls(analysis, *function, &edges);
        any |= tags_of(analysis, *function)->is_needed;
    }
    while (edges.count) {
        CallEdge edge = ARRAY_POP(&edges);
        edge.callee->is_needed |= edge.caller->is_needed;
    }
    return any;
}

// ---- Parameters

static Source builtin_value_source(AlbaBuiltin builtin, AlbaStage stage) {
    switch (builtin) {
    case ALBA_BUILTIN_WORKGROUP_ID:
    case ALBA_BUILTIN_WORKGROUP_INDEX:
    case ALBA_BUILTIN_NUM_WORKGROUPS:
    case ALBA_BUILTIN_NUM_SUBGROUPS: return SOURCE_NONE;
    case ALBA_BUILTIN_SUBGROUP_SIZE:
        return stage == ALBA_STAGE_COMPUTE ? SOURCE_NONE : SOURCE_INVOCATION;
    case ALBA_BUILTIN_SUBGROUP_ID: return SOURCE_SUBGROUP;
    default: return SOURCE_INVOCATION;
    }
}

// A struct varies as much as any of its members.
static Source input_source(const EntryPoint *entry, uint32_t index, const Type *type) {
    if (type->kind != TYPE_STRUCT)
        return builtin_value_source(entry->parameters[index].builtin, entry->stage);
    Source widest = SOURCE_NONE;
    for (uint32_t i = 0; i < type->count && widest != SOURCE_INVOCATION; i++) {
        Source source = builtin_value_source(type->members[i].io.builtin, entry->stage);
        if (source) widest = source;
    }
    return widest;
}

static void declare_parameters(Analysis *analysis, DeclarationId function) {
    const Program *program = analysis->program;
    const EntryPoint *entry =
        program->module->functions.items[program->declared[function].function]->entry;
    for (uint32_t i = 0; i < declaration_of(program, function)->count; i++) {
        DeclarationId id = function + 1 + i;
        const Type *type = program->declared[id].type;
        Vertex value = {.source = parameter_source(i)};
        if (entry)
            value = (Vertex){
                .subject = id, .source = input_source(entry, i, type), .reason = REASON_INPUT};
        if (value.source) analysis->declared[id].value = add_vertex(&analysis->graph, value);
        if (is_local_pointer(type))
            analysis->variables.values[id] =
                add_vertex(&analysis->graph, (Vertex){.source = contents_source(i)});
    }
}

// ---- Tags

// Reports the requirement if it fails, and otherwise passes it on to the callers.
static void settle_requirement(Analysis *analysis, Tags *tags, Reach *reach, RequirementId id) {
    const Requirement *all = analysis->requirements.items, *requirement = &all[id];
    const uint64_t *sources = reached_sources(reach, requirement->vertex);
    if (next_in_set(sources, tags->words, 0) <= last_varying_source(requirement->scope)) {
        report_non_uniformity(analysis, id);
        return;
    }
    EACH_SOURCE(source, sources, tags->words, SOURCE_CALL_SITE) {
        RequirementId *tag = &tags->requirements[source][requirement->scope];
        if (!*tag || requirement->severity < all[*tag].severity) *tag = id;
    }
}

static Output make_output(Reach *reach, VertexId vertex) {
    if (vertex == UNIFORM) return (Output){0};
    return (Output){vertex, arena_copy(reach->graph->arena, reached_sources(reach, vertex),
                                       reach->words * sizeof(uint64_t))};
}

static int compare_writes(const void *left, const void *right) {
    const Write *a = left, *b = right;
    if (a->source_count != b->source_count) return a->source_count - b->source_count;
    return a->parameter - b->parameter;
}

static void share_inputs(Write *write, const Write *before, uint32_t words) {
    uint64_t *sources = write->contents.sources, inputs[MAX_SET_WORDS];
    for (uint32_t i = 0; i < words; i++) {
        inputs[i] = before->contents.sources[i];
        if (i == 0) inputs[i] &= UINT64_MAX << SOURCE_CALL_SITE;
        if (inputs[i] & ~sources[i]) return;
    }
    for (uint32_t i = 0; i < words; i++) sources[i] &= ~inputs[i];
    write->extends = true;
}

static void find_writes(Analysis *analysis, DeclarationId function, Tags *tags, Reach *reach) {
    ARRAY(Write) writes = {0};
    for (uint32_t i = 0; i < declaration_of(analysis->program, function)->count; i++) {
        VertexId contents = analysis->variables.values[function + 1 + i];
        // Every write depends on its control flow, and nothing else does.
        if (contents == UNIFORM || !set_has(reached_sources(reach, contents), SOURCE_CALL_SITE))
            continue;
        Write write = {make_output(reach, contents), (uint16_t)i};
        for (uint32_t word = 0; word < reach->words; word++)
            write.source_count += __builtin_popcountll(write.contents.sources[word]);
        ARRAY_PUSH(analysis->graph.arena, &writes, write);
    }
    if (writes.count > 1) qsort(writes.items, writes.count, sizeof(Write), compare_writes);
    for (uint32_t i = writes.count; i > 1; i--)
        share_inputs(&writes.items[i - 1], &writes.items[i - 2], reach->words);
    tags->writes = writes.items;
    tags->write_count = writes.count;
}

static void walk_function(Analysis *analysis, DeclarationId function) {
    const Declaration *declaration = declaration_of(analysis->program, function);
    analysis->flow = add_vertex(&analysis->graph, (Vertex){.source = SOURCE_CALL_SITE});
    analysis->result = UNIFORM;
    analysis->last_node = global_syntax(analysis->program, function)->first_node - 1;
    analysis->last_variable = function + declaration->count;
    analysis->variables.log.count = 0;
    declare_parameters(analysis, function);

    Junction end = junction_begin(&analysis->variables, analysis->last_variable);
    analysis->variables.targets[JUMP_RETURN] = &end;
    analyse_block(analysis, declaration->value);
    analysis->variables.targets[JUMP_RETURN] = NULL;
    if (analysis->program->facts[declaration->value].detail & BEHAVIOUR_NEXT)
        junction_arrive(&analysis->variables, &end);
    junction_end(&analysis->variables, &end);
}

static void analyse_function(Analysis *analysis, DeclarationId function) {
    VertexId first_vertex = analysis->graph.vertices.count;
    RequirementId first_requirement = analysis->requirements.count;
    walk_function(analysis, function);

    Tags *tags = tags_of(analysis, function);
    tags->source_count = parameter_source(declaration_of(analysis->program, function)->count);
    tags->requirements =
        arena_zeroed(analysis->graph.arena, tags->source_count, sizeof *tags->requirements);
    Reach reach = reach_begin(&analysis->graph, first_vertex, tags->source_count);
    tags->words = reach.words;
    for (RequirementId id = first_requirement; id < analysis->requirements.count; id++)
        settle_requirement(analysis, tags, &reach, id);
    tags->result = make_output(&reach, analysis->result);
    find_writes(analysis, function, tags, &reach);
    reach_end(&reach);
}

bool check_uniformity(const Program *program) {
    Arena *arena = program->scratch;
    Analysis analysis = {.program = program,
                         .graph = {arena},
                         .tags = ARENA_NEW(arena, Tags, program->functions.count)};
    if (!choose_functions(&analysis)) return true;

    uint32_t declarations = program->tree.declarations.count;
    size_t terms_size = program->tree.nodes.count * sizeof(Term);
    analysis.terms = arena_alloc(arena, terms_size);
    analysis.declared = ARENA_NEW(arena, Term, declarations);
    analysis.variables = (Variables){.graph = &analysis.graph,
                                     .values = ARENA_NEW(arena, VertexId, declarations),
                                     .seen = ARENA_NEW(arena, uint32_t, declarations)};
    add_vertex(&analysis.graph, (Vertex){0});
    ARRAY_PUSH(arena, &analysis.requirements, (Requirement){0});

    ARRAY_EACH(function, &program->functions)
        if (tags_of(&analysis, *function)->is_needed) analyse_function(&analysis, *function);

    arena_release(arena, analysis.terms, terms_size);
    ARRAY_RELEASE(arena, &analysis.graph.vertices);
    ARRAY_RELEASE(arena, &analysis.variables.log);
    return program->module->diagnostics->status == ALBA_OK;
}
