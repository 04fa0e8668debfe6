// Carries the outcome of asynchronous calls, from whichever thread learns of it, to the JavaScript
// thread. A ticket, chosen by JavaScript, says what each event answers.
//
// A worker may end while the GPU still owes it answers, so the mailbox is counted: it lives until
// its thread has gone and the last event that was expected has come.
#pragma once

#include "handles.h"

typedef struct Mailbox Mailbox;
typedef struct Event Event;

// `wake` is called on the JavaScript thread after another thread has posted. Null on failure.
Mailbox *mailbox_open(napi_env env, napi_value wake);
void mailbox_release(Mailbox *mailbox);

// Whether the event loop waits for the mailbox when it has nothing else to do.
void mailbox_hold_loop(Mailbox *mailbox, napi_env env, bool hold);
bool mailbox_has_events(Mailbox *mailbox);

// Calls receive(ticket, message, id, ...numbers) for each event, oldest first.
void mailbox_collect(Mailbox *mailbox, napi_env env, Handles *handles, napi_value receive);

// The first userdata of a one-time callback. It is made beforehand so that posting cannot fail.
Event *mailbox_expect(Mailbox *mailbox, uint32_t ticket);

void on_buffer_map(WGPUMapAsyncStatus status, WGPUStringView message, void *event, void *unused);
void on_queue_work_done(WGPUQueueWorkDoneStatus status, WGPUStringView message, void *event,
                        void *unused);
void on_pop_error_scope(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message,
                        void *event, void *unused);
void on_device_lost(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message,
                    void *event, void *unused);

// Posts each message, as (type, line, column, offset, length), and then an event with no numbers.
void on_compilation_info(WGPUCompilationInfoRequestStatus status, const WGPUCompilationInfo *info,
                         void *event, void *unused);

void on_uncaptured_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                         void *mailbox, void *ticket);
void on_logging(WGPULoggingType type, WGPUStringView message, void *mailbox, void *ticket);

// The callbacks that deliver an object: X(function, status type, object type).
#define EACH_OBJECT_CALLBACK(X)                                                         \
    X(on_request_adapter, WGPURequestAdapterStatus, Adapter)                            \
    X(on_request_device, WGPURequestDeviceStatus, Device)                               \
    X(on_create_compute_pipeline_async, WGPUCreatePipelineAsyncStatus, ComputePipeline) \
    X(on_create_render_pipeline_async, WGPUCreatePipelineAsyncStatus, RenderPipeline)
#define DECLARE_OBJECT_CALLBACK(function, Status, Type)                                  \
    void function(Status status, WGPU##Type object, WGPUStringView message, void *event, \
                  void *unused);
EACH_OBJECT_CALLBACK(DECLARE_OBJECT_CALLBACK)
