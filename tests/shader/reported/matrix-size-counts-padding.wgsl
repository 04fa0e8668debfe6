//! error
// A mat2x3<f32> occupies 32 bytes, column padding included, so a size attribute of 28 is too small.
struct Frame { @size(28) axes: mat2x3<f32>, gain: f32 }

@group(0) @binding(0) var<storage, read_write> frame: Frame;

@compute @workgroup_size(1)
fn main() { frame.gain = frame.axes[1].z; }
