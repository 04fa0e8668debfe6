struct List { count: u32, items: array<vec2f> }
@group(0) @binding(0) var<storage> bytes: buffer;
@group(0) @binding(1) var<storage> sized: buffer<32>;

//! case views that fit
fn f(offset: i32) -> u32 {
    _ = *bufferView<vec4f>(&sized, 16) + *bufferView<vec4f>(&bytes, offset);
    return bufferArrayView<List>(&sized, 8, 24).count + bufferLength(&bytes);
}

//! case what cannot be viewed
fn f() {
    _ = bufferView<bool>(&bytes, 0);  //! error no matching overload
    _ = bufferView<atomic<u32>>(&bytes, 0);  //! error no matching overload
    _ = bufferArrayView<array<u32, 2>>(&bytes, 0, 8);  //! error no matching overload
}

//! case offsets and sizes
fn f(offset: u32) {
    _ = bufferView<u32>(&bytes, -4);  //! error offset -4 is negative
    _ = bufferView<vec2f>(&bytes, 4);  //! error not a multiple of the view's alignment, 8
    _ = bufferView<vec4f>(&sized, 32);  //! error overruns buffer<32>
    _ = bufferView<array<u32, 9>>(&sized, offset);  //! error overruns buffer<32>
    _ = bufferArrayView<List>(&bytes, 0, 8);  //! error less than the 16 bytes
    _ = bufferArrayView<List>(&bytes, 0, 20);  //! error ends inside an array element
    _ = bufferArrayView<List>(&sized, offset, 40);  //! error overruns buffer<32>
}
