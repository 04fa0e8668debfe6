// WGSL, "Expression Grammar Summary". A chain of binary operators or of accesses is a loop; only
// brackets and prefix operators recurse.
#include "shader/read_wgsl/parse/parser.h"

// WGSL's operators have no total order of precedence: some pairs always need parentheses. So each
// group lists the groups that may stand unparenthesised in its operands.
enum {
    PRODUCT = 1 << 0,
    SUM = 1 << 1,
    SHIFT = 1 << 2,
    RELATION = 1 << 3,
    LOGICAL_AND = 1 << 4,
    LOGICAL_OR = 1 << 5,
    BITWISE_AND = 1 << 6,
    BITWISE_OR = 1 << 7,
    BITWISE_XOR = 1 << 8,
    ARITHMETIC = PRODUCT | SUM | SHIFT,
    ANY_GROUP = (1 << 9) - 1,
};

typedef struct {
    uint16_t group, tighter;
    bool chains;  // to the left, with operators of its own group
} Operator;

static const Operator operators[TOKEN_KINDS] = {
    [TOKEN_STAR] = {PRODUCT, 0, true},
    [TOKEN_SLASH] = {PRODUCT, 0, true},
    [TOKEN_PERCENT] = {PRODUCT, 0, true},
    [TOKEN_PLUS] = {SUM, PRODUCT, true},
    [TOKEN_MINUS] = {SUM, PRODUCT, true},
    [TOKEN_MINUS_MINUS] = {SUM, PRODUCT, true},
    [TOKEN_SHIFT_LEFT] = {SHIFT, 0, false},
    [TOKEN_SHIFT_RIGHT] = {SHIFT, 0, false},
    [TOKEN_LESS] = {RELATION, ARITHMETIC, false},
    [TOKEN_LESS_EQUAL] = {RELATION, ARITHMETIC, false},
    [TOKEN_GREATER] = {RELATION, ARITHMETIC, false},
    [TOKEN_GREATER_EQUAL] = {RELATION, ARITHMETIC, false},
    [TOKEN_EQUAL] = {RELATION, ARITHMETIC, false},
    [TOKEN_NOT_EQUAL] = {RELATION, ARITHMETIC, false},
    [TOKEN_AND_AND] = {LOGICAL_AND, ARITHMETIC | RELATION, true},
    [TOKEN_OR_OR] = {LOGICAL_OR, ARITHMETIC | RELATION, true},
    [TOKEN_AND] = {BITWISE_AND, 0, true},
    [TOKEN_OR] = {BITWISE_OR, 0, true},
    [TOKEN_XOR] = {BITWISE_XOR, 0, true},
};

// A token is the longest one that fits its place, so in `a--b` and `&&a` these are two each.
// Takes the first half and leaves the second as the current token.
static TokenKind take_operator(Parser *parser, bool is_prefix) {
    TokenKind kind = peek(parser);
    if (LIKELY(kind != TOKEN_MINUS_MINUS && (kind != TOKEN_AND_AND || !is_prefix)))
        return advance(parser).kind;
    Token *rest = &parser->lexer.tokens.items[parser->token - parser->lexer.tokens.items];
    *rest = (Token){rest->offset + 1, 1, .kind = kind == TOKEN_AND_AND ? TOKEN_AND : TOKEN_MINUS};
    return rest->kind;
}

static inline void nest(Parser *parser) {
    if (UNLIKELY(++parser->expression_depth > LIMIT_EXPRESSION_DEPTH))
        syntax_error(parser, "expressions nest more than %d deep, which is the limit",
                     LIMIT_EXPRESSION_DEPTH);
}

// The opening token has been taken.
static ListId parse_list(Parser *parser, TokenKind close) {
    uint32_t list = open_list(parser);
    do add_item(parser, parse_expression(parser));
    while (list_continues(parser, close));
    expect(parser, close);
    return close_list(parser, list);
}

ListId parse_template_list(Parser *parser) {
    return accept(parser, TOKEN_OPEN_TEMPLATE) ? parse_list(parser, TOKEN_CLOSE_TEMPLATE) : 0;
}

static NodeId parse_name(Parser *parser) {
    Token token = advance(parser);
    ListId arguments = peek(parser) == TOKEN_OPEN_TEMPLATE ? parse_template_list(parser) : 0;
    Name *name = &parser->tree->names.list.items[token.value];
    // While parsing, only locals are bound.
    if (name->binding) {
        if (arguments)
            parser_error(parser, token_span(token), "'%s' does not take template arguments",
                         name_string(&parser->tree->names, token.value));
        return add_node(parser, token.offset, (Node){NODE_DECLARED, .declared = {name->binding}});
    }
    NodeId node =
        add_node(parser, token.offset, (Node){NODE_NAME, .name = {token.value, arguments}});
    if (name->last_user != parser->current_global) {
        name->last_user = parser->current_global;
        ARRAY_PUSH(parser->arena, &parser->mentions, node);
    }
    return node;
}

NodeId parse_type(Parser *parser) {
    if (peek(parser) == TOKEN_IDENTIFIER) return parse_name(parser);
    expected(parser, "a type");
    return 0;
}

static inline NodeId parse_name_or_call(Parser *parser) {
    uint32_t start = parser->token->offset;
    NodeId name = parse_name(parser);
    if (!accept(parser, TOKEN_OPEN_PAREN)) return name;
    ListId arguments =
        accept(parser, TOKEN_CLOSE_PAREN) ? 0 : parse_list(parser, TOKEN_CLOSE_PAREN);
    return add_node(parser, start, (Node){NODE_CALL, parser->filters, .call = {name, arguments}});
}

static inline NodeId parse_enclosed(Parser *parser, TokenKind close) {
    advance(parser);
    NodeId inner = parse_expression(parser);
    expect(parser, close);
    return inner;
}

static inline NodeId parse_literal(Parser *parser) {
    Token token = advance(parser);
    return add_node(parser, token.offset,
                    (Node){NODE_LITERAL, token.kind, .literal = {token.length}});
}

static inline NodeId parse_accesses(Parser *parser, uint32_t start, NodeId object) {
    for (;;) {
        if (accept(parser, TOKEN_PERIOD)) {
            if (peek(parser) != TOKEN_IDENTIFIER) expected(parser, "a member's name");
            NameId name = advance(parser).value;
            object = add_node(parser, start, (Node){NODE_MEMBER, .member = {object, name}});
        } else if (peek(parser) == TOKEN_OPEN_BRACKET) {
            NodeId index = parse_enclosed(parser, TOKEN_CLOSE_BRACKET);
            object = add_node(parser, start, (Node){NODE_INDEX, .binary = {object, index}});
        } else {
            return object;
        }
    }
}

static NodeId parse_prefixed(Parser *parser) {
    uint32_t start = parser->token->offset;
    TokenKind op = take_operator(parser, true);
    nest(parser);
    NodeId operand = parse_unary(parser);
    parser->expression_depth--;
    return add_node(parser, start, (Node){NODE_UNARY, op, .unary = {operand}});
}

NodeId parse_unary(Parser *parser) {
    uint32_t start = parser->token->offset;
    NodeId primary;
    switch (peek(parser)) {
    case TOKEN_IDENTIFIER: primary = parse_name_or_call(parser); break;
    case TOKEN_OPEN_PAREN: primary = parse_enclosed(parser, TOKEN_CLOSE_PAREN); break;
    case TOKEN_INTEGER:
    case TOKEN_FLOAT:
    case TOKEN_TRUE:
    case TOKEN_FALSE: primary = parse_literal(parser); break;
    case TOKEN_MINUS:
    case TOKEN_MINUS_MINUS:
    case TOKEN_BANG:
    case TOKEN_TILDE:
    case TOKEN_STAR:
    case TOKEN_AND:
    case TOKEN_AND_AND: return parse_prefixed(parser);
    default: expected(parser, "an expression"); return 0;
    }
    return parse_accesses(parser, start, primary);
}

static bool may_follow(TokenKind next, TokenKind previous) {
    Operator rule = operators[next];
    return operators[previous].group & (rule.tighter | (rule.chains ? rule.group : 0));
}

// Takes the operators of `groups` that follow `left`, which starts at `start`.
static NodeId parse_operators(Parser *parser, uint32_t start, NodeId left, uint32_t groups) {
    for (TokenKind previous = 0; operators[peek(parser)].group & groups;) {
        if (previous && !may_follow(peek(parser), previous))
            syntax_error(parser, "mixing '%s' and '%s' needs parentheses", token_spelling(previous),
                         token_spelling(peek(parser)));
        TokenKind op = previous = take_operator(parser, false);
        NodeId gate = 0;
        if (operators[op].group & (LOGICAL_AND | LOGICAL_OR))
            gate = add_node(parser, start, (Node){NODE_SHORT_CIRCUIT, op, .binary = {left}});

        uint32_t right_start = parser->token->offset;
        NodeId right = parse_unary(parser);
        if (operators[peek(parser)].group & operators[op].tighter)
            right = parse_operators(parser, right_start, right, operators[op].tighter);
        left = add_node(parser, start,
                        (Node){gate ? NODE_LOGICAL : NODE_BINARY, op, .binary = {left, right}});
        if (gate) parser->tree->nodes.items[gate].binary.right = left;
    }
    return left;
}

NodeId parse_expression(Parser *parser) {
    uint32_t start = parser->token->offset;
    nest(parser);
    NodeId root = parse_unary(parser);
    if (operators[peek(parser)].group) root = parse_operators(parser, start, root, ANY_GROUP);
    parser->expression_depth--;
    return root;
}
