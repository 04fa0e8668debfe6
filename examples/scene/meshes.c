// Every shape is made of patches: functions from the unit square to space, sampled on a grid.
#include "meshes.h"

#include <math.h>
#include <stddef.h>

#define TURN 6.2831853f

static Vector mix(Vector a, float a_weight, Vector b, float b_weight) {
    return (Vector){a.x * a_weight + b.x * b_weight, a.y * a_weight + b.y * b_weight,
                    a.z * a_weight + b.z * b_weight};
}

static Vector unit_cross(Vector a, Vector b) {
    Vector c = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    float length = sqrtf(c.x * c.x + c.y * c.y + c.z * c.z);
    return length > 0 ? mix(c, 1 / length, c, 0) : (Vector){0, 1, 0};
}

// A point on the outline of something turned on a lathe.
typedef struct {
    float radius, height;
    float fluting;  // the depth of the grooves from here to the next point
} Outline;

typedef Vector Patch(const Outline *outline, float u, float v);

static void add_patch(Meshes *meshes, Patch *patch, const Outline *outline, int columns, int rows) {
    for (int row = 0; row <= rows; row++) {
        for (int column = 0; column <= columns; column++) {
            float u = (float)column / columns, v = (float)row / rows, step = 1e-3f;
            Vector along_u = mix(patch(outline, u + step, v), 1, patch(outline, u - step, v), -1);
            Vector along_v = mix(patch(outline, u, v + step), 1, patch(outline, u, v - step), -1);
            int here = meshes->vertex_count++, below = here - columns - 1;
            meshes->vertices[here] = (Vertex){patch(outline, u, v), unit_cross(along_u, along_v)};
            const int corners[] = {below - 1, below, here, below - 1, here, here - 1};
            for (int i = 0; row && column && i < 6; i++)
                meshes->indices[meshes->index_count++] = corners[i];
        }
    }
}

static Vector around(float radius, float height, float u) {
    return (Vector){radius * sinf(u * TURN), height, radius * cosf(u * TURN)};
}

static Vector band(const Outline *from, float u, float v) {
    float radius = from[0].radius * (1 - v) + from[1].radius * v;
    return around(radius - from->fluting * fabsf(sinf(8 * u * TURN)),
                  from[0].height * (1 - v) + from[1].height * v, u);
}

static void add_lathed(Meshes *meshes, const Outline *outline, size_t count) {
    for (size_t i = 0; i + 1 < count; i++)
        add_patch(meshes, band, &outline[i], outline[i].radius > 1 || outline[i].fluting ? 128 : 48,
                  1);
}

#define LATHE(meshes, ...)                             \
    add_lathed(meshes, (const Outline[]){__VA_ARGS__}, \
               sizeof(const Outline[]){__VA_ARGS__} / sizeof(Outline))

static Vector sphere(const Outline *unused, float u, float v) {
    (void)unused;
    return around(sinf(v * TURN / 2), 1 - cosf(v * TURN / 2), u);
}

static Vector trefoil(float u) {
    float radius = 0.72f + 0.3f * cosf(3 * u * TURN);
    return (Vector){radius * sinf(2 * u * TURN), radius * cosf(2 * u * TURN),
                    0.4f * sinf(3 * u * TURN)};
}

static Vector knot(const Outline *unused, float u, float v) {
    (void)unused;
    Vector centre = trefoil(u), tangent = mix(trefoil(u + 0.01f), 1, trefoil(u - 0.01f), -1);
    Vector side = unit_cross(tangent, (Vector){0, 0, 1}), up = unit_cross(side, tangent);
    return mix(centre, 1, mix(side, cosf(v * TURN), up, sinf(v * TURN)), 0.2f);
}

static void add_shape(Meshes *meshes, Shape shape) {
    switch (shape) {
    case GROUND: LATHE(meshes, {900, 0}, {30, 0}, {3, 0}); break;
    case STEPS:
        LATHE(meshes, {5.2f, 0}, {5.2f, 0.18f}, {5.18f, 0.2f}, {4.7f, 0.2f}, {4.7f, 0.38f},
              {4.68f, 0.4f}, {4.2f, 0.4f}, {4.2f, 0.58f}, {4.18f, 0.6f}, {0, 0.6f});
        break;
    case COLUMN:
        LATHE(meshes, {0.42f, 0}, {0.42f, 0.1f}, {0.36f, 0.12f}, {0.38f, 0.17f}, {0.33f, 0.22f},
              {0.26f, 0.22f}, {0.3f, 0.22f, 0.025f}, {0.25f, 3.5f}, {0.29f, 3.52f}, {0.28f, 3.58f},
              {0.4f, 3.72f}, {0.4f, 3.8f});
        break;
    case LINTEL:
        LATHE(meshes, {3.1f, 0}, {3.9f, 0}, {3.9f, 0.3f}, {3.96f, 0.32f}, {3.96f, 0.4f},
              {4.12f, 0.5f}, {4.12f, 0.6f}, {3.1f, 0.6f}, {3.1f, 0});
        break;
    case PEDESTAL:
        LATHE(meshes, {0.95f, 0}, {0.95f, 0.12f}, {0.75f, 0.2f}, {0.68f, 0.55f}, {0.82f, 0.62f},
              {0.82f, 0.7f}, {0, 0.7f});
        break;
    case KNOT: add_patch(meshes, knot, NULL, 256, 24); break;
    default: add_patch(meshes, sphere, NULL, 64, 32); break;
    }
}

void build_meshes(Meshes *meshes) {
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        add_shape(meshes, shape);
        meshes->first_index[shape + 1] = meshes->index_count;
    }
}
