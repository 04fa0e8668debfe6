// The last column of builtins.def, once for each dialect.
#include "shader/write_c_like/writer.h"

#define BUILTIN(ID, name, flags, scalars, signatures, folder, spirv, text) [OP_##ID] = (text),
#define CALL(name) name
#define NONE NULL

#define CALLS(msl, hlsl, glsl) msl
const char *const msl_calls[OP_COUNT] = {
#include "shader/ir/builtins.def"
};
#undef CALLS

#define CALLS(msl, hlsl, glsl) hlsl
const char *const hlsl_calls[OP_COUNT] = {
#include "shader/ir/builtins.def"
};
#undef CALLS

#define CALLS(msl, hlsl, glsl) glsl
const char *const glsl_calls[OP_COUNT] = {
#include "shader/ir/builtins.def"
};
