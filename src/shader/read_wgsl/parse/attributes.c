// The syntax of attributes, and all there is to diagnostic filters: they hold no expressions, so
// the parser applies them at once and stamps each call with the severities in force.
#include "shader/read_wgsl/parse/parser.h"
#include "shader/read_wgsl/suggest.h"

#define ATTRIBUTE_ROW(name, spelling, least, most) {spelling, least, most},
static const struct AttributeSyntax {
    char name[16];
    uint8_t least_arguments, most_arguments;
} attributes[] = {ATTRIBUTES(ATTRIBUTE_ROW)};

static const char severities[][8] = {
    [SEVERITY_ERROR] = "error",
    [SEVERITY_WARNING] = "warning",
    [SEVERITY_INFO] = "info",
    [SEVERITY_OFF] = "off",
};

// In the order of the Rule bits.
static const char rules[][32] = {"derivative_uniformity", "subgroup_uniformity",
                                 "subgroup_matrix_uniformity"};
enum { RULE_COUNT = COUNT_OF(rules) };

const char *attribute_name(AttributeKind kind) { return attributes[kind].name; }

// ---- Diagnostic filters

static FilterSeverity parse_severity(Parser *parser) {
    const Names *names = &parser->tree->names;
    Token word = expect_word(parser, "a severity");
    for (FilterSeverity severity = 0; severity < COUNT_OF(severities); severity++)
        if (name_equals(names, word.value, severities[severity])) return severity;
    parser_error(parser, token_span(word),
                 "'%s' is not a severity; expected 'error', 'warning', 'info' or 'off'",
                 name_string(names, word.value));
    return SEVERITY_OFF;
}

// RULE_COUNT for a rule that is not ours. Only one without a category earns a warning.
static uint32_t find_rule(Parser *parser, NameId category, Token word) {
    const Names *names = &parser->tree->names;
    uint32_t rule = 0;
    while (rule < RULE_COUNT && !name_equals(names, word.value, rules[rule])) rule++;
    if (category) {
        bool is_dawn_spelling = 1u << rule == RULE_SUBGROUP_MATRIX_UNIFORMITY &&
                                name_equals(names, category, "chromium");
        return is_dawn_spelling ? rule : RULE_COUNT;
    }
    if (rule == RULE_COUNT && !parser->lost_at) {
        const char *name = name_string(names, word.value);
        report(parser->diagnostics, ALBA_WARNING, token_span(word),
               "unknown diagnostic rule '%s'%s", name, SUGGEST_FROM(parser->arena, name, rules));
    }
    return rule;
}

void parse_diagnostic_control(Parser *parser, bool is_directive) {
    expect(parser, TOKEN_OPEN_PAREN);
    FilterSeverity severity = parse_severity(parser);
    expect(parser, TOKEN_COMMA);
    Token word = expect_new_name(parser, "a diagnostic rule");
    NameId category = accept(parser, TOKEN_PERIOD) ? word.value : 0;
    if (category) word = expect_new_name(parser, "a diagnostic rule");
    accept(parser, TOKEN_COMMA);
    expect(parser, TOKEN_CLOSE_PAREN);

    uint64_t key = (uint64_t)category << 32 | word.value;
    uint32_t use = parser->filter_group << 2 | severity;
    uint32_t earlier = map_get(&parser->filtered_rules, key);
    if (earlier >> 2 == parser->filter_group && (earlier != use || !is_directive))
        parser_error(parser, token_span(word), "conflicting diagnostic filters for '%s'",
                     name_string(&parser->tree->names, word.value));
    map_put(parser->arena, &parser->filtered_rules, key, use);

    uint32_t rule = find_rule(parser, category, word);
    if (rule == RULE_COUNT) return;
    parser->filters = (Filters)((parser->filters & ~(3u << 2 * rule)) | severity << 2 * rule);
    if (severity != SEVERITY_ERROR) parser->tree->relaxed_rules |= 1u << rule;
}

// ---- Attributes

static NodeId parse_argument(Parser *parser, AttributeKind kind) {
    if (kind != ATTRIBUTE_BUILTIN && kind != ATTRIBUTE_INTERPOLATE) return parse_expression(parser);
    Token word = expect_word(parser, "a name");
    return add_node(parser, word.offset, (Node){NODE_WORD, .name = {word.value}});
}

static ListId parse_arguments(Parser *parser, AttributeKind kind) {
    const struct AttributeSyntax *syntax = &attributes[kind];
    if (!syntax->least_arguments) {
        if (peek(parser) == TOKEN_OPEN_PAREN)
            syntax_error(parser, "@%s takes no arguments", syntax->name);
        return 0;
    }
    uint32_t list = open_list(parser), count = 0;
    expect(parser, TOKEN_OPEN_PAREN);
    do {
        if (count++ == syntax->most_arguments)
            syntax_error(parser, "too many arguments for @%s", syntax->name);
        add_item(parser, parse_argument(parser, kind));
    } while (list_continues(parser, TOKEN_CLOSE_PAREN));
    expect(parser, TOKEN_CLOSE_PAREN);
    return close_list(parser, list);
}

// The `@` at `start` has been taken. `seen` has a bit for each kind so far.
static NodeId parse_attribute(Parser *parser, uint32_t start, uint32_t *seen) {
    const Names *names = &parser->tree->names;
    if (!token_is_word(peek(parser))) expected(parser, "an attribute's name");
    AttributeKind kind = 0;
    while (kind < ATTRIBUTE_KINDS &&
           !name_equals(names, parser->token->value, attributes[kind].name))
        kind++;
    if (kind == ATTRIBUTE_KINDS) {
        const char *name = name_string(names, parser->token->value);
        syntax_error(parser, "unknown attribute '%s'%s", name,
                     SUGGEST_FROM(parser->arena, name, attributes));
        return 0;
    }
    Token word = advance(parser);
    if (*seen & 1u << kind)
        parser_error(parser, token_span(word), "@%s is given twice", attribute_name(kind));
    *seen |= 1u << kind;
    ListId arguments = parse_arguments(parser, kind);
    return add_node(parser, start, (Node){NODE_ATTRIBUTE, kind, .attribute = {arguments}});
}

Attributes parse_attributes(Parser *parser) {
    Attributes result = {0};
    uint32_t list = open_list(parser), seen = 0;
    parser->filter_group++;
    while (peek(parser) == TOKEN_AT) {
        uint32_t start = advance(parser).offset;
        if (peek(parser) == TOKEN_DIAGNOSTIC) {
            result.filter = token_span(advance(parser));
            parse_diagnostic_control(parser, false);
        } else {
            add_item(parser, parse_attribute(parser, start, &seen));
        }
    }
    result.list = close_list(parser, list);
    return result;
}

void parse_filter_attributes(Parser *parser) {
    if (peek(parser) != TOKEN_AT) return;
    ListId others = parse_attributes(parser).list;
    if (!others) return;
    NodeId first = tree_list(parser->tree, others).items[0];
    parser_error(parser, node_span(parser->tree, first), "@%s cannot be applied to a statement",
                 attribute_name(parser->tree->nodes.items[first].op));
}

ListId attributes_without_filters(Parser *parser, Attributes parsed) {
    if (parsed.filter.length)
        parser_error(parser, parsed.filter,
                     "@diagnostic applies only to functions, blocks and control flow");
    return parsed.list;
}
