// A lit, textured and shadowed scene that can be drawn into any texture.
#pragma once

#include "gpu.h"

typedef struct Scene Scene;

// `format` is that of the textures to draw into. The shader encodes its own gamma.
Scene *create_scene(WGPUDevice device, WGPUTextureFormat format);
void draw_scene(Scene *scene, WGPUTexture target, float seconds);
void destroy_scene(Scene *scene);
