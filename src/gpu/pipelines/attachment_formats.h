// The rules on attachments' formats that pipelines, bundles and passes share.
#pragma once

#include "gpu/core/object.h"

// Each checks that the format can be such an attachment, and adds it.
bool add_color_format(const Device *device, AttachmentFormats *formats, uint32_t index,
                      WGPUTextureFormat format, Error *error);
bool add_depth_stencil_format(const Device *device, AttachmentFormats *formats,
                              WGPUTextureFormat format, Error *error);
// Once all are added.
bool check_attachment_formats(const Device *device, const AttachmentFormats *formats, Error *error);

// That the formats of `object` are those of the pass or bundle that it is used in.
bool check_same_formats(const void *object, const AttachmentFormats *its,
                        const AttachmentFormats *wanted, Error *error);
