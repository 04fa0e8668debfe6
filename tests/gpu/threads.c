// Many threads on one device, for ThreadSanitizer.
#include "base/system.h"
#include "fixture.h"

enum { THREADS = 8, ROUNDS = 30 };

typedef struct {
    WGPUBuffer buffers[ROUNDS], mappable;
    WGPUTexture textures[ROUNDS];
    WGPUBindGroupLayout layout;
    atomic_int arrivals, wrong_scopes, lost_callbacks;
    bool destroys_device;
} Commons;

static void run_all(void (*work)(void *), Commons *commons) {
    Thread threads[THREADS];
    for (size_t i = 0; i < THREADS; i++) assert_true(thread_start(&threads[i], work, commons));
    for (size_t i = 0; i < THREADS; i++) thread_join(&threads[i]);
    assert_int_equal(commons->wrong_scopes + commons->lost_callbacks, 0);
}

static void wait_in_each_mode(Commons *commons, int round) {
    Outcome compiled = {0}, done = {0};
    WGPUCallbackMode mode = WGPUCallbackMode_WaitAnyOnly + round % 3;
    WGPUFuture compiling = compile_later(make_module(COPY_KERNEL), mode, &compiled);
    WGPUFuture working = work_done(mode, &done);
    wgpuInstanceProcessEvents(gpu.instance);
    wait_for(compiling, UINT64_MAX);
    wait_for(working, UINT64_MAX);
    keep(compiled.object);
    commons->lost_callbacks += compiled.calls != 1 || done.calls != 1;
}

static void work_apart(void *argument) {
    Commons *commons = argument;
    for (int round = 0; round < ROUNDS; round++) {
        Outcome popped = {0};
        wgpuDevicePushErrorScope(gpu.device, WGPUErrorFilter_Validation);
        run_workload();
        wait_in_each_mode(commons, round);
        if (round % 2) make_buffer(4, 0);
        commons->wrong_scopes += (pop_scope(&popped) == WGPUErrorType_Validation) != round % 2;
        release_kept();
    }
}

TEST(threads_work_side_by_side) { run_all(work_apart, &(Commons){0}); }

// Uses, labels, maps and destroys the same objects as every other thread. Errors are bound to come.
static void work_together(void *argument) {
    Commons *commons = argument;
    int me = commons->arrivals++;
    wgpuDevicePushErrorScope(gpu.device, WGPUErrorFilter_Validation);
    for (int round = 0; round < ROUNDS; round++) {
        WGPUBuffer buffer = commons->buffers[round];
        WGPUCommandEncoder encoder = begin();
        WGPURenderPassEncoder pass =
            begin_render(encoder, attachment(VIEW(commons->textures[round], )), NULL);
        wgpuRenderPassEncoderSetBindGroup(pass, 0, GROUP(commons->layout, {.buffer = buffer}), 0,
                                          NULL);
        wgpuRenderPassEncoderEnd(pass);
        wgpuCommandEncoderClearBuffer(encoder, commons->mappable, 0, 4);
        wgpuBufferSetLabel(buffer, TEXT("contested"));
        wgpuQueueWriteBuffer(gpu.queue, buffer, 0, "abcd", 4);
        submit(encoder);
        map_now(commons->mappable, WGPUMapMode_Read);
        wgpuBufferUnmap(commons->mappable);
        wait_in_each_mode(commons, round);
        if (round % THREADS == me) wgpuBufferDestroy(buffer);
        if (round % THREADS == THREADS - 1 - me) wgpuTextureDestroy(commons->textures[round]);
        if (commons->destroys_device && round >= ROUNDS / 2) wgpuDeviceDestroy(gpu.device);
        release_kept();
    }
}

static void contend(bool destroys_device) {
    Commons commons = {.mappable = make_buffer(4, USAGE(MapRead) | USAGE(CopyDst)),
                       .layout = GROUP_LAYOUT({BUFFER_ENTRY(0, Fragment, Storage)}),
                       .destroys_device = destroys_device};
    for (size_t i = 0; i < ROUNDS; i++) {
        commons.buffers[i] = make_buffer(4, USAGE(Storage) | USAGE(CopyDst));
        commons.textures[i] = TEXTURE(.usage = TEXTURE_USAGE(RenderAttachment));
    }
    run_all(work_together, &commons);
    assert_int_equal(gpu.loss_count, destroys_device);
}

TEST(threads_share_objects) { contend(false); }
TEST(the_device_is_destroyed_under_them) { contend(true); }

TEST_GROUP(threads, CASE(threads_work_side_by_side), CASE(threads_share_objects),
           CASE(the_device_is_destroyed_under_them));
