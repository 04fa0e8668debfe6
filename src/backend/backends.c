// The back ends of this build, best first.
#include "gpu/backend.h"

extern const Backend vulkan_backend, null_backend;

const Backend *const backends[] = {&vulkan_backend, &null_backend, NULL};
