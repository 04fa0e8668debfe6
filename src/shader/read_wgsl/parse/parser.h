// What the parts of the recursive-descent parser share.
//
// After a syntax error the parser is "lost": it sees only the end of the text, so every rule
// returns at once with no checks of its own. The nearest list of statements or declarations then
// calls `recover`, which finds the next place to start from.
//
// Local names are resolved while parsing, which leaves exactly the module-scope dependencies.
#pragma once

#include "base/limits.h"
#include "shader/read_wgsl/lex/lexer.h"
#include "shader/read_wgsl/parse/parse.h"

typedef struct {
    NameId name;
    DeclarationId hidden;
} Shadow;

// Each rule's FilterSeverity, two bits apiece.
typedef uint8_t Filters;

typedef struct {
    const Token *token, *batch_end;
    uint32_t previous_end;  // where the last token taken ends
    Tree *tree;
    Arena *arena;
    Diagnostics *diagnostics;

    const Token *lost_at;  // the real current token while the parser is lost
    bool recovers_at_brace;
    Token end_of_text;

    U32Array pending;  // items of the lists that are still open
    U32Array mentions;
    DeclarationId current_global;

    ARRAY(Shadow) shadows;      // one for each local in scope
    DeclarationId scope_start;  // the first declaration that can be in the innermost scope

    Filters filters;
    Map filtered_rules;  // a rule's name, to the group of filters that named it last
    uint32_t filter_group;

    uint32_t expression_depth, brace_depth, control_depth;
    uint32_t unavailable_extensions;
    Lexer lexer;
} Parser;

// ---- Tokens and errors

void next_batch(Parser *parser);

static inline Token advance(Parser *parser) {
    Token token = *parser->token;
    parser->previous_end = token.offset + token.length;
    if (UNLIKELY(++parser->token == parser->batch_end)) next_batch(parser);
    return token;
}

static inline TokenKind peek(const Parser *parser) { return parser->token->kind; }

static inline bool accept(Parser *parser, TokenKind kind) {
    if (peek(parser) != kind) return false;
    advance(parser);
    return true;
}

static inline Span token_span(Token token) { return (Span){token.offset, token.length}; }

// These report at the current token, and the parser is then lost.
void syntax_error(Parser *parser, const char *format, ...) PRINTF_LIKE(2, 3);
void expected(Parser *parser, const char *what);
void expected_token(Parser *parser, TokenKind kind);

// For a mistake that leaves the parser sure of its place.
void parser_error(Parser *parser, Span span, const char *format, ...) PRINTF_LIKE(3, 4);

static inline void expect(Parser *parser, TokenKind kind) {
    if (UNLIKELY(!accept(parser, kind))) expected_token(parser, kind);
}

// Whether a comma-separated list, whose last item was just read, has another before `close`.
static inline bool list_continues(Parser *parser, TokenKind close) {
    return accept(parser, TOKEN_COMMA) && peek(parser) != close;
}

// A word that is looked up in a table, and a name of the author's choice, which may not be
// reserved.
Token expect_word(Parser *parser, const char *what);
Token expect_new_name(Parser *parser, const char *what);

// Skips the rest of the statement or declaration in which the parser was lost. Returns false,
// with the parser still lost, when there is nothing more to read.
bool recover(Parser *parser);
void lose_place(Parser *parser);

// ---- Building the tree

// The node's text runs from `start` to the last token taken.
static inline NodeId add_node(Parser *parser, uint32_t start, Node node) {
    Tree *tree = parser->tree;
    ARRAY_RESERVE(parser->arena, &tree->nodes, 1);
    // Field by field: copying a struct that was just built in pieces stalls the processor.
    Node *added = &tree->nodes.items[tree->nodes.count];
    added->kind = node.kind;
    added->op = node.op;
    added->length = (uint16_t)MIN(parser->previous_end - start, UINT16_MAX);
    added->offset = start;
    added->binary.left = node.binary.left;
    added->binary.right = node.binary.right;
    return tree->nodes.count++;
}

static inline uint32_t open_list(const Parser *parser) { return parser->pending.count; }
static inline void add_item(Parser *parser, NodeId item) {
    ARRAY_PUSH(parser->arena, &parser->pending, item);
}
ListId close_list(Parser *parser, uint32_t opened);

static inline Declaration *declaration_at(const Parser *parser, DeclarationId id) {
    return &parser->tree->declarations.items[id];
}
DeclarationId add_declaration(Parser *parser, DeclarationKind kind, Token name);

// ---- Scopes

typedef struct {
    uint32_t shadow_count;
    DeclarationId outer_start;
} Scope;

Scope open_scope(Parser *parser);
void close_scope(Parser *parser, Scope scope);
void bring_into_scope(Parser *parser, DeclarationId id);

// ---- Rules

NodeId parse_expression(Parser *parser);
NodeId parse_unary(Parser *parser);
NodeId parse_type(Parser *parser);
ListId parse_template_list(Parser *parser);

// The block's own scope is already open, and holds the parameters.
NodeId parse_function_body(Parser *parser);
// What follows `var`, `let`, `const` or `override`, up to the semicolon.
DeclarationId parse_value_declaration(Parser *parser, DeclarationKind kind);

void parse_directives(Parser *parser);

typedef struct {
    ListId list;
    Span filter;  // one of the `@diagnostic` among them
} Attributes;

// Applies any `@diagnostic` to `parser->filters`, which the caller later restores.
Attributes parse_attributes(Parser *parser);
// Where `@diagnostic` is the only attribute allowed, and where it is not allowed.
void parse_filter_attributes(Parser *parser);
ListId attributes_without_filters(Parser *parser, Attributes parsed);
// `(severity, rule)`. A directive may repeat a rule if it agrees; an attribute may not.
void parse_diagnostic_control(Parser *parser, bool is_directive);
