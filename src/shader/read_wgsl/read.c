// The phases that take WGSL to IR. Each runs only if those before it found no error.
#include "shader/read_wgsl/read.h"

#include "shader/read_wgsl/aliasing.h"
#include "shader/read_wgsl/check/check.h"
#include "shader/read_wgsl/lower/lower.h"
#include "shader/read_wgsl/parse/parse.h"
#include "shader/read_wgsl/uniformity.h"

bool read_wgsl(Module *module, Arena *scratch, const char *text, uint32_t length,
               const AlbaReadOptions *options) {
    char *source = arena_alloc(scratch, (size_t)length + SOURCE_PADDING);
    memcpy(source, text, length);
    memset(source + length, 0, SOURCE_PADDING);

    Program program = {.module = module, .scratch = scratch};
    if (!parse_module(&program.tree, scratch, module->diagnostics, source, length,
                      options->unavailable_extensions) ||
        !check_program(&program) || !check_aliasing(&program) || !check_uniformity(&program))
        return false;
    lower_program(&program);
    return true;
}
