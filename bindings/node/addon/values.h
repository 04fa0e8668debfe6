// Small conversions to JavaScript values. A failure gives null, which Node-API refuses in turn.
#pragma once

#include <node_api.h>
#include <string.h>
#include <webgpu/webgpu.h>

static inline size_t string_length(WGPUStringView text) {
    if (!text.data) return 0;
    return text.length == WGPU_STRLEN ? strlen(text.data) : text.length;
}

static inline napi_value js_string(napi_env env, WGPUStringView text) {
    napi_value value = NULL;
    napi_create_string_utf8(env, text.data ? text.data : "", string_length(text), &value);
    return value;
}

static inline napi_value js_number(napi_env env, double number) {
    napi_value value = NULL;
    napi_create_double(env, number, &value);
    return value;
}

static inline napi_value js_object(napi_env env) {
    napi_value value = NULL;
    napi_create_object(env, &value);
    return value;
}

static inline napi_value js_array(napi_env env) {
    napi_value value = NULL;
    napi_create_array(env, &value);
    return value;
}

// Defines rather than assigns, so that no setter on a prototype gets to run.
static inline void js_define(napi_env env, napi_value object, const char *name, napi_value value) {
    napi_property_descriptor property = {name, .value = value,
                                         .attributes = napi_default_jsproperty};
    if (value) napi_define_properties(env, object, 1, &property);
}
