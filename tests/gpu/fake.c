#include "fake.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"

extern const Backend null_backend;

Fake fake;

typedef struct {
    Device base;
    Lock lock;
    Condition progress;
    Serial submitted, done, seen_done;
    Checker checker;
} FakeDevice;

static bool describe_adapter(Adapter *adapter, uint32_t index, Error *error) {
    TRY(null_backend.describe_adapter(adapter, index, error));
    adapter->toggles.force_fallbacks |= fake.is_least_able;
    adapter->abilities.orders_finished_work = fake.orders_finished_work;
    if (fake.timestamp_period != 0) adapter->timestamp_period = fake.timestamp_period;
    return true;
}

static bool create_device(Device *base, Error *error) {
    (void)error;
    lock_init(&((FakeDevice *)base)->lock);
    condition_init(&((FakeDevice *)base)->progress);
    return true;
}

static void destroy_device(Device *base) {
    lock_destroy(&((FakeDevice *)base)->lock);
    condition_destroy(&((FakeDevice *)base)->progress);
}

static bool create_buffer(Buffer *buffer, Error *error) {
    if (fake.buffer_budget && fake.buffers >= fake.buffer_budget)
        return FAIL(error, STATUS_OUT_OF_MEMORY, "the fake GPU is full");
    TRY(null_backend.create_buffer(buffer, error));
    if (buffer->host_memory) memset(buffer->host_memory, POISON, MIN(buffer->allocated_size, 4096));
    fake.buffers++;
    return true;
}

static void destroy_buffer(Buffer *buffer) {
    FakeDevice *device = (FakeDevice *)buffer->resource.object.device;
    lock_acquire(&device->lock);
    bool in_use =
        buffer->resource.last_use > device->done && buffer->resource.last_use <= device->submitted;
    lock_release(&device->lock);
    if (in_use && !fake.broken) abort();
    null_backend.destroy_buffer(buffer);
    fake.buffers--;
}

static bool create_sampler(Sampler *sampler, Error *error) {
    fake.samplers_made++;
    return null_backend.create_sampler(sampler, error);
}

static bool create_pipeline(Pipeline *pipeline, Error *error) {
    while (fake.holds_pipelines) thread_yield();
    if (fake.refuses_pipelines) return FAIL(error, STATUS_INTERNAL, "the fake driver refused");
    fake.pipelines_made++;
    const AlbaEntryPoint *entry = pipeline->stages->entry;
    for (uint32_t i = 0; !fake.unchecked && i < entry->binding_count; i++) {
        const AlbaBinding *binding = &entry->bindings[i];
        ((CheckedPipeline *)pipeline)->performed[binding->group][binding->binding % 8] |=
            binding->performed;
    }
    return null_backend.create_pipeline(pipeline, error);
}

static bool wants_labels(const Driver *driver) {
    (void)driver;
    return fake.wants_labels;
}

static void set_label(Object *object, const char *label) {
    (void)object;
    snprintf(fake.last_label, sizeof fake.last_label, "%s", label);
}

static void count_command(const Command *command) {
    fake.seen.commands[command->kind]++;
    if (command->kind == COMMAND_CLEAR_BUFFER)
        fake.seen.bytes_cleared += ((const ClearBufferCommand *)command)->size;
    if (command->kind == COMMAND_BARRIER) {
        fake.seen.buffer_barriers += ((const BarrierCommand *)command)->after != 0;
        fake.seen.resource_barriers += ((const BarrierCommand *)command)->resource_count;
    }
    if (command->kind != COMMAND_BEGIN_RENDER_PASS) return;
    const BeginRenderPassCommand *pass = (const BeginRenderPassCommand *)command;
    for (uint32_t i = 0; i < pass->color_count; i++)
        fake.seen.attachments_cleared += pass->colors[i].ops.clear;
}

static void count(const Submission *submission) {
    fake.seen.submissions++;
    EACH_COMMAND(command, submission) {
        count_command(command);
        if (fake.run_command) fake.run_command(command);
    }
}

static bool submit(Device *base, const Submission *submission, Error *error) {
    FakeDevice *device = (FakeDevice *)base;
    if (fake.broken) return FAIL(error, STATUS_DEVICE_LOST, "the fake GPU broke");
    count(submission);
    lock_acquire(&device->lock);
    if (base->abilities.orders_finished_work && device->seen_done == device->submitted)
        device->checker.finished_at = device->checker.now;
    lock_release(&device->lock);
    if (!fake.unchecked) check_submission(&device->checker, submission);
    lock_acquire(&device->lock);
    device->submitted = submission->serial;
    fake.submitted = submission->serial;
    if (!fake.manual) device->done = submission->serial;
    lock_release(&device->lock);
    return true;
}

static bool wait_for(Device *base, Serial serial, uint64_t timeout_ns, Serial *done, Error *error) {
    FakeDevice *device = (FakeDevice *)base;
    uint64_t deadline =
        timeout_ns && fake.overstays ? NO_DEADLINE : clock_nanoseconds() + timeout_ns;
    lock_acquire(&device->lock);
    while (device->done < serial && !fake.broken && clock_nanoseconds() < deadline)
        condition_wait(&device->progress, &device->lock, deadline);
    *done = device->seen_done = device->done;
    lock_release(&device->lock);
    return !fake.broken || FAIL(error, STATUS_DEVICE_LOST, "the fake GPU broke");
}

void fake_finish(Device *base) { fake_finish_up_to(base, UINT64_MAX); }

void fake_finish_up_to(Device *base, Serial serial) {
    FakeDevice *device = (FakeDevice *)base;
    lock_acquire(&device->lock);
    device->done = MIN(serial, device->submitted);
    condition_wake_all(&device->progress);
    lock_release(&device->lock);
}

static Backend fake_backend;
const Backend *const backends[] = {&fake_backend, NULL};

void fake_reset(bool checked) {
    memset(&fake, 0, sizeof fake);
    fake.unchecked = !checked;
    fake_backend = null_backend;
    fake_backend.object_sizes[OBJECT_DEVICE] = sizeof(FakeDevice);
    fake_backend.object_sizes[OBJECT_BUFFER] = checked ? sizeof(CheckedBuffer) : 0;
    fake_backend.object_sizes[OBJECT_TEXTURE] = checked ? sizeof(CheckedTexture) : 0;
    fake_backend.object_sizes[OBJECT_PIPELINE] = checked ? sizeof(CheckedPipeline) : 0;
    fake_backend.describe_adapter = describe_adapter;
    fake_backend.create_device = create_device;
    fake_backend.destroy_device = destroy_device;
    fake_backend.create_buffer = create_buffer;
    fake_backend.destroy_buffer = destroy_buffer;
    fake_backend.create_sampler = create_sampler;
    fake_backend.create_pipeline = create_pipeline;
    fake_backend.wants_labels = wants_labels;
    fake_backend.set_label = set_label;
    fake_backend.submit = submit;
    fake_backend.wait = wait_for;
}
