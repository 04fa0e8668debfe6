// What an instance, adapter or device offers, as plain JavaScript data. Enums stay numbers.
#pragma once

#include <alba/extensions.h>
#include <node_api.h>

// {features}, which are those of WGSL.
napi_value describe_instance(napi_env env, WGPUInstance instance);

// {features, limits, info}
napi_value describe_adapter(napi_env env, WGPUAdapter adapter);

// {features, limits}
napi_value describe_device(napi_env env, WGPUDevice device);
