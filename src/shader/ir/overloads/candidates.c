// Explains a call that matches no overload: a note for each signature, nearest first. A texture
// builtin's signatures are spelt for the texture that the call gave it.
#include "shader/ir/overloads/patterns.h"

// A numeric parameter's name, and any other pattern's type.
static const char *const pattern_words[PATTERN_COUNT] = {
#define X(pattern, words, ...) [pattern] = (words),
    NUMERIC_PATTERNS(X) OTHER_PATTERNS(X)
#undef X
};

static void write_scalars(Text *text, uint32_t scalars) {
    for (uint32_t rest = scalars; rest; rest &= rest - 1) {
        if (rest != scalars) text_add(text, is_power_of_two(rest) ? " or " : ", ");
        type_write_name(text, type_scalar((Scalar)__builtin_ctz(rest)));
    }
}

static char size_letter(const Match *match, Size size) {
    return match->sizes[size] ? (char)('0' + match->sizes[size]) : "NCRK"[size - SIZE_N];
}

static void write_numeric(Text *text, const Match *match, const PatternInfo *pattern) {
    char rows = size_letter(match, pattern->rows);
    if (pattern->columns)
        text_format(text, "mat%cx%c<", size_letter(match, pattern->columns), rows);
    else if (rows != '1')
        text_format(text, "vec%c<", rows);

    uint32_t scalars = pattern->scalars == OF_T ? match->scalars : pattern->scalars;
    if (pattern->scalars != OF_T || is_power_of_two(scalars))
        write_scalars(text, scalars);
    else
        text_char(text, 'T');
    if (rows != '1') text_char(text, '>');
}

static void write_pattern(Text *text, const Match *match, Pattern pattern) {
    if (pattern == TEXTURE)
        type_write_name(text, match->texture);
    else if (pattern_info[pattern].rows)
        write_numeric(text, match, &pattern_info[pattern]);
    else
        text_add(text, pattern_words[pattern]);
}

static void write_parameter(Text *text, const Match *match, Pattern pattern) {
    if (pattern == OFFSET) text_add(text, "optional ");
    if (pattern_info[pattern].flags & CONSTANT) text_add(text, "const ");
    if (pattern_info[pattern].rows && *pattern_words[pattern])
        text_format(text, "%s: ", pattern_words[pattern]);
    write_pattern(text, match, pattern);
}

static bool has_pattern(const Signature *signature, Pattern pattern) {
    return memchr(signature->patterns, (int)pattern, sizeof signature->patterns) != NULL;
}

static void write_template(Text *text, const Signature *signature) {
    bool has_majorness = has_pattern(signature, STRIDE) && !has_pattern(signature, COLUMN_MAJOR);
    if (takes_template(signature->patterns[0]))
        text_add(text, has_majorness ? "<X, row_major or col_major>" : "<X>");
    else if (has_majorness)
        text_add(text, "<row_major or col_major>");
}

static void write_conditions(Text *text, const Match *match, const Signature *signature) {
    static const char *const templates[PATTERN_COUNT] = {
        [CAST] = "X is a numeric scalar or vector",
        [VIEW] = "X is host-shareable and holds no atomic or buffer",
        [ARRAY_VIEW] = "X is runtime-sized, host-shareable and holds no atomic or buffer",
        [LOADED_MATRIX] = "X is a subgroup matrix",
        [PRODUCT] = "X is a float where E is",
    };
    bool has_t = false, has_free_n = false, needs_vector = false;
    for (const uint8_t *pattern = signature->patterns; *pattern; pattern++) {
        const PatternInfo *info = &pattern_info[*pattern];
        has_t |= info->rows && info->scalars == OF_T && !is_power_of_two(match->scalars);
        has_free_n |= info->rows == SIZE_N;
        needs_vector |= info->flags & VECTOR;
    }
    if (has_t) {
        text_add(text, "; T is ");
        write_scalars(text, match->scalars & (has_pattern(signature, MAT_CR) ? FLOATS : SCALARS));
    }
    if (has_free_n && !needs_vector) text_add(text, "; each vecN may be a scalar instead");
    if (templates[signature->patterns[0]])
        text_format(text, "; %s", templates[signature->patterns[0]]);
    if (has_pattern(signature, COLUMN_MAJOR))
        text_add(text, "; E is the matrix's scalar type");
    else if (has_pattern(signature, STRIDE))
        text_add(text, "; E is a numeric scalar or vector no smaller than a component");
}

static void write_signature(Text *text, const Match *match, const Signature *signature) {
    Op op = match->call->op;
    text_format(text, "%s%s", op < OP_FIRST_BUILTIN ? "operator " : "", op_info[op].name);
    write_template(text, signature);
    text_char(text, '(');
    for (const uint8_t *first = signature->patterns + 1, *pattern = first; *pattern; pattern++) {
        if (!parameter_applies(match, *pattern)) continue;
        if (pattern != first) text_add(text, ", ");
        write_parameter(text, match, *pattern);
    }
    text_char(text, ')');
    if (signature->patterns[0] != VOID) text_add(text, " -> ");
    write_pattern(text, match, signature->patterns[0]);
    write_conditions(text, match, signature);
}

// Returns false, saying nothing, for a signature that is for other textures.
static bool report_candidate(Module *module, const Call *call, const Signature *signature) {
    Match match = match_begin(module, call);
    match.scalars = overloads_of[call->op].scalars;
    if (signature->textures) {
        uint32_t at = 0;
        while (at < call->count && (!call->arguments[at] || !is_handle(call->arguments[at]))) at++;
        if (at == call->count || !match_texture(&match, signature, call->arguments[at]))
            return false;
    }
    Text text = {.arena = module->diagnostics->arena};
    write_signature(&text, &match, signature);
    report(module->diagnostics, ALBA_NOTE, (Span){0}, "candidate: %s", text_string(&text));
    return true;
}

static void write_words(Text *text, uint32_t set, const char *const *words) {
    for (uint32_t rest = set; rest; rest &= rest - 1) {
        if (rest != set) text_add(text, is_power_of_two(rest) ? " or " : ", ");
        text_add(text, words[__builtin_ctz(rest)]);
    }
}

static void report_textures(Module *module, Op op, const Signature *signature) {
    static const char *const kinds[] = {"sampled", "depth", "readable storage", "writable storage",
                                        "external"};
    static const char *const shapes[] = {"multisampled_2d", "1d", "2d", "2d_array", "cube",
                                         "cube_array",      "3d"};
    Text text = {.arena = module->diagnostics->arena};
    write_words(&text, signature->textures & ANY_KIND, kinds);
    text_add(&text, overloads_of[op].scalars == F32S ? " f32 textures" : " textures");
    text_add(&text, " that are ");
    write_words(&text, signature->textures / MULTISAMPLED, shapes);
    report(module->diagnostics, ALBA_NOTE, (Span){0}, "%s takes %s", op_info[op].name,
           text_string(&text));
}

static uint32_t arguments_fitting(Module *module, const Call *call, const Signature *signature) {
    Match match = match_begin(module, call);
    match_arguments(&match, signature);
    return match.matched;
}

void report_candidates(Module *module, const Call *call) {
    const Overloads *overloads = &overloads_of[call->op];
    const Signature *first = overloads->signatures, *end = first + overloads->count;
    bool reported = false;
    for (uint32_t fitting = MAX_BUILTIN_ARGUMENTS + 1; fitting--;)
        for (const Signature *signature = first; signature < end; signature++)
            if (arguments_fitting(module, call, signature) == fitting)
                reported |= report_candidate(module, call, signature);
    for (const Signature *signature = first; !reported && signature < end; signature++)
        report_textures(module, call->op, signature);
}
