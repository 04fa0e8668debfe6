// Two devices that take turns with one buffer or texture, and buffers in the host's memory. Each
// test must leave as many file descriptors open as it found. CMake picks tests by name.
#include <dirent.h>
#include <stdlib.h>
#include <unistd.h>

#include "device/harness/harness.h"

#define ADD_ONE                                                    \
    "@group(0) @binding(0) var<storage, read_write> words: vec4u;" \
    "@compute @workgroup_size(1) fn main() { words += vec4u(1); }"

static Gpu other;
static int descriptors_before;

static int count_descriptors(void) {
    DIR *folder = opendir("/proc/self/fd");
    assert_non_null(folder);
    int count = 0;
    while (readdir(folder)) count++;
    closedir(folder);
    return count;
}

// A driver may keep some for good once it has run a shader.
static int set_up_two(void **state) {
    static bool is_warm;
    if (!is_warm) {
        set_up_gpu(state);
        RUN_SHADER(*state, ADD_ONE, {.buffer = BUFFER_OF(*state, Storage, 0, 0, 0, 0)});
        submit(*state);
        tear_down_gpu(state);
        is_warm = true;
    }
    descriptors_before = count_descriptors();
    set_up_gpu(state);
    if (!open_gpu(&other, ((Gpu *)*state)->instance, NULL)) fail_msg("%s", other.error);
    return 0;
}

static int tear_down_two(void **state) {
    close_gpu(&other);
    assert_string_equal(other.error, "");
    tear_down_gpu(state);
    assert_int_equal(count_descriptors(), descriptors_before);
    return 0;
}

#define SHARING_TEST(function) cmocka_unit_test_setup_teardown(function, set_up_two, tear_down_two)

// ---- Fences

static WGPUSharedFence import_fence(Gpu *gpu, WGPUSharedFenceType type, int handle) {
    WGPUSharedFenceSyncFDDescriptor sync = {{.sType = WGPUSType_SharedFenceSyncFDDescriptor},
                                            handle};
    WGPUSharedFenceVkSemaphoreOpaqueFDDescriptor opaque = {
        {.sType = WGPUSType_SharedFenceVkSemaphoreOpaqueFDDescriptor}, handle};
    WGPUSharedFenceDescriptor descriptor = {type == WGPUSharedFenceType_SyncFD ? &sync.chain
                                                                               : &opaque.chain};
    return OWN(gpu, SharedFence, wgpuDeviceImportSharedFence(gpu->device, &descriptor));
}

static WGPUSharedFence carry(WGPUSharedFence fence, Gpu *to) {
    WGPUSharedFenceVkSemaphoreOpaqueFDExportInfo opaque =
        WGPU_SHARED_FENCE_VK_SEMAPHORE_OPAQUE_FD_EXPORT_INFO_INIT;
    WGPUSharedFenceSyncFDExportInfo sync = {{&opaque.chain, WGPUSType_SharedFenceSyncFDExportInfo}};
    WGPUSharedFenceExportInfo info = {&sync.chain};
    wgpuSharedFenceExportInfo(fence, &info);
    return import_fence(to, info.type,
                        info.type == WGPUSharedFenceType_SyncFD ? sync.handle : opaque.handle);
}

static bool has_fences(const Gpu *gpu) {
    return wgpuDeviceHasFeature(gpu->device, WGPUFeatureName_SharedFenceSyncFD) ||
           wgpuDeviceHasFeature(gpu->device, WGPUFeatureName_SharedFenceVkSemaphoreOpaqueFD);
}

// ---- Buffers

typedef struct {
    Gpu *gpu;
    WGPUSharedBufferMemory memory;
    WGPUBuffer buffer;
} SharedBuffer;

static SharedBuffer buffer_in(Gpu *gpu, WGPUSharedBufferMemory memory) {
    OWN(gpu, SharedBufferMemory, memory);
    return (SharedBuffer){gpu, memory,
                          OWN(gpu, Buffer, wgpuSharedBufferMemoryCreateBuffer(memory, NULL))};
}

static SharedBuffer new_buffer(Gpu *gpu) {
    return buffer_in(gpu, albaDeviceCreateSharedBufferMemory(gpu->device, TEXT("weights"), 16));
}

static SharedBuffer import_buffer(Gpu *gpu, WGPUAlbaSharedBufferMemoryOpaqueFDDescriptor handle) {
    WGPUSharedBufferMemoryDescriptor descriptor = {&handle.chain};
    return buffer_in(gpu, wgpuDeviceImportSharedBufferMemory(gpu->device, &descriptor));
}

static SharedBuffer share_buffer(SharedBuffer from, Gpu *to) {
    WGPUAlbaSharedBufferMemoryOpaqueFDDescriptor handle;
    assert_int_equal(albaSharedBufferMemoryExportOpaqueFD(from.memory, &handle),
                     WGPUStatus_Success);
    SharedBuffer shared = import_buffer(to, handle);
    assert_int_equal(close(handle.memoryFD), 0);
    return shared;
}

static WGPUStatus begin_buffer(SharedBuffer shared, bool initialised, WGPUSharedFence fence,
                               uint64_t value) {
    WGPUSharedBufferMemoryBeginAccessDescriptor access = {NULL,   initialised, !!fence,
                                                          &fence, !!fence,     &value};
    return wgpuSharedBufferMemoryBeginAccess(shared.memory, shared.buffer, &access);
}

static void pass_buffer(SharedBuffer from, SharedBuffer to) {
    submit(from.gpu);
    WGPUSharedBufferMemoryEndAccessState ended = {0};
    wgpuSharedBufferMemoryEndAccess(from.memory, from.buffer, &ended);
    assert_string_equal(from.gpu->error, "");
    assert_int_equal(ended.fenceCount, has_fences(from.gpu));
    WGPUSharedFence fence = ended.fenceCount ? ended.fences[0] : NULL;
    if (fence && to.gpu != from.gpu) fence = carry(fence, to.gpu);
    begin_buffer(to, ended.initialized, fence, fence ? ended.signaledValues[0] : 0);
    wgpuSharedBufferMemoryEndAccessStateFreeMembers(ended);
}

static void take_turns_with_a_buffer(Gpu *gpu) {
    SharedBuffer ours = new_buffer(gpu), theirs = share_buffer(ours, &other);
    begin_buffer(ours, true, NULL, 0);
    wgpuQueueWriteBuffer(gpu->queue, ours.buffer, 4, WORDS(10, 20), 8);
    for (int round = 0; round < 3; round++) {
        pass_buffer(ours, theirs);
        RUN_SHADER(&other, ADD_ONE, {.buffer = theirs.buffer});
        pass_buffer(theirs, ours);
        RUN_SHADER(gpu, ADD_ONE, {.buffer = ours.buffer});
    }
    pass_buffer(ours, ours);
    EXPECT_BUFFER(gpu, ours.buffer, 6, 16, 26, 6);
}

static void any_driver_shares_a_buffer(void **state) {
    uint8_t ours[2][16], theirs[2][16];
    assert_int_equal(albaAdapterGetUUIDs(((Gpu *)*state)->adapter, ours[0], ours[1]),
                     WGPUStatus_Success);
    assert_int_equal(albaAdapterGetUUIDs(other.adapter, theirs[0], theirs[1]), WGPUStatus_Success);
    assert_memory_equal(ours, theirs, sizeof ours);
    if (!has_fences(*state)) skip();
    take_turns_with_a_buffer(*state);
}

static void any_driver_waits_where_there_are_no_fences(void **state) {
    for (int i = 0; i < 2; i++)
        REOPEN_WITHOUT(i ? &other : *state, WGPUFeatureName_SharedFenceSyncFD,
                       WGPUFeatureName_SharedFenceVkSemaphoreOpaqueFD);
    take_turns_with_a_buffer(*state);
}

static void opaque_driver_passes_semaphores(void **state) {
    Gpu *gpu = *state;
    for (int i = 0; i < 2; i++) REOPEN_WITHOUT(i ? &other : gpu, WGPUFeatureName_SharedFenceSyncFD);
    need_feature(gpu, WGPUFeatureName_SharedFenceVkSemaphoreOpaqueFD);
    take_turns_with_a_buffer(gpu);
    WGPUSharedFence fence =
        OWN(gpu, SharedFence, albaDeviceCreateSharedFence(gpu->device, TEXT("ready")));
    carry(fence, &other);
    begin_buffer(new_buffer(gpu), true, fence, 2);
    expect_error(gpu,
                 "shared fence \"ready\" is binary, so its value is from 1 to 1 now, and not 2");
}

static void any_driver_zeroes_a_buffer_that_is_not_initialised(void **state) {
    Gpu *gpu = *state;
    SharedBuffer ours = new_buffer(gpu), theirs = share_buffer(ours, &other);
    begin_buffer(ours, true, NULL, 0);
    RUN_SHADER(gpu, ADD_ONE, {.buffer = ours.buffer});
    EXPECT_BUFFER(gpu, ours.buffer, 1, 1, 1, 1);
    // Destroying it ends its access, and the next one gives the memory up unwritten.
    wgpuBufferDestroy(ours.buffer);
    ours.buffer = OWN(gpu, Buffer, wgpuSharedBufferMemoryCreateBuffer(ours.memory, NULL));
    begin_buffer(ours, false, NULL, 0);
    pass_buffer(ours, theirs);
    EXPECT_BUFFER(&other, theirs.buffer, 0, 0, 0, 0);
}

static void any_driver_refuses_misuse_of_a_buffer(void **state) {
    Gpu *gpu = *state;
    SharedBuffer ours = new_buffer(gpu), twin = ours, stranger = new_buffer(gpu);
    twin.buffer = OWN(gpu, Buffer, wgpuSharedBufferMemoryCreateBuffer(ours.memory, NULL));
    WGPUSharedBufferMemoryEndAccessState ended = {0};
    wgpuQueueWriteBuffer(gpu->queue, ours.buffer, 0, WORDS(1), 4);
    expect_error(gpu, "access to it has not begun");
    assert_int_equal(wgpuSharedBufferMemoryEndAccess(ours.memory, ours.buffer, &ended),
                     WGPUStatus_Error);
    expect_error(gpu, "access to the buffer has not begun");
    begin_buffer(ours, true, NULL, 0);
    assert_int_equal(begin_buffer(twin, true, NULL, 0), WGPUStatus_Error);
    expect_error(gpu, "has access, which must end first");
    pass_buffer(ours, twin);
    RUN_SHADER(gpu, ADD_ONE, {.buffer = ours.buffer});
    submit(gpu);
    expect_error(gpu, "access to it has not begun");
    stranger.buffer = ours.buffer;
    begin_buffer(stranger, true, NULL, 0);
    expect_error(gpu, "was not made from this memory");

    WGPUBufferDescriptor descriptor = {.usage = WGPUBufferUsage_Storage, .size = 20};
    wgpuBufferRelease(wgpuSharedBufferMemoryCreateBuffer(ours.memory, &descriptor));
    expect_error(gpu, "the size is 20, but shared memory \"weights\" has 16 bytes");
    descriptor.usage = WGPUBufferUsage_MapRead;
    wgpuBufferRelease(wgpuSharedBufferMemoryCreateBuffer(ours.memory, &descriptor));
    expect_error(gpu, "cannot have a Map usage");
}

static void any_driver_refuses_a_bad_import(void **state) {
    Gpu *gpu = *state;
    SharedBuffer ours = new_buffer(gpu);
    WGPUAlbaSharedBufferMemoryOpaqueFDDescriptor good, bad;
    albaSharedBufferMemoryExportOpaqueFD(ours.memory, &good);
    bad = good, bad.memoryFD = -1;
    import_buffer(gpu, bad);
    expect_error(gpu, "the file descriptor -1 is not open");
    bad = good, bad.size = good.allocationSize + 4;
    import_buffer(gpu, bad);
    expect_error(gpu, "is above the allocationSize");
    bad = good, bad.memoryTypeIndex = 99;
    import_buffer(gpu, bad);
    expect_error(gpu, "the memory's types are 0x0");
    albaSharedBufferMemoryExportOpaqueFD(import_buffer(gpu, good).memory, &bad);
    expect_error(gpu, "only its maker can export it");
    close(good.memoryFD);

    bool has_sync = wgpuDeviceHasFeature(gpu->device, WGPUFeatureName_SharedFenceSyncFD);
    WGPUSharedFence fence = import_fence(
        gpu, has_sync ? WGPUSharedFenceType_SyncFD : WGPUSharedFenceType_VkSemaphoreOpaqueFD, -2);
    expect_error(gpu, has_fences(gpu) ? "the file descriptor -2 is not open" : "needs the feature");
    begin_buffer(ours, true, fence, 1);
    expect_error(gpu, "the shared fence is invalid");
    REOPEN_WITHOUT(gpu, WGPUFeatureName_AlbaSharedBufferMemoryOpaqueFD);
    new_buffer(gpu);
    expect_error(gpu, "needs the feature alba-shared-buffer-memory-opaque-fd");
}

static void any_driver_survives_each_allocation_failing(void **state) {
    Gpu *gpu = *state;
    uint32_t count = 0;
    do {
        SharedBuffer theirs = new_buffer(&other);
        WGPUAlbaSharedBufferMemoryOpaqueFDDescriptor handle;
        albaSharedBufferMemoryExportOpaqueFD(theirs.memory, &handle);
        WGPUSharedBufferMemoryEndAccessState ended = {0};
        interposer.failed_call = NULL;
        interposer.malloc_countdown = ++count;
        SharedBuffer ours = import_buffer(gpu, handle);
        begin_buffer(ours, false, NULL, 0);
        wgpuSharedBufferMemoryEndAccess(ours.memory, ours.buffer, &ended);
        interposer.malloc_countdown = 0;
        assert_true(ended.initialized || gpu->error[0]);
        if (gpu->error[0]) expect_error(gpu, "memory");
        wgpuSharedBufferMemoryEndAccessStateFreeMembers(ended);
        close(handle.memoryFD);
        reopen_gpu(gpu, NULL);
    } while (interposer.failed_call);
    assert_true(count > 8);
}

// ---- Textures

typedef struct {
    Gpu *gpu;
    WGPUSharedTextureMemory memory;
    WGPUTexture texture;
} SharedTexture;

static SharedTexture texture_in(Gpu *gpu, WGPUSharedTextureMemory memory) {
    OWN(gpu, SharedTextureMemory, memory);
    return (SharedTexture){gpu, memory,
                           OWN(gpu, Texture, wgpuSharedTextureMemoryCreateTexture(memory, NULL))};
}

static WGPUTextureDescriptor two_texels(void) {
    return (WGPUTextureDescriptor){.usage = WGPUTextureUsage_CopySrc | WGPUTextureUsage_CopyDst |
                                            WGPUTextureUsage_TextureBinding |
                                            WGPUTextureUsage_RenderAttachment,
                                   .size = {2, 1, 1},
                                   .format = WGPUTextureFormat_RGBA8Unorm,
                                   .mipLevelCount = 1,
                                   .sampleCount = 1};
}

static SharedTexture new_texture(Gpu *gpu, WGPUTextureDescriptor descriptor, size_t count,
                                 const uint64_t *modifiers) {
    return texture_in(
        gpu, albaDeviceCreateSharedTextureMemory(gpu->device, &descriptor, count, modifiers));
}

static SharedTexture import_texture(Gpu *gpu, WGPUChainedStruct *handle) {
    return texture_in(gpu, wgpuDeviceImportSharedTextureMemory(
                               gpu->device, &(WGPUSharedTextureMemoryDescriptor){handle}));
}

static void pass_texture(SharedTexture from, SharedTexture to, bool keeps_contents) {
    submit(from.gpu);
    WGPUSharedTextureMemoryVkImageLayoutEndState left =
        WGPU_SHARED_TEXTURE_MEMORY_VK_IMAGE_LAYOUT_END_STATE_INIT;
    WGPUSharedTextureMemoryEndAccessState ended = {&left.chain};
    wgpuSharedTextureMemoryEndAccess(from.memory, from.texture, &ended);
    assert_string_equal(from.gpu->error, "");
    WGPUSharedFence fence = ended.fenceCount ? carry(ended.fences[0], to.gpu) : NULL;
    WGPUSharedTextureMemoryVkImageLayoutBeginState found = {
        {.sType = WGPUSType_SharedTextureMemoryVkImageLayoutBeginState},
        left.oldLayout,
        left.newLayout};
    WGPUSharedTextureMemoryBeginAccessDescriptor access = {
        &found.chain,        false,  keeps_contents,
        ended.fenceCount,    &fence, ended.signaledValueCount,
        ended.signaledValues};
    wgpuSharedTextureMemoryBeginAccess(to.memory, to.texture, &access);
    wgpuSharedTextureMemoryEndAccessStateFreeMembers(ended);
}

static void take_turns_with_a_texture(SharedTexture ours, SharedTexture theirs) {
    wgpuSharedTextureMemoryBeginAccess(
        ours.memory, ours.texture,
        &(WGPUSharedTextureMemoryBeginAccessDescriptor){.initialized = true});
    EXPECT_TEXELS(ours.gpu, ours.texture, BLACK, BLACK);
    write_texture(ours.gpu, ours.texture, (Texels){0}, WORDS(RED, BLUE));
    pass_texture(ours, theirs, true);
    EXPECT_TEXELS(theirs.gpu, theirs.texture, RED, BLUE);

    WGPURenderPassEncoder pass = begin_drawing(
        theirs.gpu, theirs.texture, plain_pipeline(theirs.gpu, COVER_TARGET PAINT_GREEN));
    wgpuRenderPassEncoderSetScissorRect(pass, 1, 0, 1, 1);
    cover_at_depth(pass, 0);
    wgpuRenderPassEncoderEnd(pass);
    pass_texture(theirs, ours, true);
    WGPUBuffer out = BUFFER_OF(ours.gpu, Storage, 0, 0);
    RUN_SHADER(ours.gpu,
               "@group(0) @binding(0) var picture: texture_2d<f32>;"
               "@group(0) @binding(1) var<storage, read_write> out: array<u32>;"
               "@compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {"
               "  out[i] = pack4x8unorm(textureLoad(picture, vec2(i, 0), 0));"
               "}",
               {.textureView = view_of(ours.gpu, ours.texture)}, {.buffer = out});
    EXPECT_BUFFER(ours.gpu, out, RED, GREEN);

    pass_texture(ours, theirs, false);
    pass_texture(theirs, ours, true);
    EXPECT_TEXELS(ours.gpu, ours.texture, BLACK, BLACK);
}

static void any_driver_shares_a_texture(void **state) {
    SharedTexture ours = new_texture(*state, two_texels(), 0, NULL);
    WGPUSharedTextureMemoryOpaqueFDDescriptor handle;
    assert_int_equal(albaSharedTextureMemoryExportOpaqueFD(ours.memory, &handle),
                     WGPUStatus_Success);
    SharedTexture theirs = import_texture(&other, &handle.chain);
    assert_int_equal(close(handle.memoryFD), 0);
    WGPUSharedTextureMemoryProperties properties = {0};
    wgpuSharedTextureMemoryGetProperties(theirs.memory, &properties);
    assert_int_equal(properties.usage, two_texels().usage);
    take_turns_with_a_texture(ours, theirs);
}

static void any_driver_refuses_misuse_of_a_texture(void **state) {
    Gpu *gpu = *state;
    SharedTexture ours = new_texture(gpu, two_texels(), 0, NULL);
    write_texture(gpu, ours.texture, (Texels){0}, WORDS(RED, RED));
    expect_error(gpu, "access to it has not begun");
    wgpuSharedTextureMemoryBeginAccess(
        ours.memory, ours.texture,
        &(WGPUSharedTextureMemoryBeginAccessDescriptor){.concurrentRead = true});
    expect_error(gpu, "access is always exclusive");
    WGPUSharedTextureMemoryDmaBufDescriptor dma_buf;
    albaSharedTextureMemoryExportDmaBuf(ours.memory, &dma_buf,
                                        (WGPUSharedTextureMemoryDmaBufPlane[4]){0});
    expect_error(gpu, "so it is no dma-buf");

    WGPUTextureDescriptor descriptor = two_texels();
    descriptor.usage = WGPUTextureUsage_StorageBinding;
    wgpuTextureRelease(wgpuSharedTextureMemoryCreateTexture(ours.memory, &descriptor));
    expect_error(gpu, "the usage 0x8 is more than");
    descriptor.size.width = 4;
    wgpuTextureRelease(wgpuSharedTextureMemoryCreateTexture(ours.memory, &descriptor));
    expect_error(gpu, "it is 4 x 1 of rgba8unorm, but the shared memory is 2 x 1");
    descriptor.mipLevelCount = 2;
    new_texture(gpu, descriptor, 0, NULL);
    expect_error(gpu, "one mip level");
    import_texture(gpu, NULL);
    expect_error(gpu, "must have one handle");
}

static void dma_buf_is_shared(void **state) {
    enum { LINEAR = 0, UNKNOWN = 0xFFFF };
    Gpu *gpu = *state;
    need_feature(gpu, WGPUFeatureName_SharedTextureMemoryDmaBuf);
    new_texture(gpu, two_texels(), 1, (uint64_t[]){UNKNOWN});
    expect_error(gpu, "cannot use the DRM modifier 0xFFFF");
    SharedTexture ours = new_texture(gpu, two_texels(), 2, (uint64_t[]){UNKNOWN, LINEAR});
    assert_string_equal(gpu->error, "");
    WGPUSharedTextureMemoryDmaBufDescriptor good, bad;
    WGPUSharedTextureMemoryDmaBufPlane planes[4], plane;
    albaSharedTextureMemoryExportDmaBuf(ours.memory, &good, planes);
    assert_int_equal(good.drmFormat, 0x34324241);
    take_turns_with_a_texture(ours, import_texture(&other, &good.chain));

    bad = good, bad.size.height = 4096;
    import_texture(gpu, &bad.chain);
    expect_error(gpu, "overrun the dma-buf");
    bad = good, bad.drmFormat = 0x3231564E;
    import_texture(gpu, &bad.chain);
    expect_error(gpu, "import each plane of a video frame alone");
    bad = good, bad.planes = &plane, plane = planes[0], plane.stride = 4;
    import_texture(gpu, &bad.chain);
    expect_error(gpu, "the stride is 4, but a row has 8 bytes");
    assert_int_equal(close(planes[0].fd), 0);
}

// ---- The host's memory

static void count_disposal(void *count) { ++*(int *)count; }

static void any_kernel_can_use_the_hosts_memory(void **state) {
    Gpu *gpu = *state;
    need_feature(gpu, WGPUFeatureName_HostMappedPointer);
    WGPUDawnHostMappedPointerLimits host = WGPU_DAWN_HOST_MAPPED_POINTER_LIMITS_INIT;
    wgpuDeviceGetLimits(gpu->device, &(WGPULimits){&host.chain});
    size_t size = host.hostMappedPointerAlignment;
    uint32_t *words = memset(aligned_alloc(size, size), 0, size);
    int disposals = 0;
    WGPUBufferHostMappedPointer pointer = {
        {.sType = WGPUSType_BufferHostMappedPointer}, words + 1, count_disposal, &disposals};
    WGPUBufferDescriptor descriptor = {
        &pointer.chain, .usage = WGPUBufferUsage_Storage | WGPUBufferUsage_CopyDst, size};
    wgpuBufferRelease(wgpuDeviceCreateBuffer(gpu->device, &descriptor));
    expect_error(gpu, "the address");

    pointer.pointer = words;
    words[1] = 41;
    WGPUBuffer buffer = OWN(gpu, Buffer, wgpuDeviceCreateBuffer(gpu->device, &descriptor));
    RUN_SHADER(gpu, ADD_ONE, {.buffer = buffer});
    submit(gpu);
    wgpuQueueWriteBuffer(gpu->queue, buffer, 12, WORDS(7), 4);
    wait_for(gpu,
             wgpuQueueOnSubmittedWorkDone(gpu->queue, (WGPUQueueWorkDoneCallbackInfo){
                                                          .mode = WGPUCallbackMode_WaitAnyOnly}));
    EXPECT_WORDS(gpu, words, 1, 42, 1, 7);
    assert_int_equal(disposals, 0);
    wgpuBufferDestroy(buffer);
    assert_int_equal(disposals, 1);
    free(words);
}

int main(int argc, char **argv) {
    // Mesa writes that cache on a thread of its own, whose open files would be counted.
    setenv("MESA_SHADER_CACHE_DISABLE", "true", true);
    const struct CMUnitTest tests[] = {
        SHARING_TEST(any_driver_shares_a_buffer),
        SHARING_TEST(any_driver_waits_where_there_are_no_fences),
        SHARING_TEST(opaque_driver_passes_semaphores),
        SHARING_TEST(any_driver_zeroes_a_buffer_that_is_not_initialised),
        SHARING_TEST(any_driver_refuses_misuse_of_a_buffer),
        SHARING_TEST(any_driver_refuses_a_bad_import),
        SHARING_TEST(any_driver_survives_each_allocation_failing),
        SHARING_TEST(any_driver_shares_a_texture),
        SHARING_TEST(any_driver_refuses_misuse_of_a_texture),
        SHARING_TEST(dma_buf_is_shared),
        SHARING_TEST(any_kernel_can_use_the_hosts_memory),
    };
    return RUN_GPU_TESTS(tests);
}
