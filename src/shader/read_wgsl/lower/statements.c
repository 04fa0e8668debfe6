// Functions and statements to instructions. Code after a jump is kept, as it counts as static use.
#include "shader/read_wgsl/lower/lowerer.h"

static void lower_block(Lowerer *lowerer, NodeId block);

static const char *name_of(Lowerer *lowerer, DeclarationId id) {
    return name_copy(&lowerer->tree->names, declaration_of(lowerer->program, id)->name,
                     lowerer->module->arena);
}

// A value that goes nowhere must still count as statically used, as must a subgroup matrix's shape.
static void keep_used(Lowerer *lowerer, Value value) {
    const Constant *constant = constant_of(lowerer->module, value);
    if (constant ? constant->type->flags & TYPE_HAS_SUBGROUP_MATRIX
                 : value_kind(value) != VALUE_INST)
        emit(&lowerer->builder, OP_USE, NULL, &value, 1);
}

// ---- Declarations and assignments

static Value lower_let(Lowerer *lowerer, DeclarationId id, NodeId initializer) {
    const Type *type = lowerer->declared[id].type;
    Value value = lower_expression(lowerer, initializer);
    if (value_kind(value) == VALUE_GLOBAL) {
        keep_used(lowerer, value);
        return value;
    }
    if (!is_inst(value)) value = emit(&lowerer->builder, OP_LET, type, &value, 1);
    Inst *inst = inst_of(lowerer->builder.code, value);
    if (!inst->name) inst->name = name_of(lowerer, id);
    return value;
}

static Value lower_variable(Lowerer *lowerer, DeclarationId id, NodeId initializer) {
    Value initial = initializer ? lower_expression(lowerer, initializer) : NO_VALUE;
    const Type *type = pointer_type(lowerer, &lowerer->declared[id]);
    Value variable = append(lowerer, OP_VARIABLE, 0, type, &initial, has_value(initial));
    inst_of(lowerer->builder.code, variable)->name = name_of(lowerer, id);
    return variable;
}

static void lower_declaration(Lowerer *lowerer, DeclarationId id) {
    const Declaration *syntax = declaration_of(lowerer->program, id);
    if (syntax->kind == DECLARATION_LET)
        lowerer->declared[id].value = lower_let(lowerer, id, syntax->value);
    else if (syntax->kind == DECLARATION_VAR)
        lowerer->declared[id].value = lower_variable(lowerer, id, syntax->value);
}

static void lower_assignment(Lowerer *lowerer, const Node *statement) {
    NodeId target = statement->binary.left;
    if (!target) {
        keep_used(lowerer, lower_expression(lowerer, statement->binary.right));
        return;
    }
    Value pointer = lower_expression(lowerer, target);
    store_to(lowerer, target, pointer, lower_expression(lowerer, statement->binary.right));
}

static void lower_update(Lowerer *lowerer, NodeId node) {
    NodeId target = lowerer->nodes[node].binary.left, right = lowerer->nodes[node].binary.right;
    const Type *type = lowerer->facts[target].type;
    Value pointer = lower_expression(lowerer, target);
    Value old = load_from(lowerer, target, pointer);
    Value operand =
        right ? lower_expression(lowerer, right) : number_value(&lowerer->builder, type, 1);
    store_to(lowerer, target, pointer,
             APPEND(lowerer, lowerer->facts[node].op, type, old, operand));
}

// ---- Control flow

static void emit_with(Lowerer *lowerer, Op op, NodeId operand) {
    Value value = operand ? lower_expression(lowerer, operand) : NO_VALUE;
    emit(&lowerer->builder, op, NULL, &value, has_value(value));
}

static void lower_if(Lowerer *lowerer, const Node *statement) {
    NodeList clauses = tree_list(lowerer->tree, statement->branch.clauses);
    for (uint32_t i = 0; i < clauses.count; i += 2) {
        emit_with(lowerer, OP_IF, clauses.items[i]);
        lower_block(lowerer, clauses.items[i + 1]);
        emit_plain(&lowerer->builder, OP_ELSE);
    }
    if (statement->branch.otherwise) lower_block(lowerer, statement->branch.otherwise);
    for (uint32_t i = 0; i < clauses.count; i += 2) emit_plain(&lowerer->builder, OP_END_IF);
}

static void emit_case(Lowerer *lowerer, NodeList selectors) {
    ARRAY_RESERVE(lowerer->program->scratch, &lowerer->operands, selectors.count);
    // The node 0 of `default` has no value.
    for (uint32_t i = 0; i < selectors.count; i++)
        lowerer->operands.items[i] = lowerer->facts[selectors.items[i]].value;
    emit(&lowerer->builder, OP_CASE, NULL, lowerer->operands.items, selectors.count);
}

static void lower_switch(Lowerer *lowerer, const Node *statement) {
    NodeList cases = tree_list(lowerer->tree, statement->selection.cases);
    emit_with(lowerer, OP_SWITCH, statement->selection.selector);
    for (uint32_t i = 0; i < cases.count; i++) {
        const Node *clause = &lowerer->nodes[cases.items[i]];
        emit_case(lowerer, tree_list(lowerer->tree, clause->clause.selectors));
        lower_block(lowerer, clause->clause.body);
    }
    emit_plain(&lowerer->builder, OP_END_SWITCH);
}

// The condition of the `break if` that ends a `continuing` block, or 0.
static NodeId exit_condition(const Lowerer *lowerer, NodeId continuing) {
    NodeList statements = tree_list(lowerer->tree, lowerer->nodes[continuing].block.statements);
    if (!statements.count) return 0;
    const Node *last = &lowerer->nodes[statements.items[statements.count - 1]];
    return last->kind == NODE_BREAK_IF ? last->unary.operand : 0;
}

static void lower_loop(Lowerer *lowerer, const Node *statement) {
    NodeId continuing = statement->loop.continuing;
    emit_plain(&lowerer->builder, OP_LOOP);
    lower_block(lowerer, statement->loop.body);
    emit_plain(&lowerer->builder, OP_CONTINUING);
    if (continuing) lower_block(lowerer, continuing);
    emit_with(lowerer, OP_END_LOOP, continuing ? exit_condition(lowerer, continuing) : 0);
}

static void lower_break_unless(Lowerer *lowerer, NodeId condition) {
    emit_with(lowerer, OP_IF, condition);
    emit_plain(&lowerer->builder, OP_ELSE);
    emit_plain(&lowerer->builder, OP_BREAK);
    emit_plain(&lowerer->builder, OP_END_IF);
}

static void lower_statement(Lowerer *lowerer, NodeId node) {
    const Node *statement = &lowerer->nodes[node];
    lowerer->builder.source = statement->offset;
    switch (statement->kind) {
    case NODE_BLOCK: lower_block(lowerer, node); break;
    case NODE_DECLARE: lower_declaration(lowerer, statement->declared.id); break;
    case NODE_ASSIGN: lower_assignment(lowerer, statement); break;
    case NODE_UPDATE: lower_update(lowerer, node); break;
    case NODE_EVALUATE: lower_expression(lowerer, statement->unary.operand); break;
    case NODE_IF: lower_if(lowerer, statement); break;
    case NODE_SWITCH: lower_switch(lowerer, statement); break;
    case NODE_LOOP: lower_loop(lowerer, statement); break;
    case NODE_BREAK_UNLESS: lower_break_unless(lowerer, statement->unary.operand); break;
    case NODE_BREAK: emit_plain(&lowerer->builder, OP_BREAK); break;
    case NODE_CONTINUE: emit_plain(&lowerer->builder, OP_CONTINUE); break;
    case NODE_RETURN: emit_with(lowerer, OP_RETURN, statement->unary.operand); break;
    case NODE_DISCARD: emit_plain(&lowerer->builder, OP_DISCARD); break;
    default: break;  // an assertion leaves no code, and the loop takes care of `break if`
    }
}

static void lower_block(Lowerer *lowerer, NodeId block) {
    NodeList statements = tree_list(lowerer->tree, lowerer->nodes[block].block.statements);
    for (uint32_t i = 0; i < statements.count; i++) lower_statement(lowerer, statements.items[i]);
}

// ---- Functions

// A close guess, which spares most functions the cost of moving their code as it grows.
static void reserve_code(Lowerer *lowerer, DeclarationId id, Code *code) {
    const GlobalSyntax *syntax = global_syntax(lowerer->program, id);
    uint32_t nodes = syntax->end_node - syntax->first_node;
    ARRAY_RESERVE(lowerer->module->arena, &code->insts, 2 + nodes * 5 / 8);
    ARRAY_RESERVE(lowerer->module->arena, &code->operands, 2 + nodes);
}

static void lower_function(Lowerer *lowerer, DeclarationId id) {
    const Declaration *syntax = declaration_of(lowerer->program, id);
    Function *function = lowerer->module->functions.items[lowerer->declared[id].function];
    reserve_code(lowerer, id, &function->code);
    U32Array brackets = lowerer->builder.open;  // empty, and worth reusing
    lowerer->builder = builder_make(lowerer->module, &function->code);
    lowerer->builder.open = brackets;
    for (DeclarationId parameter = id + 1; parameter <= id + syntax->count; parameter++) {
        Fact *fact = &lowerer->declared[parameter];
        lowerer->builder.source = declaration_of(lowerer->program, parameter)->offset;
        fact->value =
            emit_parameter(&lowerer->builder, function, fact->type, name_of(lowerer, parameter));
    }
    lower_block(lowerer, syntax->value);
}

void lower_program(Program *program) {
    Lowerer lowerer = {.program = program,
                       .module = program->module,
                       .tree = &program->tree,
                       .nodes = program->tree.nodes.items,
                       .facts = program->facts,
                       .declared = program->declared};
    ARRAY_EACH(id, &program->functions) lower_function(&lowerer, *id);
}
