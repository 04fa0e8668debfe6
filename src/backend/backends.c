// The back ends of this build, best first.
#include "gpu/backend.h"

extern const Backend null_backend;

const Backend *const backends[] = {&null_backend, NULL};
