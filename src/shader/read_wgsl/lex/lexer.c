// WGSL, "Textual Structure". Every scanning loop stops at the NUL behind the source.
#include "shader/read_wgsl/lex/lexer.h"

#include "base/unicode.h"

enum { BATCH_TOKENS = 160 };

static inline bool is_digit(char c) { return (uint8_t)(c - '0') < 10; }
static inline bool is_hex_digit(char c) { return is_digit(c) || (uint8_t)((c | 32) - 'a') < 6; }
static inline bool is_ascii(char c) { return (uint8_t)c < 0x80; }

static inline bool is_ascii_word_part(char c) {
    static const char table[256] = "................................................"
                                   "wwwwwwwwww.......wwwwwwwwwwwwwwwwwwwwwwwwww....w"
                                   ".wwwwwwwwwwwwwwwwwwwwwwwwww";
    return table[(uint8_t)c] == 'w';
}

// What a scanner found, from the place it was given up to `end`.
typedef struct {
    const char *end;
    TokenKind kind;
    uint32_t value;
} Scan;

// The kind of a Scan that holds only blankspace or a comment.
#define TOKEN_SKIPPED TOKEN_KINDS

static Scan invalid(const char *end, InvalidReason reason) {
    return (Scan){end, TOKEN_INVALID, reason};
}

const char *invalid_reason_text(InvalidReason reason) {
    static const char *const texts[] = {
        [INVALID_CHARACTER] = "this character can appear only in a comment",
        [INVALID_QUESTION_MARK] = "WGSL has no '?:'; use 'select(if_false, if_true, condition)'",
        [INVALID_NUMBER_SIGN] = "WGSL has no preprocessor, so '#' can appear only in a comment",
        [INVALID_UTF8] = "the source is not valid UTF-8",
        [INVALID_NULL] = "the source must not contain a null character",
        [INVALID_BYTE_ORDER_MARK] = "the source must not contain a byte-order mark",
        [INVALID_OPEN_COMMENT] = "this block comment is never closed",
        [INVALID_LEADING_ZERO] = "a number must not have leading zeros",
        [INVALID_NUMBER] = "this is not a valid number",
    };
    return texts[reason];
}

// ---- Comments

// Steps over one code point of a comment, and makes the comment invalid if it must.
static const char *step_in_comment(const char *at, Scan *comment) {
    CodePoint point = decode_utf8(at);
    if (!point.value) *comment = invalid(NULL, point.length ? INVALID_NULL : INVALID_UTF8);
    return at + MAX(point.length, 1);
}

// Whether all of the next eight bytes are.
static bool is_printable_ascii(const char *at) {
    const uint64_t each_byte = UINT64_MAX / 255;
    uint64_t bytes = word_prefix(at, 8);
    return !((bytes | (bytes - ' ' * each_byte)) & 0x80 * each_byte);
}

static Scan scan_line_comment(const Lexer *lexer, const char *at) {
    Scan comment = {.kind = TOKEN_SKIPPED};
    for (;; at = step_in_comment(at, &comment)) {
        while (is_printable_ascii(at)) at += 8;
        while ((int8_t)*at > '\r') at++;
        if (at == lexer->end || is_line_break(decode_utf8(at).value)) break;
    }
    comment.end = at;
    return comment;
}

static Scan scan_block_comment(const Lexer *lexer, const char *at) {
    Scan comment = {.kind = TOKEN_SKIPPED};
    uint32_t depth = 0;
    do {
        while ((int8_t)*at > 0 && *at != '/' && *at != '*') at++;
        if (at == lexer->end) return invalid(at, INVALID_OPEN_COMMENT);
        bool opens = at[0] == '/' && at[1] == '*', closes = at[0] == '*' && at[1] == '/';
        depth += opens - closes;
        at = opens || closes ? at + 2 : step_in_comment(at, &comment);
    } while (depth);
    comment.end = at;
    return comment;
}

// ---- Words and numbers

static const char *skip_unicode_word(const char *at) {
    for (CodePoint point; is_xid_continue((point = decode_utf8(at)).value);) at += point.length;
    return at;
}

static inline Scan scan_word(Names *names, const char *start) {
    const char *at = start;
    while (is_ascii_word_part(*at)) at++;
    if (UNLIKELY(!is_ascii(*at))) at = skip_unicode_word(at);
    if (UNLIKELY(*start == '_') && at == start + 1) return (Scan){at, TOKEN_UNDERSCORE};
    NameId id = names_intern(names, start, (uint32_t)(at - start));
    return (Scan){at, names->list.items[id].token, id};
}

static inline const char *skip_digits(const char *at, bool is_hex) {
    while (is_digit(*at)) at++;
    while (is_hex && is_hex_digit(*at)) at++;
    return at;
}

// Returns `at` unless a whole exponent stands there.
static const char *skip_exponent(const char *at, char letter) {
    if ((*at | 32) != letter) return at;
    const char *digits = at + 1 + (at[1] == '+' || at[1] == '-');
    return is_digit(*digits) ? skip_digits(digits, false) : at;
}

static Scan scan_number(const char *start) {
    bool is_hex =
        start[0] == '0' && (start[1] | 32) == 'x' && is_hex_digit(start[2 + (start[2] == '.')]);
    const char *whole_end = skip_digits(is_hex ? start + 2 : start, is_hex);
    const char *fraction_end = *whole_end == '.' ? skip_digits(whole_end + 1, is_hex) : whole_end;
    const char *at = skip_exponent(fraction_end, is_hex ? 'p' : 'e');

    bool is_whole = at == whole_end;
    bool has_float_suffix = (*at == 'f' || *at == 'h') && (!is_hex || at != fraction_end);
    at += has_float_suffix || (is_whole && (*at == 'i' || *at == 'u'));
    // The grammar never lets a word follow a number, so take both and name the real mistake.
    if (is_ascii_word_part(*at)) return invalid(skip_unicode_word(at), INVALID_NUMBER);
    if (is_whole && start[0] == '0' && is_digit(start[1])) return invalid(at, INVALID_LEADING_ZERO);
    return (Scan){at, is_whole && !has_float_suffix ? TOKEN_INTEGER : TOKEN_FLOAT};
}

static Scan scan_rare_character(Lexer *lexer, const char *at) {
    CodePoint point = decode_utf8(at);
    if (!point.length) return invalid(at + 1, INVALID_UTF8);
    if (!point.value)
        return at == lexer->end ? (Scan){at, TOKEN_END} : invalid(at + 1, INVALID_NULL);
    if (is_blankspace(point.value)) return (Scan){at + point.length, TOKEN_SKIPPED};
    if (point.value == 0xFEFF) return invalid(at + point.length, INVALID_BYTE_ORDER_MARK);
    return invalid(at + point.length, INVALID_CHARACTER);
}

// ---- Punctuation, with WGSL's "Template list discovery"

static inline Scan single(const char *at, TokenKind kind) { return (Scan){at + 1, kind}; }
static inline Scan pair(const char *at, TokenKind kind) { return (Scan){at + 2, kind}; }

// An operator whose last character is at `at`, or its compound assignment.
static inline Scan operator_or_assignment(Lexer *lexer, const char *at, TokenKind kind) {
    if (at[1] != '=') return single(at, kind);
    lexer->candidates.count = lexer->depth = 0;
    return pair(at, kind + TOKEN_COMPOUND_DISTANCE);
}

static inline void drop_candidates_at_this_depth(Lexer *lexer) {
    while (lexer->candidates.count && ARRAY_LAST(&lexer->candidates).depth >= lexer->depth)
        lexer->candidates.count--;
}

static inline Scan scan_closing(Lexer *lexer, const char *at, TokenKind kind) {
    drop_candidates_at_this_depth(lexer);
    lexer->depth -= lexer->depth > 0;
    return single(at, kind);
}

// A token that no expression contains.
static inline Scan scan_separator(Lexer *lexer, const char *at, TokenKind kind) {
    lexer->candidates.count = lexer->depth = 0;
    return single(at, kind);
}

static inline Scan scan_and_or(Lexer *lexer, const char *at, TokenKind bitwise, TokenKind logical) {
    if (at[1] != at[0]) return operator_or_assignment(lexer, at, bitwise);
    drop_candidates_at_this_depth(lexer);
    return pair(at, logical);
}

// It will become `token`, in the batch.
static inline Scan scan_less(Lexer *lexer, const char *at, const Token *token) {
    if (at[1] == '<') return operator_or_assignment(lexer, at + 1, TOKEN_SHIFT_LEFT);
    if (at[1] == '=') return pair(at, TOKEN_LESS_EQUAL);
    uint32_t index = (uint32_t)(token - lexer->tokens.items);
    if (index && token_is_word(token[-1].kind))
        ARRAY_PUSH(lexer->names->arena, &lexer->candidates,
                   (TemplateCandidate){index, lexer->depth});
    return single(at, TOKEN_LESS);
}

static inline Scan scan_greater(Lexer *lexer, const char *at) {
    if (lexer->candidates.count && ARRAY_LAST(&lexer->candidates).depth == lexer->depth) {
        lexer->tokens.items[ARRAY_POP(&lexer->candidates).token].kind = TOKEN_OPEN_TEMPLATE;
        return single(at, TOKEN_CLOSE_TEMPLATE);
    }
    if (at[1] == '>' && at[2] == '=') return pair(at + 1, TOKEN_SHIFT_RIGHT_ASSIGN);
    if (at[1] == '>') return pair(at, TOKEN_SHIFT_RIGHT);
    return at[1] == '=' ? pair(at, TOKEN_GREATER_EQUAL) : single(at, TOKEN_GREATER);
}

static inline Scan scan_symbol(Lexer *lexer, const char *at, const Token *token) {
    switch (*at) {
    case '(': lexer->depth++; return single(at, TOKEN_OPEN_PAREN);
    case '[': lexer->depth++; return single(at, TOKEN_OPEN_BRACKET);
    case ')': return scan_closing(lexer, at, TOKEN_CLOSE_PAREN);
    case ']': return scan_closing(lexer, at, TOKEN_CLOSE_BRACKET);
    case '{': return scan_separator(lexer, at, TOKEN_OPEN_BRACE);
    case ';': return scan_separator(lexer, at, TOKEN_SEMICOLON);
    case ':': return scan_separator(lexer, at, TOKEN_COLON);
    case '}': return single(at, TOKEN_CLOSE_BRACE);
    case ',': return single(at, TOKEN_COMMA);
    case '@': return single(at, TOKEN_AT);
    case '~': return single(at, TOKEN_TILDE);
    case '.': return is_digit(at[1]) ? scan_number(at) : single(at, TOKEN_PERIOD);
    case '=': return at[1] == '=' ? pair(at, TOKEN_EQUAL) : scan_separator(lexer, at, TOKEN_ASSIGN);
    case '!': return at[1] == '=' ? pair(at, TOKEN_NOT_EQUAL) : single(at, TOKEN_BANG);
    case '<': return scan_less(lexer, at, token);
    case '>': return scan_greater(lexer, at);
    case '&': return scan_and_or(lexer, at, TOKEN_AND, TOKEN_AND_AND);
    case '|': return scan_and_or(lexer, at, TOKEN_OR, TOKEN_OR_OR);
    case '^': return operator_or_assignment(lexer, at, TOKEN_XOR);
    case '*': return operator_or_assignment(lexer, at, TOKEN_STAR);
    case '%': return operator_or_assignment(lexer, at, TOKEN_PERCENT);
    case '+':
        if (at[1] == '+') return pair(at, TOKEN_PLUS_PLUS);
        return operator_or_assignment(lexer, at, TOKEN_PLUS);
    case '-':
        if (at[1] == '-') return pair(at, TOKEN_MINUS_MINUS);
        if (at[1] == '>') return pair(at, TOKEN_ARROW);
        return operator_or_assignment(lexer, at, TOKEN_MINUS);
    case '/':
        if (at[1] == '/') return scan_line_comment(lexer, at);
        if (at[1] == '*') return scan_block_comment(lexer, at);
        return operator_or_assignment(lexer, at, TOKEN_SLASH);
    case '#': return invalid(at + 1, INVALID_NUMBER_SIGN);
    case '?': return invalid(at + 1, INVALID_QUESTION_MARK);
    default: return scan_rare_character(lexer, at);
    }
}

// ---- Batches

static inline const char *skip_spaces(const char *at) {
    static const char indent[4] = {' ', ' ', ' ', ' '};
    at += *at == ' ';
    if (LIKELY((uint8_t)*at > ' ')) return at;
    while (*at == '\n' || *at == '\r' || *at == '\t') at++;
    while (!memcmp(at, indent, sizeof indent)) at += sizeof indent;
    while (*at == ' ' || *at == '\n') at++;
    return at;
}

static inline Scan scan_token(Lexer *lexer, const char *at, const Token *token) {
    if (is_ascii_word_part(*at)) {
        if (is_digit(*at)) return scan_number(at);
    } else if (LIKELY(is_ascii(*at)) || !is_xid_start(decode_utf8(at).value)) {
        return scan_symbol(lexer, at, token);
    }
    return scan_word(lexer->names, at);
}

Lexer lexer_make(Names *names, size_t source_length) {
    Lexer lexer = {.names = names, .at = names->source, .end = names->source + source_length};
    ARRAY_RESERVE(names->arena, &lexer.tokens, BATCH_TOKENS * 3 / 2);
    return lexer;
}

static bool ends_a_batch(TokenKind kind) {
    return kind == TOKEN_SEMICOLON || kind == TOKEN_OPEN_BRACE;
}

// Fills the buffer up to `limit`, or up to the end of the text.
static Token *lex_tokens(Lexer *lexer, Token *token, const Token *limit) {
    const char *source = lexer->names->source, *at = lexer->at;
    while (token < limit) {
        const char *start = skip_spaces(at);
        Scan scan = scan_token(lexer, start, token);
        at = scan.end;
        if (UNLIKELY(scan.kind == TOKEN_SKIPPED)) continue;
        *token++ =
            (Token){(uint32_t)(start - source), (uint32_t)(at - start), scan.value, scan.kind};
        if (UNLIKELY(scan.kind == TOKEN_END)) break;
    }
    lexer->at = at;
    return token;
}

void lex_batch(Lexer *lexer) {
    // The tokens past the last batch's end open this one.
    uint32_t handed = lexer->batch_size;
    lexer->tokens.count -= handed;
    memmove(lexer->tokens.items, lexer->tokens.items + handed, lexer->tokens.count * sizeof(Token));
    ARRAY_EACH(candidate, &lexer->candidates) candidate->token -= handed;

    for (lexer->batch_size = 0; !lexer->batch_size;) {
        ARRAY_RESERVE(lexer->names->arena, &lexer->tokens, BATCH_TOKENS);
        Token *first = lexer->tokens.items + lexer->tokens.count;
        Token *end = lex_tokens(lexer, first, first + BATCH_TOKENS);
        lexer->tokens.count = (uint32_t)(end - lexer->tokens.items);
        if (end[-1].kind != TOKEN_END)
            while (end > first && !ends_a_batch(end[-1].kind)) end--;
        if (end > first) lexer->batch_size = (uint32_t)(end - lexer->tokens.items);
    }
}
