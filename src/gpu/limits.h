// WebGPU, "Limits": their defaults, and how an adapter's become a device's.
#pragma once

#include "gpu/error.h"
#include "gpu/objects.h"

WGPULimits default_limits(void);

// Lowers what a back end reported to what the front can handle. Fails if one is below its default.
bool fit_adapter_limits(WGPULimits *limits, Error *error);

// `required` may be NULL.
bool choose_device_limits(const WGPULimits *adapter, const WGPULimits *required, WGPULimits *device,
                          Error *error);

// Fills in the caller's struct and its chain.
WGPUStatus export_limits(const WGPULimits *limits, WGPULimits *out);
