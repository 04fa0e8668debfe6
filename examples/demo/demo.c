// `make demo`: multiplies two random matrices with every safety check on, checks the product and
// prints the speed. It launches kernels with the code of `alba run`; for webgpu.h itself, see the
// other examples.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/buffers.h"
#include "cli/kernel.h"
#include "cli/values.h"

typedef struct {
    const char *path, *title;
    AlbaScalar input;  // the product is f32
} Method;

static const Method tiled = {KERNELS "/tiled.wgsl", "f32, tiled", ALBA_SCALAR_F32};
static const Method matrix_units = {KERNELS "/matrix-units.wgsl", "f16, on matrix units",
                                    ALBA_SCALAR_F16};

// ---- The kernels are configured by constants such as `const BM = 128u;`

static char *find_constant(char *source, const char *name) {
    char declaration[32];
    int length = snprintf(declaration, sizeof declaration, "const %s = ", name);
    char *found = strstr(source, declaration);
    if (!found) give_up("the kernel has no constant %s", name);
    return found + length;
}

static uint32_t get_constant(char *source, const char *name) {
    return (uint32_t)strtoul(find_constant(source, name), NULL, 10);
}

// `value` has no more digits than the constant has in the file.
static void set_constant(char *source, const char *name, uint32_t value) {
    char *old = find_constant(source, name), digits[16];
    int width = (int)strspn(old, "0123456789");
    snprintf(digits, sizeof digits, "%*u", width, value);
    memcpy(old, digits, (size_t)width);
}

// ---- The device

typedef struct {
    bool is_cpu;
    uint32_t subgroup_size, matrix_size;  // the latter is 0 without suitable matrix units
} Hardware;

static Hardware examine(const Gpu *gpu) {
    WGPUAdapterPropertiesSubgroupMatrixConfigs shapes =
        WGPU_ADAPTER_PROPERTIES_SUBGROUP_MATRIX_CONFIGS_INIT;
    bool has_matrices =
        !missing_extension(gpu, ALBA_EXTENSION_SUBGROUP_MATRIX | ALBA_EXTENSION_F16);
    WGPUAdapterInfo info = {.nextInChain = has_matrices ? &shapes.chain : NULL};
    wgpuAdapterGetInfo(gpu->adapter, &info);
    Hardware hardware = {info.adapterType == WGPUAdapterType_CPU, info.subgroupMaxSize};
    // The kernel shares out its tile among subgroups of one known size.
    bool suits = info.subgroupMinSize == info.subgroupMaxSize;
    for (size_t i = 0; suits && i < shapes.configCount; i++) {
        WGPUSubgroupMatrixConfig shape = shapes.configs[i];
        if (shape.componentType == WGPUSubgroupMatrixComponentType_F16 &&
            shape.resultComponentType == WGPUSubgroupMatrixComponentType_F32 &&
            shape.M == shape.N && shape.N == shape.K && shape.M <= 16 &&
            info.subgroupMaxSize >= shape.M && info.subgroupMaxSize <= shape.M * shape.M / 8)
            hardware.matrix_size = shape.M;
    }
    wgpuAdapterPropertiesSubgroupMatrixConfigsFreeMembers(shapes);
    wgpuAdapterInfoFreeMembers(info);
    return hardware;
}

// ---- One multiplication

static Bytes random_matrix(const char *name, AlbaScalar scalar, uint32_t n) {
    AlbaType element = {ALBA_TYPE_SCALAR, .scalar = scalar, .size = scalar_info(scalar)->size};
    AlbaType array = {ALBA_TYPE_ARRAY, .stride = element.size, .element = &element};
    return load_random(&(Variable){name, &array, .max_size = UINT64_MAX},
                       (uint64_t)n * n * element.size);
}

static double element_at(Bytes matrix, AlbaScalar scalar, size_t index) {
    return load_scalar(scalar, matrix.data + index * scalar_info(scalar)->size);
}

// Freivalds' test: C x = A (B x) covers every element of C in quadratic time.
static bool is_product(Bytes c, Bytes a, Bytes b, AlbaScalar input, size_t n) {
    double *bx = allocate(n, sizeof *bx), worst = 0;
    Bytes x = random_matrix("x", ALBA_SCALAR_F32, (uint32_t)sqrt((double)n) + 1);
    for (size_t i = 0; i < n * n; i++)
        bx[i / n] += element_at(b, input, i) * element_at(x, ALBA_SCALAR_F32, i % n);
    for (size_t row = 0; row < n; row++) {
        double difference = 0;
        for (size_t i = 0; i < n; i++)
            difference +=
                element_at(c, ALBA_SCALAR_F32, row * n + i) * element_at(x, ALBA_SCALAR_F32, i) -
                element_at(a, input, row * n + i) * bx[i];
        if (isnan(difference) || fabs(difference) > worst) worst = fabs(difference);
    }
    free(x.data);
    free(bx);
    return worst < 1e-4 * (double)n;
}

static void multiply(Gpu *gpu, Hardware hardware, const Method *method) {
    uint32_t n = hardware.is_cpu ? 512 : 4096, dimensions[4] = {n, n, n};
    Bytes source = read_file(method->path);
    if (method == &matrix_units) {
        set_constant(source.data, "T", hardware.matrix_size);
        set_constant(source.data, "S", hardware.subgroup_size);
        set_constant(source.data, "BM", 8 * hardware.matrix_size);
        set_constant(source.data, "BN", 16 * hardware.matrix_size);
    }
    AlbaShader *shader = alba_read_wgsl(source.data, source.size, NULL);
    if (shader->status != ALBA_OK) give_up("see 'alba check %s'", method->path);

    size_t product_size = sizeof(float) * n * n;
    Bytes inputs[] = {random_matrix("a", method->input, n),
                      random_matrix("b", method->input, n),
                      {allocate(product_size, 1), product_size},
                      {(char *)dimensions, sizeof dimensions}};
    Kernel kernel = {
        gpu,
        shader,
        .entry = shader->reflection.entry_points,
        .options = &(AlbaCompileOptions){0},
        .inputs = inputs,
        .groups = {n / get_constant(source.data, "BN"), n / get_constant(source.data, "BM"), 1}};
    if (!prepare_kernel(&kernel)) give_up("%s", gpu->error);
    launch_kernel(&kernel);
    Bytes product = read_binding(&kernel, 2);
    double milliseconds = time_kernel(&kernel);
    if (gpu->error[0]) give_up("%s", gpu->error);
    if (!is_product(product, inputs[0], inputs[1], method->input, n))
        give_up("%s: the product is wrong", method->title);
    printf("%u x %u, %s: product correct, %.3f ms, %.1f GFLOP/s\n", n, n, method->title,
           milliseconds, 2e-6 * n * n * n / milliseconds);

    release_kernel(&kernel);
    alba_shader_free(shader);
    for (int i = 0; i < 3; i++) free(inputs[i].data);
    free(product.data);
    free(source.data);
}

int main(void) {
    Gpu gpu;
    open_gpu(&gpu, NULL, &(AlbaCompileOptions){0});
    printf("Adapter: %s\n", adapter_name(gpu.adapter).text);
    Hardware hardware = examine(&gpu);
    multiply(&gpu, hardware, &tiled);
    if (hardware.matrix_size) multiply(&gpu, hardware, &matrix_units);
    close_gpu(&gpu);
    return EXIT_SUCCESS;
}
