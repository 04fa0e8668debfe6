// Fails each host allocation in turn, from the instance's to the last.
#include <limits.h>

#include "fixture.h"

static void run_everything(void) {
    run_workload();
    Outcome compiled = {0}, popped = {0};
    wgpuDevicePushErrorScope(gpu.device, WGPUErrorFilter_Internal);
    wait_for(compile_later(make_module(EMPTY_KERNEL), WGPUCallbackMode_WaitAnyOnly, &compiled),
             UINT64_MAX);
    pop_scope(&popped);
    keep(compiled.object);
    assert_int_equal(compiled.calls + popped.calls, 2);
}

// False once the run needs fewer allocations than `first`.
static bool survives(long first, long last) {
    heap.calls = 0;
    heap.first_failure = first;
    heap.last_failure = last;
    fake.seen = (Seen){0};
    if (open_device(NULL)) run_everything();
    bool reached = heap.calls >= first;
    bool told = !gpu.device || atomic_exchange(&gpu.error_count, 0) || gpu.loss_count;
    assert_true(told ? reached : fake.seen.commands[COMMAND_DRAW_INDEXED] == 100);

    // With memory back, a device that was not lost works again.
    heap.last_failure = 0;
    if (gpu.device && !gpu.loss_count) EXPECT_OK(run_workload());
    close_device();
    assert_int_equal(heap.live, gpu.allocations_before);
    return reached;
}

TEST(one_allocation_fails) {
    long first = 1;
    while (survives(first, first)) first++;
    assert_true(first > 100);
}

TEST(memory_runs_out_for_good) {
    long first = 1;
    while (survives(first, LONG_MAX)) first++;
    assert_true(first > 100);
}

TEST_GROUP(failures, CASE(one_allocation_fails), CASE(memory_runs_out_for_good));
