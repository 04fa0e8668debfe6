#include "support/outputs.h"

#include <stdlib.h>

#include "cli/source.h"
#include "support/spirv_tools.h"

void add_diagnostics(Text *text, const AlbaShader *shader, const char *path,
                     const AlbaDiagnostic *diagnostics, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        char *formatted = format_diagnostic(shader, &diagnostics[i], path, false);
        text_add(text, formatted);
        free(formatted);
    }
}

bool check_output(AlbaTarget target, const AlbaOutput *output, Text *complaint) {
    bool valid = true;
    if (target == ALBA_TARGET_SPIRV) {
        char *problem = spirv_validate(output->code, output->size);
        valid = !problem;
        if (problem) text_format(complaint, "spirv-val: %s\n", problem);
        free(problem);
    } else if (target == ALBA_TARGET_WGSL) {
        AlbaShader *again = alba_read_wgsl(output->code, output->size, NULL);
        valid = again->status == ALBA_OK;
        if (!valid)
            add_diagnostics(complaint, again, "output", again->diagnostics,
                            again->diagnostic_count);
        alba_shader_free(again);
    }
    return valid;
}
