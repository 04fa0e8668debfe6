// Words a uniformity failure: the builtin that needs uniformity, the calls that lead to it, and the
// chain of reasons back to something that varies. Of a long chain only the two ends are shown.
#include "shader/read_wgsl/uniformity/analysis.h"

enum { SHOWN_AT_EACH_END = 4 };

static bool is_shown(uint32_t index, uint32_t count) {
    return index < SHOWN_AT_EACH_END || count - index <= SHOWN_AT_EACH_END;
}

static void note(const Program *program, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
static void note(const Program *program, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vreport(program->module->diagnostics, ALBA_NOTE, span, format, arguments);
    va_end(arguments);
}

static const char *called_name(const Program *program, NodeId call) {
    const Fact *fact = &program->facts[call];
    if (fact->detail == OP_CALL)
        return declaration_name(&program->tree, callee_of(program, node_at(program, call)));
    return fact->detail == OP_CONSTRUCT ? type_name(program->scratch, fact->type)
                                        : op_info[fact->detail].name;
}

static const char *rule_suffix(uint32_t rule) {
    switch (rule) {
    case RULE_DERIVATIVE_UNIFORMITY: return " (derivative_uniformity)";
    case RULE_SUBGROUP_UNIFORMITY: return " (subgroup_uniformity)";
    case RULE_SUBGROUP_MATRIX_UNIFORMITY: return " (subgroup_matrix_uniformity)";
    default: return "";
    }
}

static Span requirement_span(const Program *program, const Requirement *requirement) {
    return node_span(&program->tree,
                     requirement->argument ? requirement->argument : requirement->call);
}

static void report_builtin(const Program *program, const Requirement *requirement) {
    report(program->module->diagnostics, (AlbaSeverity)requirement->severity,
           requirement_span(program, requirement), "%s'%s' must %s %suniform%s%s",
           requirement->argument ? "this argument of " : "",
           called_name(program, requirement->call),
           requirement->argument ? "be" : "only be called from",
           requirement->scope == SCOPE_SUBGROUP ? "subgroup-" : "",
           requirement->argument ? "" : " control flow",
           rule_suffix(collective_rule(&program->facts[requirement->call])));
}

static void report_calls(const Analysis *analysis, RequirementId id) {
    const Program *program = analysis->program;
    const Requirement *requirements = analysis->requirements.items;
    U32Array chain = {0};
    for (; requirements[id].cause; id = requirements[id].cause)
        ARRAY_PUSH(program->scratch, &chain, id);

    report_builtin(program, &requirements[id]);
    for (uint32_t i = chain.count; i--;) {
        const Requirement *step = &requirements[chain.items[i]];
        if (is_shown(i, chain.count))
            note(program, requirement_span(program, step), "so this %s '%s' must be uniform",
                 step->argument ? "argument of" : "call to", called_name(program, step->call));
    }
    ARRAY_RELEASE(program->scratch, &chain);
}

static void report_memory(const Program *program, NodeId name) {
    DeclarationId id = node_at(program, name)->declared.id;
    const Fact *fact = &program->declared[id];
    bool is_variable = fact->kind == FACT_REFERENCE;
    note(program, node_span(&program->tree, name),
         "'%s' %s writable %s memory, so what is read from it may be non-uniform",
         declaration_name(&program->tree, id), is_variable ? "is" : "points to",
         space_name(is_variable ? fact->space : fact->type->space));
}

static void report_reason(const Program *program, const Vertex *vertex) {
    const Tree *tree = &program->tree;
    uint32_t subject = vertex->subject;
    const char *varies =
        vertex->source == SOURCE_SUBGROUP ? "may differ between subgroups" : "may be non-uniform";
    Span span =
        vertex->reason == REASON_INPUT ? declaration_span(tree, subject) : node_span(tree, subject);
    switch (vertex->reason) {
    case REASON_CONDITION: note(program, span, "control flow depends on this value"); break;
    case REASON_ASSIGNMENT:
        note(program, span, "what is written to '%s' here may be non-uniform",
             declaration_name(tree, node_at(program, subject)->declared.id));
        break;
    case REASON_RESULT:
    case REASON_BUILTIN:
        note(program, span, "the result of '%s' %s", called_name(program, subject), varies);
        break;
    case REASON_WRITTEN:
        note(program, span, "what '%s' writes through a pointer %s", called_name(program, subject),
             varies);
        break;
    case REASON_MEMORY: report_memory(program, subject); break;
    default: note(program, span, "the input '%s' %s", declaration_name(tree, subject), varies);
    }
}

void report_non_uniformity(const Analysis *analysis, RequirementId id) {
    const Requirement *requirement = &analysis->requirements.items[id];
    const Diagnostics *diagnostics = analysis->program->module->diagnostics;
    bool is_first_error = requirement->severity == SEVERITY_ERROR && diagnostics->status == ALBA_OK;
    if (diagnostics->reported >= LIMIT_DIAGNOSTICS && !is_first_error) return;
    report_calls(analysis, id);

    const Vertex *vertices = analysis->graph.vertices.items;
    U32Array path = path_to_source(&analysis->graph, requirement->vertex,
                                   last_varying_source(requirement->scope));
    uint32_t count = 0;
    ARRAY_EACH(step, &path)
        if (vertices[*step].reason) path.items[count++] = *step;
    for (uint32_t i = count; i--;)
        if (is_shown(i, count)) report_reason(analysis->program, &vertices[path.items[i]]);
    ARRAY_RELEASE(analysis->graph.arena, &path);
}
