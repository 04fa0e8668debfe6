// Uses shaders that were compiled at build time, and both static libraries at once.
#include <alba/shader.h>
#include <stdio.h>
#include <string.h>
#include <webgpu/webgpu.h>

#include "shaders/fill.spv.h"
#include "shaders/fill.wgsl.h"

// A name from inside the libraries, which must not clash.
void arena_free(void);
void arena_free(void) {}

int main(void) {
    AlbaShader *shaders[] = {alba_read_spirv(fill_spirv, sizeof fill_spirv / 4, NULL),
                             alba_read_wgsl(fill_wgsl, strlen(fill_wgsl), NULL)};
    for (int i = 0; i < 2; i++) {
        AlbaOutput *output = alba_compile(shaders[i], NULL);
        printf("%u\n", output->workgroup_size[0]);
        alba_output_free(output);
        alba_shader_free(shaders[i]);
    }
    wgpuInstanceRelease(wgpuCreateInstance(NULL));
    return 0;
}
