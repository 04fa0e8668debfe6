// What the WGSL writer's output looks like. tests/targets also reads all of it back.

//! case parentheses only where the grammar needs them
//! wgsl has return (a + b) * c - (a - b) + a * -b;
//! wgsl has return (a & b & c) | (a << (b + c));
//! wgsl has return (a < b || b < c) && !(a == c);
//! wgsl has return -(-a);
fn sum(a: i32, b: i32, c: i32) -> i32 { return (((a + b) * c) - (a - b)) + (a * (-b)); }
fn bits(a: u32, b: u32, c: u32) -> u32 { return ((a & b) & c) | (a << (b + c)); }
fn logic(a: i32, b: i32, c: i32) -> bool { return ((a < b) || (b < c)) && !(a == c); }
fn twice(a: i32) -> i32 { return - -a; }

//! case comparisons do not become template lists
//! wgsl has vec2<bool>((a < b), b > a)
//! wgsl has a < (b >> 1u)
fn pair(a: u32, b: u32) -> vec2<bool> { return vec2((a < b), b > a); }
fn shifted(a: u32, b: u32) -> bool { return a < (b >> 1); }

//! case a name is kept unless the output needs the builtin that it hides
//! wgsl has let step = 
//! wgsl has let größe = 
//! wgsl has let min_1 = 
fn f(x: f32) -> f32 {
    let step = min(x, 1);
    let größe = step * step;
    let min = größe * größe;
    return min;
}

//! case shadowed names are told apart, and siblings share one
//! wgsl has let x1 = x + 1;
//! wgsl count 2 let y = 
fn f(x: i32) -> i32 {
    if x > 0 {
        let x = x + 1;
        let y = x * x;
        return y;
    }
    let y = x * x;
    return y;
}

//! case an entry point keeps a name that is predeclared
//! wgsl has fn vec4f()
@fragment fn vec4f() -> @location(0) vec4<f32> { return vec4(1.0); }

//! case values that would be errors as const-expressions
//! options --entry main
@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
@compute @workgroup_size(1) fn main() {
    let zero = 0u;
    let large = 1e38f;
    let beyond = 40u;
    out[0] = out[1] / zero + u32(large * large) + (out[2] << beyond) + out[beyond];
}

//! case overrides
//! wgsl has @id(3) override width = 8u;
//! wgsl has override area = width * height;
//! wgsl has alias Sized = array<f32, area + 1u>;
//! wgsl has @workgroup_size(width, 2)
@id(3) override width = 8u;
override height = 2u;
override area = width * height;
alias Tile = array<f32, area + 1>;
var<workgroup> tile: Tile;
fn first(p: ptr<workgroup, Tile>) -> f32 { return p[0]; }
@compute @workgroup_size(width, 2, 1) fn main() { _ = first(&tile); }

//! case results whose types have no name
//! wgsl has frexp(f32(3.0))
var<private> split = frexp(3.0);
fn f(x: f32) -> f32 {
    var both = array(modf(x), modf(1.5f));
    return both[1].fract + split.fract;
}

//! case the largest floats and the smallest integer
//! run 0x7f7fffff 0x80000000 0x15ae43fd
@group(0) @binding(0) var<storage, read_write> out: array<u32, 64>;
@compute @workgroup_size(1) fn main() {
    var values = array(0x1.fffffep127f, 0x1.5c87fap-84f);
    var smallest = -2147483647 - 1;
    out[0] = bitcast<u32>(values[out[9]]);
    out[1] = u32(smallest - i32(out[9]));
    out[2] = bitcast<u32>(values[out[9] + 1]);
}

//! case minified
//! options --minify
//! wgsl has override scale=2.;
//! wgsl has fn shade(@location(0)a:f32)->@location(0)f32{
//! wgsl has .5- -a*scale
override scale = 2.0;
@fragment fn shade(@location(0) brightness: f32) -> @location(0) f32 {
    let scaled = -brightness * scale;
    return 0.5 - scaled;
}

//! case numbers past the range of i32
//! options --parse-only
//! wgsl has @group(4294967295u) @binding(2147483648u)
//! wgsl has @location(4000000000u)
//! wgsl has @workgroup_size(1, 4294967295u)
struct Wide { @size(2147483648u) first: u32 }
@group(4294967295u) @binding(2147483648u) var<storage> wide: Wide;
@group(0) @binding(0) var<storage> bytes: buffer<4000000000u>;
@fragment fn shade(@location(4000000000u) x: f32) {}
@compute @workgroup_size(1u, 4294967295u) fn main() {}

//! case a condition with a call that writes stays in its `else if`
//! wgsl has } else if next() > 1 && count > 2 {
var<private> count: i32;
fn next() -> i32 {
    count++;
    return count;
}
fn f() {
    if next() > 0 { count = 0; } else if next() > 1 && count > 2 { count = 1; }
}
