// A device that ends the program on any error, and shorthands for making things on it.
#pragma once

#include <stdbool.h>
#include <webgpu/webgpu.h>

#define TEXT(string) ((WGPUStringView){string, WGPU_STRLEN})
#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

_Noreturn void fail(WGPUStringView message);

WGPUInstance create_instance(void);
void await(WGPUInstance instance, WGPUFuture future);
// `surface` may be NULL.
WGPUAdapter find_adapter(WGPUInstance instance, WGPUSurface surface);
WGPUDevice open_device(WGPUInstance instance, WGPUAdapter adapter);

WGPUShaderModule create_module(WGPUDevice device, const unsigned char *wgsl);
// Numbers the entries in order.
WGPUBindGroup create_group(WGPUDevice device, WGPURenderPipeline pipeline, size_t count,
                           WGPUBindGroupEntry *entries);
// Finishes, submits and releases the encoder.
void submit(WGPUDevice device, WGPUCommandEncoder encoder);
