// The parser's tools: the token stream, errors and recovery, lists and scopes.
#include "shader/read_wgsl/parse/parser.h"

#include "base/text.h"

enum { LONGEST_QUOTE = 40 };

static void see_only_the_end(Parser *parser) {
    parser->token = &parser->end_of_text;
    parser->batch_end = parser->token + 1;
}

void next_batch(Parser *parser) {
    if (parser->lost_at) {
        see_only_the_end(parser);
        return;
    }
    lex_batch(&parser->lexer);
    parser->token = parser->lexer.tokens.items;
    parser->batch_end = parser->token + parser->lexer.batch_size;
}

// ---- Errors

void parser_error(Parser *parser, Span span, const char *format, ...) {
    if (parser->lost_at) return;
    va_list arguments;
    va_start(arguments, format);
    vreport(parser->diagnostics, ALBA_ERROR, span, format, arguments);
    va_end(arguments);
}

void lose_place(Parser *parser) {
    parser->lost_at = parser->token;
    parser->end_of_text = (Token){.offset = parser->previous_end, .kind = TOKEN_END};
    see_only_the_end(parser);
}

void syntax_error(Parser *parser, const char *format, ...) {
    if (parser->lost_at) return;
    Token token = *parser->token;
    if (token.kind == TOKEN_INVALID) {
        parser_error(parser, token_span(token), "%s", invalid_reason_text(token.value));
    } else {
        va_list arguments;
        va_start(arguments, format);
        vreport(parser->diagnostics, ALBA_ERROR, token_span(token), format, arguments);
        va_end(arguments);
    }
    lose_place(parser);
}

void expected(Parser *parser, const char *what) {
    Token token = *parser->token;
    const char *text = parser->tree->names.source + token.offset;
    if (token.kind == TOKEN_END)
        syntax_error(parser, "expected %s, but the source ends here", what);
    else if (token.length > LONGEST_QUOTE)
        syntax_error(parser, "expected %s", what);
    else if (token.kind == TOKEN_OPEN_TEMPLATE || token.kind == TOKEN_CLOSE_TEMPLATE)
        syntax_error(parser, "expected %s, found the '%c' of a template list", what, *text);
    else
        syntax_error(parser, "expected %s, found '%.*s'", what, (int)token.length, text);
}

static bool token_starts_a_line(const Parser *parser) {
    const char *gap = parser->tree->names.source + parser->previous_end;
    return memchr(gap, '\n', parser->token->offset - parser->previous_end);
}

void expected_token(Parser *parser, TokenKind kind) {
    if (parser->lost_at) return;
    // Point at the line that lacks the semicolon, and go on as if it were there.
    if (kind == TOKEN_SEMICOLON && token_is_word(peek(parser)) && token_starts_a_line(parser))
        parser_error(parser, (Span){parser->previous_end - 1, 1}, "expected ';' after this");
    else
        expected(parser, arena_format(parser->arena, "'%s'", token_spelling(kind)));
}

Token expect_word(Parser *parser, const char *what) {
    if (!token_is_word(peek(parser))) expected(parser, what);
    return advance(parser);
}

Token expect_new_name(Parser *parser, const char *what) {
    Names *names = &parser->tree->names;
    if (peek(parser) != TOKEN_IDENTIFIER) {
        if (token_is_word(peek(parser)))
            syntax_error(parser, "'%s' is a keyword and cannot be %s", token_spelling(peek(parser)),
                         what);
        expected(parser, what);
        return advance(parser);
    }
    Token token = advance(parser);
    const char *text = names->source + token.offset;
    if (text[0] == '_' && text[1] == '_')
        parser_error(parser, token_span(token), "a name must not start with two underscores");
    else if (name_is_reserved(names, token.value))
        parser_error(parser, token_span(token), "'%s' is a reserved word",
                     name_string(names, token.value));
    return token;
}

bool recover(Parser *parser) {
    if (parser->diagnostics->reported > LIMIT_DIAGNOSTICS) return false;
    TokenKind stop = parser->recovers_at_brace ? TOKEN_CLOSE_BRACE : TOKEN_SEMICOLON;
    parser->token = parser->lost_at;
    parser->batch_end = parser->lexer.tokens.items + parser->lexer.batch_size;
    parser->lost_at = NULL;
    parser->recovers_at_brace = false;
    for (uint32_t depth = 0; peek(parser) != TOKEN_END;) {
        if (peek(parser) == TOKEN_CLOSE_BRACE && !depth && parser->brace_depth) return true;
        TokenKind kind = advance(parser).kind;
        depth += (kind == TOKEN_OPEN_BRACE) - (kind == TOKEN_CLOSE_BRACE && depth);
        if (depth || peek(parser) == TOKEN_ELSE) continue;
        if (kind == stop || kind == TOKEN_CLOSE_BRACE) return true;
    }
    // The braces that are still open would only repeat the same complaint.
    lose_place(parser);
    return false;
}

// ---- Lists, declarations and scopes

ListId close_list(Parser *parser, uint32_t opened) {
    U32Array *lists = &parser->tree->lists;
    uint32_t count = parser->pending.count - opened;
    if (!count) return 0;
    ARRAY_RESERVE(parser->arena, lists, count + 1);
    ListId list = lists->count;
    lists->items[list] = count;
    for (uint32_t i = 0; i < count; i++)
        lists->items[list + 1 + i] = parser->pending.items[opened + i];
    lists->count += count + 1;
    parser->pending.count = opened;
    return list;
}

DeclarationId add_declaration(Parser *parser, DeclarationKind kind, Token name) {
    ARRAY_PUSH(parser->arena, &parser->tree->declarations,
               (Declaration){.kind = kind, .name = name.value, .offset = name.offset});
    return parser->tree->declarations.count - 1;
}

Scope open_scope(Parser *parser) {
    Scope scope = {parser->shadows.count, parser->scope_start};
    parser->scope_start = parser->tree->declarations.count;
    return scope;
}

void close_scope(Parser *parser, Scope scope) {
    while (parser->shadows.count > scope.shadow_count) {
        Shadow shadow = ARRAY_POP(&parser->shadows);
        parser->tree->names.list.items[shadow.name].binding = shadow.hidden;
    }
    parser->scope_start = scope.outer_start;
}

void bring_into_scope(Parser *parser, DeclarationId id) {
    Tree *tree = parser->tree;
    NameId name = declaration_at(parser, id)->name;
    if (parser->lost_at) return;
    DeclarationId hidden = tree->names.list.items[name].binding;
    if (hidden >= parser->scope_start) {
        parser_error(parser, declaration_span(tree, id), "'%s' is already declared in this scope",
                     declaration_name(tree, id));
        report(parser->diagnostics, ALBA_NOTE, declaration_span(tree, hidden),
               "the first declaration is here");
    }
    ARRAY_PUSH(parser->arena, &parser->shadows, (Shadow){name, hidden});
    tree->names.list.items[name].binding = id;
}
