// WGSL, "Uniformity Rules for Function Calls", and the subgroup matrix proposal's.
#include "shader/read_wgsl/uniformity/analysis.h"

static void require(Analysis *analysis, Requirement requirement, VertexId value) {
    if (requirement.argument && value == UNIFORM && !requirement.cause) return;
    requirement.vertex = both(&analysis->graph, value, analysis->flow);
    // One report is enough for a row of calls in the same control flow.
    const Requirement *last = &ARRAY_LAST(&analysis->requirements);
    if (last->vertex != requirement.vertex || last->severity != requirement.severity ||
        last->scope != requirement.scope)
        ARRAY_PUSH(analysis->graph.arena, &analysis->requirements, requirement);
}

// ---- Builtins and constructors

uint32_t collective_rule(const Fact *call) {
    Op op = call->detail;
    if (op == OP_CONSTRUCT)
        return call->type->kind == TYPE_SUBGROUP_MATRIX ? RULE_SUBGROUP_MATRIX_UNIFORMITY : 0;
    if (op == OP_CALL || !op_has(op, IS_COLLECTIVE)) return 0;
    if (op_has(op, IS_DERIVATIVE)) return RULE_DERIVATIVE_UNIFORMITY;
    if (op_has(op, IS_SUBGROUP)) return RULE_SUBGROUP_UNIFORMITY;
    return op_has(op, IS_MATRIX) ? RULE_SUBGROUP_MATRIX_UNIFORMITY : UNFILTERED_RULE;
}

static bool must_be_uniform(Op op, uint32_t rule, uint32_t argument) {
    if (op == OP_SUBGROUP_SHUFFLE_DOWN || op == OP_SUBGROUP_SHUFFLE_UP ||
        op == OP_SUBGROUP_SHUFFLE_XOR)
        return argument == 1;
    return rule == RULE_SUBGROUP_MATRIX_UNIFORMITY || op == OP_WORKGROUP_UNIFORM_LOAD;
}

static void require_for_builtin(Analysis *analysis, NodeId call, NodeList arguments,
                                uint32_t rule) {
    bool is_subgroup = rule & (RULE_SUBGROUP_UNIFORMITY | RULE_SUBGROUP_MATRIX_UNIFORMITY);
    Requirement requirement = {.call = call,
                               .severity = rule_severity(node_at(analysis->program, call), rule),
                               .scope = is_subgroup ? SCOPE_SUBGROUP : SCOPE_WORKGROUP};
    if (requirement.severity == SEVERITY_OFF) return;
    require(analysis, requirement, UNIFORM);
    for (uint32_t i = 0; i < arguments.count; i++) {
        requirement.argument = arguments.items[i];
        if (must_be_uniform(analysis->program->facts[call].detail, rule, i))
            require(analysis, requirement, analysis->terms[requirement.argument].value);
    }
}

// How a builtin's result varies even when its arguments do not.
static Source builtin_source(const Program *program, Op op, NodeList arguments) {
    switch (op) {
    case OP_TEXTURE_LOAD:
        return program->facts[arguments.items[0]].type->texture.access == ALBA_ACCESS_READ_WRITE
                   ? SOURCE_INVOCATION
                   : SOURCE_NONE;
    case OP_SUBGROUP_ADD:
    case OP_SUBGROUP_ALL:
    case OP_SUBGROUP_AND:
    case OP_SUBGROUP_ANY:
    case OP_SUBGROUP_BALLOT:
    case OP_SUBGROUP_BROADCAST:
    case OP_SUBGROUP_BROADCAST_FIRST:
    case OP_SUBGROUP_MAX:
    case OP_SUBGROUP_MIN:
    case OP_SUBGROUP_MUL:
    case OP_SUBGROUP_OR:
    case OP_SUBGROUP_XOR: return SOURCE_SUBGROUP;
    default:
        return op_has(op, IS_DERIVATIVE | IS_ATOMIC | IS_SUBGROUP) ? SOURCE_INVOCATION
                                                                   : SOURCE_NONE;
    }
}

static Term call_builtin(Analysis *analysis, NodeId call, NodeList arguments) {
    const Fact *fact = &analysis->program->facts[call];
    uint32_t rule = collective_rule(fact);
    if (rule) require_for_builtin(analysis, call, arguments, rule);

    Term result = {UNIFORM};
    Source source = builtin_source(analysis->program, fact->detail, arguments);
    if (source)
        result.value =
            add_vertex(&analysis->graph,
                       (Vertex){.subject = call, .source = source, .reason = REASON_BUILTIN});
    for (uint32_t i = 0; source != SOURCE_INVOCATION && i < arguments.count; i++)
        result.value =
            both(&analysis->graph, result.value, analysis->terms[arguments.items[i]].value);
    if (fact->detail == OP_BUFFER_VIEW || fact->detail == OP_BUFFER_ARRAY_VIEW)
        result.root = analysis->terms[arguments.items[0]].root;
    return result;
}

// ---- Declared functions

typedef struct {
    NodeId node;
    NodeList arguments;
    const Tags *tags;
    VertexId inputs[MAX_SOURCES];  // what each source is in the caller
} CallSite;

static void gather_inputs(Analysis *analysis, CallSite *site) {
    site->inputs[SOURCE_CALL_SITE] = UNIFORM;
    for (uint32_t i = 0; i < site->arguments.count; i++) {
        Term argument = analysis->terms[site->arguments.items[i]];
        DeclarationId variable = local_variable(analysis, argument.root);
        site->inputs[parameter_source(i)] = argument.value;
        site->inputs[contents_source(i)] =
            variable ? both(&analysis->graph, argument.value, analysis->variables.values[variable])
                     : UNIFORM;
    }
}

static void require_for_callee(Analysis *analysis, const CallSite *site) {
    for (uint32_t source = SOURCE_CALL_SITE; source < site->tags->source_count; source++) {
        for (uint32_t scope = 0; scope < SCOPE_COUNT; scope++) {
            RequirementId cause = site->tags->requirements[source][scope];
            if (!cause) continue;
            Requirement requirement = analysis->requirements.items[cause];
            requirement.call = site->node;
            requirement.cause = cause;
            requirement.argument = source == SOURCE_CALL_SITE
                                       ? 0
                                       : site->arguments.items[(source - SOURCE_PARAMETERS) / 2];
            require(analysis, requirement, site->inputs[source]);
        }
    }
}

static VertexId add_inputs(Analysis *analysis, const CallSite *site, Output output,
                           VertexId value) {
    EACH_SOURCE(source, output.sources, site->tags->words, SOURCE_CALL_SITE)
        value = both(&analysis->graph, value, site->inputs[source]);
    return value;
}

// What varies within the callee itself.
static VertexId add_variation(Analysis *analysis, Output output, VertexId value) {
    Source source =
        set_has(output.sources, SOURCE_INVOCATION) ? SOURCE_INVOCATION : SOURCE_SUBGROUP;
    if (!set_has(output.sources, source)) return value;
    VertexId inside = add_vertex(&analysis->graph, (Vertex){{output.vertex}, .source = source});
    return both(&analysis->graph, value, inside);
}

static void apply_writes(Analysis *analysis, const CallSite *site) {
    VertexId inputs = UNIFORM;
    for (uint32_t i = 0; i < site->tags->write_count; i++) {
        const Write *write = &site->tags->writes[i];
        inputs = add_inputs(analysis, site, write->contents, write->extends ? inputs : UNIFORM);
        VertexId value = add_variation(analysis, write->contents, inputs);
        analyse_write(analysis, analysis->terms[site->arguments.items[write->parameter]],
                      (Vertex){{value}, site->node, .reason = REASON_WRITTEN});
    }
}

static Term call_function(Analysis *analysis, NodeId call, NodeList arguments) {
    CallSite site;
    site.node = call;
    site.arguments = arguments;
    site.tags = tags_of(analysis, callee_of(analysis->program, node_at(analysis->program, call)));
    if (!site.tags->is_needed) return (Term){UNIFORM};
    gather_inputs(analysis, &site);
    require_for_callee(analysis, &site);
    apply_writes(analysis, &site);

    Output result = site.tags->result;
    if (!result.sources) return (Term){UNIFORM};
    VertexId value = add_variation(analysis, result, add_inputs(analysis, &site, result, UNIFORM));
    if (value == UNIFORM) return (Term){UNIFORM};
    return (Term){add_vertex(&analysis->graph, (Vertex){{value}, call, .reason = REASON_RESULT})};
}

Term analyse_call(Analysis *analysis, NodeId call) {
    const Program *program = analysis->program;
    NodeList arguments = tree_list(&program->tree, node_at(program, call)->call.arguments);
    return program->facts[call].detail == OP_CALL ? call_function(analysis, call, arguments)
                                                  : call_builtin(analysis, call, arguments);
}
