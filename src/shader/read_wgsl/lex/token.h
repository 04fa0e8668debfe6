// WGSL's tokens ("Keyword and Token Summary").
#pragma once

#include "base/common.h"
#include "shader/ir/wgsl_words.h"

#define PUNCTUATION(X)           \
    X(OPEN_PAREN, "(")           \
    X(CLOSE_PAREN, ")")          \
    X(OPEN_BRACKET, "[")         \
    X(CLOSE_BRACKET, "]")        \
    X(OPEN_BRACE, "{")           \
    X(CLOSE_BRACE, "}")          \
    X(OPEN_TEMPLATE, "<")        \
    X(CLOSE_TEMPLATE, ">")       \
    X(COMMA, ",")                \
    X(COLON, ":")                \
    X(SEMICOLON, ";")            \
    X(PERIOD, ".")               \
    X(AT, "@")                   \
    X(ARROW, "->")               \
    X(UNDERSCORE, "_")           \
    X(BANG, "!")                 \
    X(TILDE, "~")                \
    X(PLUS, "+")                 \
    X(MINUS, "-")                \
    X(STAR, "*")                 \
    X(SLASH, "/")                \
    X(PERCENT, "%")              \
    X(AND, "&")                  \
    X(OR, "|")                   \
    X(XOR, "^")                  \
    X(SHIFT_LEFT, "<<")          \
    X(SHIFT_RIGHT, ">>")         \
    X(PLUS_ASSIGN, "+=")         \
    X(MINUS_ASSIGN, "-=")        \
    X(STAR_ASSIGN, "*=")         \
    X(SLASH_ASSIGN, "/=")        \
    X(PERCENT_ASSIGN, "%=")      \
    X(AND_ASSIGN, "&=")          \
    X(OR_ASSIGN, "|=")           \
    X(XOR_ASSIGN, "^=")          \
    X(SHIFT_LEFT_ASSIGN, "<<=")  \
    X(SHIFT_RIGHT_ASSIGN, ">>=") \
    X(ASSIGN, "=")               \
    X(PLUS_PLUS, "++")           \
    X(MINUS_MINUS, "--")         \
    X(AND_AND, "&&")             \
    X(OR_OR, "||")               \
    X(EQUAL, "==")               \
    X(NOT_EQUAL, "!=")           \
    X(LESS, "<")                 \
    X(LESS_EQUAL, "<=")          \
    X(GREATER, ">")              \
    X(GREATER_EQUAL, ">=")

#define TOKEN_ENUMERATOR(name, spelling) TOKEN_##name,
typedef enum {
    TOKEN_END,
    TOKEN_INVALID,
    TOKEN_INTEGER,
    TOKEN_FLOAT,
    TOKEN_IDENTIFIER,
    KEYWORDS(TOKEN_ENUMERATOR) PUNCTUATION(TOKEN_ENUMERATOR) TOKEN_KINDS,

    TOKEN_FIRST_KEYWORD = TOKEN_ALIAS,
    TOKEN_LAST_KEYWORD = TOKEN_WHILE,
    // From an operator to its compound assignment, as from `+` to `+=`.
    TOKEN_COMPOUND_DISTANCE = TOKEN_PLUS_ASSIGN - TOKEN_PLUS,
} TokenKind;
#undef TOKEN_ENUMERATOR

// Why some text is no token.
typedef enum {
    INVALID_CHARACTER,
    INVALID_QUESTION_MARK,
    INVALID_NUMBER_SIGN,
    INVALID_UTF8,
    INVALID_NULL,
    INVALID_BYTE_ORDER_MARK,
    INVALID_OPEN_COMMENT,
    INVALID_LEADING_ZERO,
    INVALID_NUMBER,
} InvalidReason;

typedef struct {
    uint32_t offset, length;
    uint32_t value;  // the NameId of a word, or the InvalidReason
    uint8_t kind;    // TokenKind
} Token;

// An identifier or a keyword.
static inline bool token_is_word(TokenKind kind) {
    return kind >= TOKEN_IDENTIFIER && kind <= TOKEN_LAST_KEYWORD;
}

// Of a keyword or punctuation.
const char *token_spelling(TokenKind kind);
