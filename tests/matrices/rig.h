// Runs subgroup matrix shaders on small whole numbers, which every component type holds exactly.
#pragma once

#include "base/text.h"
#include "cli/kernel.h"

typedef struct {
    Gpu gpu;
    WGPUAdapterInfo info;
    WGPUAdapterPropertiesSubgroupMatrixConfigs configs;
    bool every_tiling;
} Rig;

typedef WGPUSubgroupMatrixComponentType Component;

// The shader's `input` and `output` arrays. Its text may use M, N, K and SUBGROUP; the component
// types In and Out; the matrix types Left, Right and Result; and PACK, the components in one
// element of `input`.
typedef struct {
    const WGPUSubgroupMatrixConfig *config;
    const int *input;
    size_t input_count;
    Component output_type;
    int *output;  // before and after
    size_t output_count;
} Job;

// Returns the device's error, or "".
const char *run_job(Rig *rig, const Job *job, const char *format, ...) PRINTF_LIKE(3, 4);

bool is_unsigned(Component type);
