#include "shader/ir/ops.h"

const OpInfo op_info[OP_COUNT] = {
#define X(ID, name, flags) {name, flags},
    CORE_OPS(X)
#undef X
#define BUILTIN(ID, name, flags, ...) {#name, flags},
#include "shader/ir/builtins.def"
#undef BUILTIN
};
