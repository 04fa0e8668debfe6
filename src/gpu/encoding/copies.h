// The parts of copying that queue writes share with command encoders.
#pragma once

#include "gpu/encoding/recording.h"

// A valid copy between a texture and linear data. Its command lacks only the buffer.
typedef struct {
    CopyTexelsCommand command;
    uint32_t row_bytes, row_count;  // of one image
} TexelCopy;

// WebGPU, "validating texture buffer copy", short of the alignments that only buffers need.
bool check_texel_copy(const Device *device, const WGPUTexelCopyTextureInfo *texture,
                      WGPUTextureUsage usage, const WGPUTexelCopyBufferLayout *layout,
                      uint64_t data_size, WGPUExtent3D extent, TexelCopy *copy, Error *error);

// For copies that are valid and not empty.
void record_texel_copy(Recording *recording, CommandKind kind, const TexelCopy *copy);
void record_buffer_copy(Recording *recording, Buffer *source, uint64_t source_offset,
                        Buffer *destination, uint64_t destination_offset, uint64_t size);
