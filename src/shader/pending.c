// Placeholders that let the library link. Each goes when its real definition arrives.
#include "shader/ir/fold.h"
#include "shader/read_spirv/read.h"
#include "shader/read_wgsl/read.h"
#include "shader/reflect/reflect.h"
#include "shader/targets.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define MISSING(diagnostics) report_unsupported(diagnostics, (Span){0}, "%s is missing", __func__)
// clang-format off



