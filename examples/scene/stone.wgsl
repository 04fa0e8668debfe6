// Paints the scene's one texture, which tiles, and then halves it for each mip level.
// Red is marble, green the shade of a paving stone, and blue is 0 in the joints between them.

@group(0) @binding(0) var larger: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

struct Corner {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) i: u32) -> Corner {
    let uv = vec2f(vec2(i & 1, i >> 1)) * 2;
    return Corner(vec4(uv.x * 2 - 1, 1 - uv.y * 2, 0, 1), uv);
}

fn random(cell: vec2u, period: u32) -> f32 {
    var bits = dot(cell % period, vec2(0x9E3779B1, 0x85EBCA77)) + period;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6D;
    bits = (bits ^ (bits >> 12)) * 0x297A2D39;
    return f32(bits >> 8) / 0x1000000;
}

fn noise(uv: vec2f, period: u32) -> f32 {
    let cell = vec2u(uv * f32(period));
    let t = smoothstep(vec2(0), vec2(1), fract(uv * f32(period)));
    return mix(mix(random(cell, period), random(cell + vec2(1, 0), period), t.x),
               mix(random(cell + vec2(0, 1), period), random(cell + 1, period), t.x), t.y);
}

fn clouds(uv: vec2f, period: u32) -> f32 {
    var sum = 0.0;
    for (var octave = 0u; octave < 6; octave++) {
        sum += noise(uv, period << octave) / f32(2u << octave);
    }
    return sum;
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
    let uv = corner.uv;
    let vein = abs(sin(6.2831853 * (uv.x + 2 * uv.y) + 11 * clouds(uv, 3)));
    let marble = mix(0.55, 1, pow(vein, 0.35)) * mix(0.85, 1, clouds(uv, 8));

    let grid = vec2(uv.x * 4 + floor(uv.y * 4) / 2, uv.y * 4);
    let shade = 0.5 * random(vec2u(grid), 4) + 0.5 * clouds(uv, 12);
    let to_joint = 0.5 - abs(fract(grid) - 0.5);
    return vec4(marble, shade, smoothstep(0.004, 0.022, min(to_joint.x, to_joint.y)), 1);
}

@fragment
fn halve(corner: Corner) -> @location(0) vec4f {
    return textureSample(larger, bilinear, corner.uv);
}
