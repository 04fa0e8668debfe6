#include "gpu/pipelines/attachment_formats.h"

#include "gpu/core/device.h"
#include "gpu/core/names.h"

bool add_color_format(const Device *device, AttachmentFormats *formats, uint32_t index,
                      WGPUTextureFormat format, Error *error) {
    TRY(check_format(device, format, error));
    REQUIRE(error,
            texture_formats[format].aspects == ASPECT_COLOR &&
                format_can(device, format, CAN_RENDER),
            "%s is not a color format that can be rendered to", format_name(format));
    formats->colors[index] = format;
    formats->color_count = index + 1;
    return true;
}

bool add_depth_stencil_format(const Device *device, AttachmentFormats *formats,
                              WGPUTextureFormat format, Error *error) {
    TRY(check_format(device, format, error));
    REQUIRE(error, texture_formats[format].aspects != ASPECT_COLOR,
            "%s is not a depth or stencil format", format_name(format));
    formats->depth_stencil = format;
    return true;
}

bool check_attachment_formats(const Device *device, const AttachmentFormats *formats,
                              Error *error) {
    REQUIRE(error, formats->color_count || formats->depth_stencil, "there is no attachment at all");
    REQUIRE(error, formats->sample_count == 1 || formats->sample_count == 4,
            "the sample count is %u, but must be 1 or 4", formats->sample_count);
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < formats->color_count; i++) {
        const FormatInfo *format = &texture_formats[formats->colors[i]];
        if (formats->colors[i])
            bytes = align_up(bytes, format->target_alignment) + format->target_bytes;
    }
    REQUIRE_LIMIT(error, bytes, device, maxColorAttachmentBytesPerSample,
                  "the color attachments' size for one sample");
    return true;
}

bool check_same_formats(const void *object, const AttachmentFormats *its,
                        const AttachmentFormats *wanted, Error *error) {
    if (!memcmp(its, wanted, sizeof *its)) return true;
    for (uint32_t i = 0; i < MAX_COLOR_ATTACHMENTS; i++)
        REQUIRE(error, its->colors[i] == wanted->colors[i],
                "color attachment %u is %s here, but %s in %s", i, format_name(wanted->colors[i]),
                format_name(its->colors[i]), NAME(object));
    REQUIRE(error, its->depth_stencil == wanted->depth_stencil,
            "the depth-stencil attachment is %s here, but %s in %s",
            format_name(wanted->depth_stencil), format_name(its->depth_stencil), NAME(object));
    return FAIL(error, STATUS_INVALID, "the sample count is %u here, but %u in %s",
                wanted->sample_count, its->sample_count, NAME(object));
}
