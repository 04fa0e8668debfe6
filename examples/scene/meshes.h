// The scene's shapes, in one vertex array and one index array.
#pragma once

#include <stdint.h>

typedef struct {
    float x, y, z;
} Vector;

typedef struct {
    Vector position, normal;
} Vertex;

typedef enum { GROUND, STEPS, COLUMN, LINTEL, PEDESTAL, KNOT, BALL, SHAPE_COUNT } Shape;

typedef struct {
    Vertex vertices[1 << 15];
    uint16_t indices[1 << 17];
    uint32_t vertex_count, index_count;
    uint32_t first_index[SHAPE_COUNT + 1];  // where each shape starts, and the last one ends
} Meshes;

// Fills in a zeroed struct.
void build_meshes(Meshes *meshes);
