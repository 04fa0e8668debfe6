// Draws the scene into a texture and saves it.
//
//     scene_png FILE [WIDTH HEIGHT]
#include <png.h>
#include <stdlib.h>

#include "scene.h"

static void check_mapping(WGPUMapAsyncStatus status, WGPUStringView message, void *unused1,
                          void *unused2) {
    (void)unused1, (void)unused2;
    if (status != WGPUMapAsyncStatus_Success) fail(message);
}

static void save(WGPUInstance instance, WGPUDevice device, WGPUTexture texture, const char *path) {
    WGPUExtent3D size = {wgpuTextureGetWidth(texture), wgpuTextureGetHeight(texture), 1};
    uint32_t stride = (4 * size.width + 255) / 256 * 256;  // as copies require
    WGPUBufferDescriptor descriptor = {.usage = WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst,
                                       .size = (uint64_t)stride * size.height};
    WGPUBuffer pixels = wgpuDeviceCreateBuffer(device, &descriptor);
    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(device, NULL);
    wgpuCommandEncoderCopyTextureToBuffer(
        encoder, &(WGPUTexelCopyTextureInfo){texture},
        &(WGPUTexelCopyBufferInfo){{0, stride, size.height}, pixels}, &size);
    submit(device, encoder);

    WGPUBufferMapCallbackInfo check = {NULL, WGPUCallbackMode_WaitAnyOnly, check_mapping};
    await(instance, wgpuBufferMapAsync(pixels, WGPUMapMode_Read, 0, descriptor.size, check));
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = size.width,
                       .height = size.height,
                       .format = PNG_FORMAT_RGBA};
    const void *rows = wgpuBufferGetConstMappedRange(pixels, 0, descriptor.size);
    if (!png_image_write_to_file(&image, path, 0, rows, (int)stride, NULL))
        fail(TEXT(image.message));
    wgpuBufferRelease(pixels);
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 4) fail(TEXT("usage: scene_png FILE [WIDTH HEIGHT]"));
    WGPUTextureDescriptor descriptor = WGPU_TEXTURE_DESCRIPTOR_INIT;
    descriptor.usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc;
    descriptor.format = WGPUTextureFormat_RGBA8Unorm;
    descriptor.size.width = argc == 4 ? strtoul(argv[2], NULL, 10) : 1600;
    descriptor.size.height = argc == 4 ? strtoul(argv[3], NULL, 10) : 900;

    WGPUInstance instance = create_instance();
    WGPUAdapter adapter = find_adapter(instance, NULL);
    WGPUDevice device = open_device(instance, adapter);
    WGPUTexture target = wgpuDeviceCreateTexture(device, &descriptor);
    Scene *scene = create_scene(device, descriptor.format);
    draw_scene(scene, target, 0);
    save(instance, device, target, argv[1]);

    destroy_scene(scene);
    wgpuTextureRelease(target);
    wgpuDeviceRelease(device);
    wgpuAdapterRelease(adapter);
    wgpuInstanceRelease(instance);
    return 0;
}
