// WGSL, "Statements Grammar Summary".
#include "shader/read_wgsl/parse/parser.h"

typedef enum { BLOCK_PLAIN, BLOCK_LOOP_BODY, BLOCK_CONTINUING } BlockKind;

static NodeId parse_statement(Parser *parser);

_Static_assert(LIMIT_STATEMENT_DEPTH + LIMIT_EXPRESSION_DEPTH < LIMIT_CONTROL_DEPTH,
               "statements and short circuits all become brackets of the IR");

static void enter_control(Parser *parser) {
    if (++parser->control_depth > LIMIT_STATEMENT_DEPTH)
        syntax_error(parser,
                     "control flow nests more than %d deep, which is the limit; each 'else if' "
                     "counts as one level",
                     LIMIT_STATEMENT_DEPTH);
}

// Returns whether the brace was there; only then must `close_brace` follow.
static bool open_brace(Parser *parser) {
    if (parser->brace_depth == LIMIT_BRACE_DEPTH)
        syntax_error(parser, "braces nest more than %d deep, which is the limit",
                     LIMIT_BRACE_DEPTH);
    expect(parser, TOKEN_OPEN_BRACE);
    parser->brace_depth += !parser->lost_at;
    return !parser->lost_at;
}

static void close_brace(Parser *parser) {
    expect(parser, TOKEN_CLOSE_BRACE);
    // Leave through this block's own brace, so that the outer blocks keep theirs.
    while (parser->lost_at && recover(parser) && !accept(parser, TOKEN_CLOSE_BRACE))
        lose_place(parser);
    parser->brace_depth--;
}

static NodeId add_block(Parser *parser, uint32_t start, uint32_t list) {
    return add_node(parser, start, (Node){NODE_BLOCK, .block = {close_list(parser, list)}});
}

static NodeId add_unary(Parser *parser, uint32_t start, NodeKind kind, NodeId operand) {
    return add_node(parser, start, (Node){kind, .unary = {operand}});
}

// ---- Blocks

static bool at_break_if(const Parser *parser) {
    return peek(parser) == TOKEN_BREAK && parser->token[1].kind == TOKEN_IF;
}

static bool at_end_of_statements(const Parser *parser, BlockKind kind) {
    return peek(parser) == TOKEN_CLOSE_BRACE || peek(parser) == TOKEN_END ||
           (kind == BLOCK_LOOP_BODY && peek(parser) == TOKEN_CONTINUING) ||
           (kind == BLOCK_CONTINUING && at_break_if(parser));
}

static NodeId parse_break_if(Parser *parser) {
    uint32_t start = advance(parser).offset;
    advance(parser);
    NodeId statement = add_unary(parser, start, NODE_BREAK_IF, parse_expression(parser));
    expect(parser, TOKEN_SEMICOLON);
    if (peek(parser) != TOKEN_CLOSE_BRACE) expected(parser, "'}', since 'break if' must come last");
    return statement;
}

static NodeId parse_statements(Parser *parser, uint32_t start, BlockKind kind) {
    uint32_t list = open_list(parser);
    while (!at_end_of_statements(parser, kind)) {
        if (accept(parser, TOKEN_SEMICOLON)) continue;
        add_item(parser, parse_statement(parser));
        if (UNLIKELY(parser->lost_at)) recover(parser);
    }
    if (at_break_if(parser)) add_item(parser, parse_break_if(parser));
    return add_block(parser, start, list);
}

static NodeId parse_braces(Parser *parser, BlockKind kind) {
    Filters outer = parser->filters;
    NodeId block = 0;
    parse_filter_attributes(parser);
    uint32_t start = parser->token->offset;
    if (open_brace(parser)) {
        block = parse_statements(parser, start, kind);
        close_brace(parser);
    }
    parser->filters = outer;
    return block;
}

static NodeId parse_block(Parser *parser, BlockKind kind) {
    Scope scope = open_scope(parser);
    NodeId block = parse_braces(parser, kind);
    close_scope(parser, scope);
    return block;
}

NodeId parse_function_body(Parser *parser) { return parse_braces(parser, BLOCK_PLAIN); }

// ---- Statements that `for` also takes

DeclarationId parse_value_declaration(Parser *parser, DeclarationKind kind) {
    ListId arguments = kind == DECLARATION_VAR ? parse_template_list(parser) : 0;
    DeclarationId id = add_declaration(parser, kind, expect_new_name(parser, "a name"));
    NodeId type = accept(parser, TOKEN_COLON) ? parse_type(parser) : 0, value = 0;
    if (accept(parser, TOKEN_ASSIGN))
        value = parse_expression(parser);
    else if (kind == DECLARATION_LET || kind == DECLARATION_CONST)
        expected(parser, "'=' and an initializer");

    Declaration *declaration = declaration_at(parser, id);
    declaration->template_arguments = arguments;
    declaration->type = type;
    declaration->value = value;
    return id;
}

static NodeId parse_local(Parser *parser) {
    Token keyword = advance(parser);
    DeclarationKind kind = keyword.kind == TOKEN_VAR   ? DECLARATION_VAR
                           : keyword.kind == TOKEN_LET ? DECLARATION_LET
                                                       : DECLARATION_CONST;
    DeclarationId id = parse_value_declaration(parser, kind);
    bring_into_scope(parser, id);
    return add_node(parser, keyword.offset, (Node){NODE_DECLARE, .declared = {id}});
}

static NodeId parse_phony_assignment(Parser *parser) {
    uint32_t start = advance(parser).offset;
    expect(parser, TOKEN_ASSIGN);
    NodeId value = parse_expression(parser);
    return add_node(parser, start, (Node){NODE_ASSIGN, .binary = {0, value}});
}

// The left side is read as any unary expression: only those of the grammar's `lhs_expression` can
// turn out to be references.
static NodeId parse_assignment_or_call(Parser *parser) {
    TokenKind first = peek(parser);
    if (first == TOKEN_UNDERSCORE) return parse_phony_assignment(parser);
    if (first != TOKEN_IDENTIFIER && first != TOKEN_OPEN_PAREN && first != TOKEN_STAR &&
        first != TOKEN_AND)
        expected(parser, "a statement");

    uint32_t start = parser->token->offset;
    Node node = {NODE_UPDATE, .binary = {parse_unary(parser)}};
    TokenKind next = peek(parser);
    if (next == TOKEN_PLUS_PLUS || next == TOKEN_MINUS_MINUS) {
        node.op = advance(parser).kind == TOKEN_PLUS_PLUS ? TOKEN_PLUS : TOKEN_MINUS;
    } else if (next >= TOKEN_PLUS_ASSIGN && next <= TOKEN_ASSIGN) {
        node.kind = advance(parser).kind == TOKEN_ASSIGN ? NODE_ASSIGN : NODE_UPDATE;
        node.op = next - TOKEN_COMPOUND_DISTANCE;
        node.binary.right = parse_expression(parser);
    } else if (first == TOKEN_IDENTIFIER &&
               parser->tree->nodes.items[node.binary.left].kind == NODE_CALL) {
        node.kind = NODE_EVALUATE;
    } else {
        expected(parser, "an assignment, '++' or '--'");
    }
    return add_node(parser, start, node);
}

static NodeId parse_simple_statement(Parser *parser) {
    bool declares =
        peek(parser) == TOKEN_LET || peek(parser) == TOKEN_VAR || peek(parser) == TOKEN_CONST;
    return declares ? parse_local(parser) : parse_assignment_or_call(parser);
}

// ---- Control flow

static NodeId parse_if(Parser *parser) {
    uint32_t start = advance(parser).offset, list = open_list(parser);
    NodeId otherwise = 0;
    for (;;) {
        add_item(parser, parse_expression(parser));
        add_item(parser, parse_block(parser, BLOCK_PLAIN));
        if (!accept(parser, TOKEN_ELSE)) break;
        if (!accept(parser, TOKEN_IF)) {
            otherwise = parse_block(parser, BLOCK_PLAIN);
            break;
        }
        enter_control(parser);
    }
    ListId clauses = close_list(parser, list);
    return add_node(parser, start, (Node){NODE_IF, .branch = {clauses, otherwise}});
}

static NodeId parse_case(Parser *parser) {
    uint32_t start = parser->token->offset, list = open_list(parser);
    if (accept(parser, TOKEN_CASE)) {
        do add_item(parser, accept(parser, TOKEN_DEFAULT) ? 0 : parse_expression(parser));
        while (list_continues(parser, TOKEN_COLON) && peek(parser) != TOKEN_OPEN_BRACE &&
               peek(parser) != TOKEN_AT);
    } else {
        if (!accept(parser, TOKEN_DEFAULT)) expected(parser, "'case' or 'default'");
        add_item(parser, 0);
    }
    ListId selectors = close_list(parser, list);
    accept(parser, TOKEN_COLON);
    NodeId body = parse_block(parser, BLOCK_PLAIN);
    return add_node(parser, start, (Node){NODE_CASE, .clause = {selectors, body}});
}

static NodeId parse_switch(Parser *parser) {
    uint32_t start = advance(parser).offset;
    NodeId selector = parse_expression(parser);
    parse_filter_attributes(parser);
    if (!open_brace(parser)) return 0;
    uint32_t list = open_list(parser);
    do add_item(parser, parse_case(parser));
    while (peek(parser) != TOKEN_CLOSE_BRACE && peek(parser) != TOKEN_END);
    close_brace(parser);
    ListId cases = close_list(parser, list);
    return add_node(parser, start, (Node){NODE_SWITCH, .selection = {selector, cases}});
}

// The `continuing` block sees the body's declarations.
static NodeId parse_loop(Parser *parser) {
    uint32_t start = advance(parser).offset;
    parse_filter_attributes(parser);
    if (!open_brace(parser)) return 0;
    Scope scope = open_scope(parser);
    NodeId body = parse_statements(parser, start, BLOCK_LOOP_BODY), continuing = 0;
    if (accept(parser, TOKEN_CONTINUING)) {
        continuing = parse_block(parser, BLOCK_CONTINUING);
        if (peek(parser) != TOKEN_CLOSE_BRACE)
            expected(parser, "'}', since 'continuing' must come last");
    }
    close_scope(parser, scope);
    close_brace(parser);
    return add_node(parser, start, (Node){NODE_LOOP, .loop = {body, continuing}});
}

static NodeId parse_loop_condition(Parser *parser) {
    uint32_t start = parser->token->offset;
    return add_unary(parser, start, NODE_BREAK_UNLESS, parse_expression(parser));
}

// Reads the body, and makes `loop { if !condition { break; } body continuing { update } }`.
static NodeId finish_loop(Parser *parser, uint32_t start, NodeId condition, NodeId update) {
    uint32_t list = open_list(parser);
    if (condition) add_item(parser, condition);
    add_item(parser, parse_block(parser, BLOCK_PLAIN));
    NodeId body = add_block(parser, start, list), continuing = 0;
    if (update) {
        add_item(parser, update);
        continuing = add_block(parser, start, list);
    }
    return add_node(parser, start, (Node){NODE_LOOP, .loop = {body, continuing}});
}

static NodeId parse_while(Parser *parser) {
    uint32_t start = advance(parser).offset;
    return finish_loop(parser, start, parse_loop_condition(parser), 0);
}

static NodeId parse_for(Parser *parser) {
    uint32_t start = advance(parser).offset, list = open_list(parser);
    Scope scope = open_scope(parser);
    expect(parser, TOKEN_OPEN_PAREN);
    if (peek(parser) != TOKEN_SEMICOLON) add_item(parser, parse_simple_statement(parser));
    expect(parser, TOKEN_SEMICOLON);
    NodeId condition = peek(parser) == TOKEN_SEMICOLON ? 0 : parse_loop_condition(parser);
    expect(parser, TOKEN_SEMICOLON);
    NodeId update = peek(parser) == TOKEN_CLOSE_PAREN ? 0 : parse_assignment_or_call(parser);
    expect(parser, TOKEN_CLOSE_PAREN);
    // The header's own semicolons do not end the statement.
    if (parser->lost_at) parser->recovers_at_brace = true;
    add_item(parser, finish_loop(parser, start, condition, update));
    close_scope(parser, scope);
    return add_block(parser, start, list);
}

static NodeId parse_control_flow(Parser *parser) {
    enter_control(parser);
    switch (peek(parser)) {
    case TOKEN_IF: return parse_if(parser);
    case TOKEN_SWITCH: return parse_switch(parser);
    case TOKEN_LOOP: return parse_loop(parser);
    case TOKEN_WHILE: return parse_while(parser);
    case TOKEN_FOR: return parse_for(parser);
    case TOKEN_OPEN_BRACE: return parse_block(parser, BLOCK_PLAIN);
    default: expected(parser, "a block, 'if', 'switch' or a loop after the attribute"); return 0;
    }
}

static NodeId parse_compound_statement(Parser *parser) {
    Filters filters = parser->filters;
    uint32_t depth = parser->control_depth;
    parse_filter_attributes(parser);
    NodeId statement = parse_control_flow(parser);
    parser->control_depth = depth;
    parser->filters = filters;
    return statement;
}

// ---- Any statement

static NodeId parse_keyword_statement(Parser *parser, NodeKind kind) {
    if (at_break_if(parser)) syntax_error(parser, "'break if' can only end a 'continuing' block");
    uint32_t start = advance(parser).offset;
    bool has_operand =
        kind == NODE_ASSERT || (kind == NODE_RETURN && peek(parser) != TOKEN_SEMICOLON);
    return add_unary(parser, start, kind, has_operand ? parse_expression(parser) : 0);
}

static NodeId parse_statement(Parser *parser) {
    NodeId statement;
    switch (peek(parser)) {
    case TOKEN_AT:
    case TOKEN_OPEN_BRACE:
    case TOKEN_IF:
    case TOKEN_SWITCH:
    case TOKEN_LOOP:
    case TOKEN_WHILE:
    case TOKEN_FOR: return parse_compound_statement(parser);
    case TOKEN_BREAK: statement = parse_keyword_statement(parser, NODE_BREAK); break;
    case TOKEN_CONTINUE: statement = parse_keyword_statement(parser, NODE_CONTINUE); break;
    case TOKEN_RETURN: statement = parse_keyword_statement(parser, NODE_RETURN); break;
    case TOKEN_DISCARD: statement = parse_keyword_statement(parser, NODE_DISCARD); break;
    case TOKEN_CONST_ASSERT: statement = parse_keyword_statement(parser, NODE_ASSERT); break;
    default: statement = parse_simple_statement(parser); break;
    }
    expect(parser, TOKEN_SEMICOLON);
    return statement;
}
