// WGSL, "Directives".
#include "shader/read_wgsl/parse/parser.h"
#include "shader/read_wgsl/suggest.h"

#define EXTENSION_ROW(ID, name) {#name, ALBA_EXTENSION_##ID},
static const struct Extension {
    char name[40];
    AlbaExtension bit;
} extensions[] = {EXTENSIONS(EXTENSION_ROW)};

#define FEATURE_ROW(name) #name,
static const char language_features[][40] = {LANGUAGE_FEATURES(FEATURE_ROW)};

enum { IMPLY_SUBGROUPS = ALBA_EXTENSION_SUBGROUP_SIZE_CONTROL | ALBA_EXTENSION_SUBGROUP_MATRIX };

static void parse_enabled_name(Parser *parser) {
    Token word = expect_word(parser, "an extension's name");
    for (const struct Extension *row = extensions; row < extensions + COUNT_OF(extensions); row++) {
        if (!name_equals(&parser->tree->names, word.value, row->name)) continue;
        if (row->bit & parser->unavailable_extensions)
            parser_error(parser, token_span(word),
                         "the extension '%s' needs a feature that the device was not created with",
                         row->name);
        parser->tree->extensions |= row->bit;
        if (row->bit & IMPLY_SUBGROUPS) parser->tree->extensions |= ALBA_EXTENSION_SUBGROUPS;
        return;
    }
    const char *name = name_string(&parser->tree->names, word.value);
    parser_error(parser, token_span(word), "unknown extension '%s'%s", name,
                 SUGGEST_FROM(parser->arena, name, extensions));
}

static void parse_required_name(Parser *parser) {
    Token word = expect_word(parser, "a language feature's name");
    if (name_equals(&parser->tree->names, word.value, PRINT_FEATURE)) {
        parser->tree->extensions |= ALBA_EXTENSION_PRINT;
        return;
    }
    for (size_t i = 0; i < COUNT_OF(language_features); i++)
        if (name_equals(&parser->tree->names, word.value, language_features[i])) return;
    const char *name = name_string(&parser->tree->names, word.value);
    parser_error(parser, token_span(word), "unknown language feature '%s'%s", name,
                 SUGGEST_FROM(parser->arena, name, language_features));
}

void parse_directives(Parser *parser) {
    parser->filter_group++;
    for (;;) {
        if (accept(parser, TOKEN_ENABLE)) {
            do parse_enabled_name(parser);
            while (list_continues(parser, TOKEN_SEMICOLON));
        } else if (accept(parser, TOKEN_REQUIRES)) {
            do parse_required_name(parser);
            while (list_continues(parser, TOKEN_SEMICOLON));
        } else if (accept(parser, TOKEN_DIAGNOSTIC)) {
            parse_diagnostic_control(parser, true);
        } else {
            return;
        }
        expect(parser, TOKEN_SEMICOLON);
        if (parser->lost_at) recover(parser);
    }
}
