// WGSL, "Expressions": the loop over an expression's nodes, and the operators.
#include "shader/read_wgsl/check/checker.h"

static const uint8_t binary_ops[TOKEN_KINDS] = {
    [TOKEN_PLUS] = OP_ADD,
    [TOKEN_MINUS] = OP_SUBTRACT,
    [TOKEN_STAR] = OP_MULTIPLY,
    [TOKEN_SLASH] = OP_DIVIDE,
    [TOKEN_PERCENT] = OP_REMAINDER,
    [TOKEN_AND] = OP_AND,
    [TOKEN_OR] = OP_OR,
    [TOKEN_XOR] = OP_XOR,
    [TOKEN_SHIFT_LEFT] = OP_SHIFT_LEFT,
    [TOKEN_SHIFT_RIGHT] = OP_SHIFT_RIGHT,
    [TOKEN_EQUAL] = OP_EQUAL,
    [TOKEN_NOT_EQUAL] = OP_NOT_EQUAL,
    [TOKEN_LESS] = OP_LESS,
    [TOKEN_LESS_EQUAL] = OP_LESS_EQUAL,
    [TOKEN_GREATER] = OP_GREATER,
    [TOKEN_GREATER_EQUAL] = OP_GREATER_EQUAL,
    [TOKEN_AND_AND] = OP_LOGICAL_AND,
    [TOKEN_OR_OR] = OP_LOGICAL_OR,
};

static bool check_operator(Checker *checker, NodeId node, Op op, NodeList operands) {
    const Fact *first = &checker->facts[operands.items[0]];
    const Fact *last = &checker->facts[operands.items[operands.count - 1]];
    const Type *types[] = {first->type, last->type};
    Call call = {op, types, operands.count,
                 first->kind == FACT_CONSTANT && last->kind == FACT_CONSTANT};
    Overload overload;
    if (!match_overload(checker->module, &call, &overload)) {
        error_at(checker, node, "no matching overload for operator %s (%s)", op_info[op].name,
                 argument_types(checker, operands));
        report_candidates(checker->module, &call);
        return false;
    }
    for (uint32_t i = 0; i < operands.count; i++)
        if (!convert(checker, operands.items[i], overload.parameters[i])) return false;
    if (!apply(checker, node, &(Application){op, 0, overload.result, operands})) return false;
    checker->facts[node].detail = op;
    return true;
}

bool check_binary_operator(Checker *checker, NodeId node, NodeId left, NodeId right) {
    return check_operator(checker, node, binary_ops[checker->nodes[node].op],
                          (NodeList){(NodeId[]){left, right}, 2});
}

static bool check_binary(Checker *checker, NodeId node) {
    NodeId left = checker->nodes[node].binary.left, right = checker->nodes[node].binary.right;
    return as_value(checker, left) && as_value(checker, right) &&
           check_binary_operator(checker, node, left, right);
}

// ---- Prefix operators

static bool check_address_of(Checker *checker, NodeId node, NodeId operand) {
    const Fact *fact = &checker->facts[operand];
    if (!fact_is_memory(fact)) return wrong_kind(checker, operand, "memory that has an address");
    REQUIRE(checker, node, !fact->is_component, "a vector's components have no address");
    const Type *pointer = type_pointer(checker->module, fact->space, fact->type, fact->access);
    checker->facts[node] = (Fact){.type = pointer, .kind = FACT_RUNTIME};
    return true;
}

static bool check_indirection(Checker *checker, NodeId node, NodeId operand) {
    const Fact *fact = &checker->facts[operand];
    if (fact->kind != FACT_RUNTIME || fact->type->kind != TYPE_POINTER)
        return wrong_kind(checker, operand, "a pointer");
    checker->facts[node] = reference_behind(fact->type);
    return true;
}

static bool check_unary(Checker *checker, NodeId node) {
    TokenKind token = checker->nodes[node].op;
    NodeId operand = checker->nodes[node].unary.operand;
    if (token == TOKEN_AND) return check_address_of(checker, node, operand);
    if (token == TOKEN_STAR) return check_indirection(checker, node, operand);
    Op op = token == TOKEN_MINUS ? OP_NEGATE : token == TOKEN_BANG ? OP_NOT : OP_COMPLEMENT;
    return as_value(checker, operand) && check_operator(checker, node, op, (NodeList){&operand, 1});
}

// ---- `&&` and `||`

static void check_short_circuit(Checker *checker, NodeId node) {
    const Node *gate = &checker->nodes[node];
    const Constant *left = constant_at(checker, gate->binary.left);
    if (left && left->type == BOOL_TYPE && left->integer == (gate->op == TOKEN_OR_OR))
        checker->unevaluated_until = MAX(checker->unevaluated_until, gate->binary.right);
}

static void check_logical(Checker *checker, NodeId node) {
    if (!check_binary(checker, node)) return;
    // The gate follows the left side, and runs exactly when the whole does.
    NodeId gate = checker->nodes[node].binary.left + 1;
    checker->facts[gate] = (Fact){.type = BOOL_TYPE, .kind = checker->facts[node].kind};
}

// ---- The loop

static inline void check_node(Checker *checker, NodeId node) {
    const Node *syntax = &checker->nodes[node];
    switch (syntax->kind) {
    case NODE_DECLARED: checker->facts[node] = checker->declared[syntax->declared.id]; break;
    case NODE_LITERAL: check_literal(checker, node); break;
    case NODE_NAME: check_name(checker, node); break;
    case NODE_CALL: check_call(checker, node); break;
    case NODE_INDEX: check_index(checker, node); break;
    case NODE_MEMBER: check_member(checker, node); break;
    case NODE_UNARY: check_unary(checker, node); break;
    case NODE_BINARY: check_binary(checker, node); break;
    case NODE_SHORT_CIRCUIT: check_short_circuit(checker, node); break;
    default: check_logical(checker, node); break;
    }
}

void check_expression(Checker *checker, NodeId root) {
    checker->unevaluated_until = 0;
    for (NodeId node = first_node(checker->tree, root); node <= root; node++)
        check_node(checker, node);
}
