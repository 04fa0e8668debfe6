// WGSL, "Uniformity Rules for Expressions". Pointers need no desugaring, since each term carries
// its root identifier.
#include "shader/read_wgsl/uniformity/analysis.h"

DeclarationId local_variable(const Analysis *analysis, NodeId name) {
    if (!name) return 0;
    DeclarationId id = node_at(analysis->program, name)->declared.id;
    const Fact *fact = &analysis->program->declared[id];
    Space space = fact->kind == FACT_REFERENCE ? fact->space : fact->type->space;
    return space == SPACE_FUNCTION ? id : 0;
}

Term name_term(const Analysis *analysis, NodeId name) {
    DeclarationId id = node_at(analysis->program, name)->declared.id;
    Term term = analysis->declared[id];
    const Fact *fact = &analysis->program->declared[id];
    bool is_pointer = fact->kind == FACT_RUNTIME && fact->type->kind == TYPE_POINTER;
    if (fact->kind == FACT_REFERENCE || (is_pointer && !term.root)) term.root = name;
    return term;
}

// A swizzle that names every component of its vector covers all of it.
static Term member_term(const Analysis *analysis, NodeId at, NodeId object) {
    const Fact *facts = analysis->program->facts;
    Term term = analysis->terms[object];
    if (!term.root) return term;
    const Type *whole = facts[object].type;
    if (whole->kind == TYPE_POINTER) whole = whole->element;
    if (facts[at].kind != FACT_SWIZZLE_VIEW || facts[at].type->count != whole->count)
        term.is_partial = true;
    return term;
}

static Term combined(Analysis *analysis, const Node *node) {
    Term left = analysis->terms[node->binary.left];
    left.value = both(&analysis->graph, left.value, analysis->terms[node->binary.right].value);
    left.is_partial = true;
    return left;
}

// The right operand runs in control flow that depends on the left one. The marker between them,
// which follows the left operand, keeps the flow to return to.
static Term begin_short_circuit(Analysis *analysis, NodeId left) {
    VertexId outside = analysis->flow, condition = analysis->terms[left].value;
    if (condition != UNIFORM)
        analysis->flow = add_vertex(
            &analysis->graph, (Vertex){{outside, condition}, left, .reason = REASON_CONDITION});
    analysis->short_circuits++;
    return (Term){outside};
}

static Term end_short_circuit(Analysis *analysis, const Node *logical) {
    analysis->flow = analysis->terms[logical->binary.left + 1].value;
    analysis->short_circuits--;
    return combined(analysis, logical);
}

static Term loaded(Analysis *analysis, Term view, AlbaAccess access) {
    DeclarationId variable = local_variable(analysis, view.root);
    if (variable)
        return (Term){both(&analysis->graph, view.value, analysis->variables.values[variable])};
    if (access == ALBA_ACCESS_READ) return (Term){view.value};
    return (Term){add_vertex(
        &analysis->graph,
        (Vertex){.subject = view.root, .source = SOURCE_INVOCATION, .reason = REASON_MEMORY})};
}

static Term node_term(Analysis *analysis, NodeId at) {
    const Node *node = node_at(analysis->program, at);
    switch (node->kind) {
    case NODE_DECLARED: return name_term(analysis, at);
    case NODE_CALL: return analyse_call(analysis, at);
    case NODE_MEMBER: return member_term(analysis, at, node->member.object);
    case NODE_UNARY: return analysis->terms[node->unary.operand];
    case NODE_INDEX:
    case NODE_BINARY: return combined(analysis, node);
    case NODE_SHORT_CIRCUIT: return begin_short_circuit(analysis, node->binary.left);
    case NODE_LOGICAL: return end_short_circuit(analysis, node);
    default: return (Term){UNIFORM};
    }
}

Term analyse_expression(Analysis *analysis, NodeId root) {
    const Program *program = analysis->program;
    for (NodeId at = first_node(&program->tree, root); at <= root; at++) {
        Term term = node_term(analysis, at);
        const Fact *fact = &program->facts[at];
        analysis->terms[at] = fact->is_loaded ? loaded(analysis, term, fact->access) : term;
    }
    analysis->last_node = MAX(analysis->last_node, root);
    return analysis->terms[root];
}

void analyse_write(Analysis *analysis, Term target, Vertex value) {
    DeclarationId variable = local_variable(analysis, target.root);
    if (!variable) return;
    Graph *graph = &analysis->graph;
    value.next[1] = both(graph, analysis->flow, target.value);
    VertexId written = add_vertex(graph, value);
    if (target.is_partial || analysis->short_circuits)
        written = both(graph, written, analysis->variables.values[variable]);
    assign_variable(&analysis->variables, variable, written);
}
