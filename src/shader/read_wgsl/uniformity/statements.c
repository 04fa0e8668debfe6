// WGSL, "Uniformity Rules for Statements". Control flow is uniform again after a statement whose
// only behaviour is Next; after any other, it depends on whatever decided the jump.
#include "shader/read_wgsl/uniformity/analysis.h"

static uint32_t behaviour(const Analysis *analysis, NodeId statement) {
    return statement ? analysis->program->facts[statement].detail : BEHAVIOUR_NEXT;
}

static Junction begin_junction(const Analysis *analysis) {
    return junction_begin(&analysis->variables, analysis->last_variable);
}

// Returns the target that it replaces.
static Junction *set_target(Analysis *analysis, Jump jump, Junction *target) {
    Junction *outer = analysis->variables.targets[jump];
    analysis->variables.targets[jump] = target;
    return outer;
}

static void branch_on(Analysis *analysis, NodeId condition) {
    VertexId value = analyse_expression(analysis, condition).value;
    if (value == UNIFORM) return;
    analysis->flow = add_vertex(
        &analysis->graph, (Vertex){{analysis->flow, value}, condition, .reason = REASON_CONDITION});
}

// One way through an `if` or `switch`. Returns its control flow at the end, and undoes the rest.
static VertexId analyse_branch(Analysis *analysis, NodeId block, Junction *end) {
    VertexId start = analysis->flow;
    uint32_t log_count = analysis->variables.log.count;
    if (block) analyse_block(analysis, block);
    if (behaviour(analysis, block) & BEHAVIOUR_NEXT) junction_arrive(&analysis->variables, end);
    rewind_variables(&analysis->variables, log_count);
    VertexId flow = analysis->flow;
    analysis->flow = start;
    return flow;
}

static void analyse_if(Analysis *analysis, const Node *node) {
    NodeList clauses = tree_list(&analysis->program->tree, node->branch.clauses);
    Junction end = begin_junction(analysis);
    VertexId after = analysis->flow;
    for (uint32_t i = 0; i <= clauses.count; i += 2) {
        if (i < clauses.count) branch_on(analysis, clauses.items[i]);
        NodeId block = i < clauses.count ? clauses.items[i + 1] : node->branch.otherwise;
        VertexId flow = analyse_branch(analysis, block, &end);
        if (behaviour(analysis, block) != BEHAVIOUR_NEXT)
            after = both(&analysis->graph, after, flow);
    }
    junction_end(&analysis->variables, &end);
    analysis->flow = after;
}

static void analyse_switch(Analysis *analysis, NodeId statement, const Node *node) {
    NodeList cases = tree_list(&analysis->program->tree, node->selection.cases);
    Junction end = begin_junction(analysis);
    VertexId after = analysis->flow;
    branch_on(analysis, node->selection.selector);
    Junction *outer = set_target(analysis, JUMP_BREAK, &end);
    for (uint32_t i = 0; i < cases.count; i++) {
        NodeId block = node_at(analysis->program, cases.items[i])->clause.body;
        VertexId flow = analyse_branch(analysis, block, &end);
        if (behaviour(analysis, statement) != BEHAVIOUR_NEXT)
            after = both(&analysis->graph, after, flow);
    }
    set_target(analysis, JUMP_BREAK, outer);
    junction_end(&analysis->variables, &end);
    analysis->flow = after;
}

// Each variable that the loop may write gets a new vertex, whose second edge will lead to its value
// at the end of an iteration. The vertices are consecutive, and their subjects are the variables.
static void open_loop_variables(Analysis *analysis, NodeId loop) {
    const Program *program = analysis->program;
    VertexId first = analysis->graph.vertices.count;
    for (NodeId at = analysis->last_node + 1; at < loop; at++) {
        const Node *node = node_at(program, at);
        if (node->kind != NODE_DECLARED || program->facts[at].is_loaded) continue;
        DeclarationId variable = local_variable(analysis, name_term(analysis, at).root);
        VertexId value = analysis->variables.values[variable];
        if (!variable || variable > analysis->last_variable || value >= first) continue;
        assign_variable(&analysis->variables, variable,
                        add_vertex(&analysis->graph, (Vertex){{value}, variable}));
    }
}

static void analyse_iteration(Analysis *analysis, const Node *loop) {
    Variables *variables = &analysis->variables;
    Junction continuing = junction_begin(variables, UINT32_MAX);
    uint32_t body = behaviour(analysis, loop->loop.body);
    Junction *outer = set_target(analysis, JUMP_CONTINUE, &continuing);
    analyse_block(analysis, loop->loop.body);
    set_target(analysis, JUMP_CONTINUE, outer);
    if (body & BEHAVIOUR_CONTINUE) {
        if (body & BEHAVIOUR_NEXT) junction_arrive(variables, &continuing);
        junction_end(variables, &continuing);
    }
    if (loop->loop.continuing && (body & (BEHAVIOUR_NEXT | BEHAVIOUR_CONTINUE)))
        analyse_block(analysis, loop->loop.continuing);
}

static void analyse_loop(Analysis *analysis, NodeId statement, const Node *node) {
    Graph *graph = &analysis->graph;
    uint32_t body = behaviour(analysis, node->loop.body);
    bool repeats = body & (BEHAVIOUR_NEXT | BEHAVIOUR_CONTINUE);
    VertexId before = analysis->flow, head = add_vertex(graph, (Vertex){{before}});
    if (repeats) open_loop_variables(analysis, statement);
    VertexId last_head = graph->vertices.count - 1;

    Junction end = begin_junction(analysis);
    Junction *outer = set_target(analysis, JUMP_BREAK, &end);
    analysis->flow = head;
    analyse_iteration(analysis, node);
    set_target(analysis, JUMP_BREAK, outer);

    if (repeats) graph->vertices.items[head].next[1] = analysis->flow;
    for (Vertex *at = graph->vertices.items + last_head; at > graph->vertices.items + head; at--)
        at->next[1] = analysis->variables.values[at->subject];
    junction_end(&analysis->variables, &end);
    if (!(body & BEHAVIOUR_RETURN)) analysis->flow = before;
}

static void analyse_declaration(Analysis *analysis, DeclarationId id) {
    const Declaration *declaration = declaration_of(analysis->program, id);
    Term initial =
        declaration->value ? analyse_expression(analysis, declaration->value) : (Term){UNIFORM};
    if (declaration->kind != DECLARATION_VAR) {
        analysis->declared[id] = initial;
        return;
    }
    // No path leaves its scope with it, so its first value needs no place in the log.
    analysis->variables.values[id] = initial.value;
    analysis->last_variable = id;
}

static void analyse_assignment(Analysis *analysis, const Node *node) {
    Term target = {UNIFORM}, value = {UNIFORM};
    if (node->binary.left) target = analyse_expression(analysis, node->binary.left);
    if (node->binary.right) value = analyse_expression(analysis, node->binary.right);
    if (node->kind == NODE_UPDATE) target.is_partial = true;
    analyse_write(analysis, target,
                  (Vertex){{value.value}, target.root, .reason = REASON_ASSIGNMENT});
}

static void analyse_return(Analysis *analysis, NodeId operand) {
    if (operand) {
        VertexId value = analyse_expression(analysis, operand).value;
        value = both(&analysis->graph, value, analysis->flow);
        analysis->result = both(&analysis->graph, analysis->result, value);
    }
    take_jump(&analysis->variables, JUMP_RETURN);
}

static void analyse_statement(Analysis *analysis, NodeId statement) {
    const Node *node = node_at(analysis->program, statement);
    switch (node->kind) {
    case NODE_BLOCK: analyse_block(analysis, statement); break;
    case NODE_DECLARE: analyse_declaration(analysis, node->declared.id); break;
    case NODE_ASSIGN:
    case NODE_UPDATE: analyse_assignment(analysis, node); break;
    case NODE_EVALUATE: analyse_expression(analysis, node->unary.operand); break;
    case NODE_IF: analyse_if(analysis, node); break;
    case NODE_SWITCH: analyse_switch(analysis, statement, node); break;
    case NODE_LOOP: analyse_loop(analysis, statement, node); break;
    case NODE_BREAK_IF:
    case NODE_BREAK_UNLESS:
        branch_on(analysis, node->unary.operand);
        take_jump(&analysis->variables, JUMP_BREAK);
        break;
    case NODE_BREAK: take_jump(&analysis->variables, JUMP_BREAK); break;
    case NODE_CONTINUE: take_jump(&analysis->variables, JUMP_CONTINUE); break;
    case NODE_RETURN: analyse_return(analysis, node->unary.operand); break;
    default: break;
    }
    analysis->last_node = MAX(analysis->last_node, statement);
}

void analyse_block(Analysis *analysis, NodeId block) {
    const Program *program = analysis->program;
    NodeList statements = tree_list(&program->tree, node_at(program, block)->block.statements);
    for (uint32_t i = 0; i < statements.count; i++) {
        analyse_statement(analysis, statements.items[i]);
        if (!(behaviour(analysis, statements.items[i]) & BEHAVIOUR_NEXT)) break;
    }
    analysis->last_node = MAX(analysis->last_node, block);
}
