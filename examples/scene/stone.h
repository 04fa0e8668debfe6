// The scene's texture, with all its mip levels, drawn by stone.wgsl.
#pragma once

#include "gpu.h"

// `bilinear` is any sampler that filters.
WGPUTextureView create_stone(WGPUDevice device, WGPUSampler bilinear);
