// What the SPIR-V writer's options do. The command has no flags for these, so no data file can ask.
#include <stdlib.h>

#include "support/outputs.h"
#include "support/spirv_tools.h"
#include "support/test.h"

// The disassembly of valid output, which the caller frees.
static char *compile(const char *source, AlbaCompileOptions options) {
    AlbaShader *shader = alba_read_wgsl(source, strlen(source), NULL);
    AlbaOutput *output = alba_compile(shader, &options), *again = alba_compile(shader, &options);
    assert_int_equal(output->status, ALBA_OK);
    assert_int_equal(output->size, again->size);
    assert_memory_equal(output->code, again->code, output->size);
    // The validator is not told of the device's features.
    char *complaint =
        options.spirv.standard_uniform_layout ? NULL : spirv_validate(output->code, output->size);
    if (complaint) fail_msg("%s", complaint);
    char *text = spirv_disassemble(output->code, output->size);
    alba_output_free(output);
    alba_output_free(again);
    alba_shader_free(shader);
    return text;
}

// The text is in the output with the options, and only with them.
static void expect_added(const char *source, AlbaCompileOptions options, const char *text) {
    char *without = compile(source, (AlbaCompileOptions){0}), *with = compile(source, options);
    if (strstr(without, text) || !strstr(with, text))
        fail_msg("'%s' should be in only the second of\n%s\n%s", text, without, with);
    free(without);
    free(with);
}

static void a_point_size_is_written(void **state) {
    (void)state;
    expect_added("@vertex fn main() -> @builtin(position) vec4f { return vec4f(); }",
                 (AlbaCompileOptions){.spirv.write_point_size = true}, "BuiltIn PointSize");
}

static void depth_is_clamped_by_push_constants(void **state) {
    (void)state;
    AlbaCompileOptions options = {.spirv = {.clamp_depth = true, .depth_range_offset = 64}};
    const char *alone = "@fragment fn main() -> @builtin(frag_depth) f32 { return 2; }";
    expect_added(alone, options, "NClamp");
    expect_added(alone, options, "1 Offset 68");

    const char *with_immediates =
        "struct S { a: f32 } var<immediate> s: S;"
        "fn all_of() -> S { return s; }"
        "@fragment fn main(@location(0) x: f32) -> @builtin(frag_depth) f32 {"
        "  if x < 0 { return 0; } return all_of().a + s.a; }";
    expect_added(with_immediates, options, "2 Offset 68");
}

static void bindings_are_remapped(void **state) {
    (void)state;
    const char *source = "@group(1) @binding(2) var<uniform> a: f32;"
                         "@group(1) @binding(3) var<storage, read_write> b: f32;"
                         "@compute @workgroup_size(1) fn main() { b = a; }";
    AlbaCompileOptions options = {.binding_map = &(AlbaBindingMap){1, 2, 0, 9},
                                  .binding_map_count = 1};
    expect_added(source, options, "OpDecorate %a DescriptorSet 0\nOpDecorate %a Binding 9");
    char *text = compile(source, options);
    assert_non_null(strstr(text, "OpDecorate %b DescriptorSet 1\nOpDecorate %b Binding 3"));
    free(text);
}

static void the_vulkan_memory_model_replaces_coherent(void **state) {
    (void)state;
    const char *source = "@group(0) @binding(0) var<storage, read_write> a: array<u32>;"
                         "@group(0) @binding(1) var<storage, read_write> b: atomic<u32>;"
                         "@group(0) @binding(2) var c: texture_storage_1d<r32uint, read_write>;"
                         "@compute @workgroup_size(2) fn main() {"
                         "  a[0] = atomicAdd(&b, 1); textureStore(c, 0, vec4u(1));"
                         "  storageBarrier(); textureBarrier();"
                         "  a[1] = a[2] + textureLoad(c, 1).x; }";
    AlbaCompileOptions options = {.spirv.vulkan_memory_model = true};
    expect_added(source, options, "OpMemoryModel Logical Vulkan");
    expect_added(source, options, "NonPrivatePointer");
    expect_added(source, options, "NonPrivateTexel");
    expect_added(source, options, " %uint_5 %uint_0 %uint_1");  // the atomic is of the queue family
}

static void the_standard_layout_keeps_tight_uniforms_typed(void **state) {
    (void)state;
    expect_added("@group(0) @binding(0) var<uniform> m: mat2x2f;"
                 "@fragment fn main() -> @location(0) vec2f { return m[1]; }",
                 (AlbaCompileOptions){.spirv.standard_uniform_layout = true}, "MatrixStride 8");
}

static void what_the_driver_centres_is_left_alone(void **state) {
    (void)state;
    const char *source =
        "@fragment fn main(@builtin(position) p: vec4f, @builtin(sample_index) i: u32)"
        "  -> @location(0) vec4f { return p; }";
    for (int centred = 0; centred < 4; centred++) {
        AlbaSpirvOptions options = {.z_is_centred = centred & 1, .w_is_centred = centred & 2};
        char *text = compile(source, (AlbaCompileOptions){.spirv = options});
        int moved = 0;
        for (const char *at = text; (at = strstr(at, "OpDPdxFine")); at++) moved++;
        assert_int_equal(moved, 2 - options.z_is_centred - options.w_is_centred);
        free(text);
    }
}

static void reports_need_no_access_to_watch(void **state) {
    (void)state;
    char *text = compile("@compute @workgroup_size(1) fn main() {}",
                         (AlbaCompileOptions){.disable_optimiser = true, .debug.bounds = true});
    assert_null(strstr(text, "OpAtomicStore"));
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_point_size_is_written),
        cmocka_unit_test(depth_is_clamped_by_push_constants),
        cmocka_unit_test(bindings_are_remapped),
        cmocka_unit_test(the_vulkan_memory_model_replaces_coherent),
        cmocka_unit_test(the_standard_layout_keeps_tight_uniforms_typed),
        cmocka_unit_test(what_the_driver_centres_is_left_alone),
        cmocka_unit_test(reports_need_no_access_to_watch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
