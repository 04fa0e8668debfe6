#include "shader/job.h"

#include "base/limits.h"
#include "shader/ir/lines.h"

const AlbaDiagnostic out_of_memory_diagnostic = {.severity = ALBA_ERROR,
                                                 .message = "out of memory"};

static const AlbaDiagnostic over_budget_diagnostic = {
    .severity = ALBA_ERROR,
    .message = "the shader is too large: it needs more than the compiler's limit of 448 MiB"};
_Static_assert(LIMIT_COMPILE_MEMORY == 448 << 20, "the message names the limit");

static void fail(Diagnostics *diagnostics, AlbaStatus status, const AlbaDiagnostic *reason) {
    diagnostics->status = status;
    diagnostics->list.items = (AlbaDiagnostic *)reason;
    diagnostics->list.count = 1;
}

static void locate_diagnostics(Job *job, const AlbaShader *shader) {
    if (!job->diagnostics.list.count) return;
    Lines lines = find_lines(&job->scratch, shader);
    ARRAY_EACH(diagnostic, &job->diagnostics.list) locate_span(&lines, &diagnostic->span);
}

void job_run(Job *job, void (*work)(void *context), void *context, const AlbaShader *shader) {
    jmp_buf escape;
    job->kept = job->scratch = arena_make(&escape, LIMIT_COMPILE_MEMORY);
    job->diagnostics = (Diagnostics){.arena = &job->kept};
    switch (setjmp(escape)) {
    case 0:
        work(context);
        locate_diagnostics(job, shader);
        break;
    case ARENA_OVER_BUDGET: fail(&job->diagnostics, ALBA_INVALID, &over_budget_diagnostic); break;
    default: fail(&job->diagnostics, ALBA_OUT_OF_MEMORY, &out_of_memory_diagnostic); break;
    }
    arena_free(&job->scratch);
    job->kept.escape = job->scratch.escape = NULL;
}
