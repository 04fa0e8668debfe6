@group(0) @binding(0) var<storage, read_write> out: array<u32>;

//! case values come by name or id, and initialisers follow them
//! options --set width=3 --set 7=2.9
//! run 3 2 6
override width: u32;
@id(7) override height = 1u;
override area = width * height;
@compute @workgroup_size(1)
fn main() { out[0] = width; out[1] = height; out[2] = area; }

//! case a missing value
//! options --entry main
override width: u32;  //! pipeline-error must be given a value
@compute @workgroup_size(1)
fn main() { out[0] = width; }

//! case a short circuit does not excuse a missing value
override flag: bool;  //! pipeline-error must be given a value
override off = false;
@compute @workgroup_size(1)
fn main() { out[0] = u32(off && flag); }

//! case a short circuit does skip an error
//! run 0
override zero = 0;
@compute @workgroup_size(1)
fn main() { out[0] = u32(zero != 0 && 1 / zero == 1); }

//! case a value that does not fit
//! options --set small=-1
override small: u32;  //! pipeline-error cannot be represented as u32
@compute @workgroup_size(1)
fn main() { out[0] = small; }

//! case an unknown key
//! options --set nothing=1
//! pipeline-error there is no override 'nothing'
@compute @workgroup_size(1)
fn main() {}

//! case an empty array
override count = 0;
var<workgroup> tile: array<u32, count>;  //! pipeline-error must be greater than 0
@compute @workgroup_size(1)
fn main() { _ = &tile; }

//! case a constant index past an array sized by an override
override count = 2;
var<workgroup> tile: array<u32, count>;
@compute @workgroup_size(1)
fn main() { tile[2] = 1; }  //! pipeline-error 2

//! case an error counts in code that cannot run
override zero = 0u;
@compute @workgroup_size(1)
fn main() { return; out[0] /= zero; }  //! pipeline-error zero
