// Prints the microseconds that wgpuDeviceCreateShaderModule takes on the WGSL from standard input,
// or NaN if it is rejected. This file is compiled once for Alba and once for wgpu-native.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef WGPU_NATIVE
#include <webgpu.h>
#else
#include <webgpu/webgpu.h>
#endif

#include "clock.h"

typedef struct {
    WGPUAdapter adapter;
    WGPUDevice device;
    bool rejected;
} State;

static void require(bool success, WGPUStringView message) {
    if (success) return;
    fprintf(stderr, "%.*s\n", (int)message.length, message.data);
    exit(EXIT_FAILURE);
}

static void on_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter, WGPUStringView message,
                       void *state, void *unused) {
    (void)unused;
    require(status == WGPURequestAdapterStatus_Success, message);
    ((State *)state)->adapter = adapter;
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message,
                      void *state, void *unused) {
    (void)unused;
    require(status == WGPURequestDeviceStatus_Success, message);
    ((State *)state)->device = device;
}

static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                     void *state, void *unused) {
    (void)device, (void)type, (void)message, (void)unused;
    ((State *)state)->rejected = true;
}

static void open_device(WGPUInstance instance, State *state) {
    WGPUCallbackMode mode = WGPUCallbackMode_AllowProcessEvents;
    wgpuInstanceRequestAdapter(instance, NULL,
                               (WGPURequestAdapterCallbackInfo){NULL, mode, on_adapter, state});
    while (!state->adapter) wgpuInstanceProcessEvents(instance);
    WGPUDeviceDescriptor descriptor = {.uncapturedErrorCallbackInfo = {NULL, on_error, state}};
    wgpuAdapterRequestDevice(state->adapter, &descriptor,
                             (WGPURequestDeviceCallbackInfo){NULL, mode, on_device, state});
    while (!state->device) wgpuInstanceProcessEvents(instance);
}

int main(void) {
    enum { MAX_SOURCE = 16 << 20, MAX_COMMENT = 32 };
    static char source[MAX_SOURCE + MAX_COMMENT];
    size_t length = fread(source, 1, MAX_SOURCE, stdin);

    WGPUInstance instance = wgpuCreateInstance(NULL);
    State state = {0};
    open_device(instance, &state);
    double best = INFINITY, started = microseconds_now();
    for (int run = 0; wants_another_run(run, started) && !state.rejected; run++) {
        // A new comment each time defeats any cache.
        int extra = snprintf(source + length, MAX_COMMENT, "\n// %d\n", run);
        WGPUShaderSourceWGSL wgsl = {{NULL, WGPUSType_ShaderSourceWGSL}, {source, length + extra}};
        WGPUShaderModuleDescriptor descriptor = {.nextInChain = &wgsl.chain};
        double start = microseconds_now();
        WGPUShaderModule module = wgpuDeviceCreateShaderModule(state.device, &descriptor);
        best = fmin(best, microseconds_now() - start);
        wgpuShaderModuleRelease(module);
    }
    printf("%f\n", state.rejected ? NAN : best);

    wgpuDeviceRelease(state.device);
    wgpuAdapterRelease(state.adapter);
    wgpuInstanceRelease(instance);
    return EXIT_SUCCESS;
}
