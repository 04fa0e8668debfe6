// What the range analysis proves, each beside the nearest case that it must not.
@group(0) @binding(0) var<storage, read_write> data: array<u32>;
@group(0) @binding(1) var<uniform> n: u32;
@group(0) @binding(2) var<uniform> s: i32;
var<workgroup> tile: array<u32, 64>;

//! case masks, shifts and remainders
@compute @workgroup_size(1)
fn main() {
  tile[n & 63] = 1;         //! proven
  tile[n & 64] = 1;         //! checked
  tile[s & 63] = 1;         //! proven
  tile[n >> 26] = 1;        //! proven
  tile[n >> 25] = 1;        //! checked
  tile[s >> 26] = 1;        //! checked
  tile[n % 64] = 1;         //! proven
  tile[n % 65] = 1;         //! checked
  tile[s % 64] = 1;         //! checked
  tile[n / 0x4000000] = 1;  //! proven
  tile[((n & 7) << 3) | ((n >> 3) & 7)] = 1;  //! proven
}

//! case min, max, clamp and select
@compute @workgroup_size(1)
fn main() {
  tile[min(n, 63)] = 1;            //! proven
  tile[min(s, 63)] = 1;            //! checked
  tile[max(min(s, 63), 0)] = 1;    //! proven
  tile[clamp(s, 0, 63)] = 1;       //! proven
  tile[clamp(s, 0, 64)] = 1;       //! checked
  tile[select(0, n, n < 64)] = 1;  //! proven
  tile[select(n, 0, n < 64)] = 1;  //! checked
  tile[abs(s) & 63] = 1;           //! proven
  tile[min(abs(s), 63)] = 1;       //! checked
}

//! case branches
@compute @workgroup_size(1)
fn main() {
  if n < 64 { tile[n] = 1; } else { tile[n] = 2; }  //! proven checked
  if n <= 64 { tile[n] = 1; }                       //! checked
  if s >= 0 && s < 64 { tile[s] = 1; }              //! proven
  if s >= 0 || s < 64 { tile[s] = 1; }              //! checked
  if u32(s) < 64 { tile[s] = 1; }                   //! proven
  if n + 1 < 64 { tile[n + 1] = tile[n]; }          //! proven checked
  let twice = n * 2;
  if n < 32 { tile[twice] = 1; }                    //! proven
  switch n { case 3, 60 { tile[n] = 1; } default { tile[n] = 2; } }  //! proven checked
  tile[n] = 1;                                      //! checked
}

//! case early returns
@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  tile[id.x] = 1;  //! checked
  if any(id.xy >= vec2(8)) { return; }
  tile[id.y * 8 + id.x] = 1;  //! proven
  tile[id.z] = 1;             //! checked
}

//! case a variable that changes after its test
@compute @workgroup_size(1)
fn main() {
  var i = n;
  if i < 64 {
    tile[i] = 1;  //! proven
    i++;
    tile[i] = 1;  //! checked
  }
}

//! case memory that others may write is not the same twice
@compute @workgroup_size(1)
fn main() {
  if tile[0] < 64 { tile[tile[0]] = 1; }  //! checked
}

//! case arrayLength guards
@compute @workgroup_size(1)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let length = arrayLength(&data);
  data[0] = 1;                                    //! proven
  data[1] = 1;                                    //! checked
  data[length - 1] = 1;                           //! proven
  data[length - 2] = 1;                           //! checked
  data[n % length] = 1;                           //! proven
  data[min(n, length - 1)] = 1;                   //! proven
  data[min(n, length)] = 1;                       //! checked
  if n <= length { data[n] = 1; }                 //! checked
  if n < min(length, id.y) { data[n / 2] = 1; }   //! proven
  if s < i32(length) { data[s] = 1; }             //! checked
  if s >= 0 && s < i32(length) { data[s] = 1; }   //! proven
  for (var i = id.x; i < length; i += 64) { data[i] = 1; }  //! proven
  if id.x >= arrayLength(&data) { return; }
  data[id.x] = data[id.x + 1];                    //! proven checked
}

//! case one array's length does not guard another
@group(0) @binding(3) var<storage> other: array<u32>;
@compute @workgroup_size(1)
fn main() { if n < arrayLength(&other) { data[n] = other[n]; } }  //! checked proven

//! case loops
//! options -O0
@compute @workgroup_size(16)
fn main(@builtin(local_invocation_index) me: u32) {
  for (var i = 0; i < 64; i++) { tile[i] = 1; }                  //! proven
  for (var i = 0; i <= 64; i++) { tile[i] = 1; }                 //! checked
  for (var i = 63; i >= 0; i--) { tile[i] = 1; }                 //! proven
  for (var i = 63u; i >= 0; i--) { tile[i] = 1; }                //! checked
  for (var i = me; i < 64; i += 16) { tile[i] = 1; }             //! proven
  for (var i = 0u; i < 62; i += 4) { tile[i + 3] = 1; }          //! proven
  for (var i = 0u; i < 62; i += 2) { tile[i + 4] = 1; }          //! checked
  for (var i = 0u; i < (n & 63); i++) { tile[i] = 1; }           //! proven
  for (var h = 32u; h > 0; h >>= 1) { if me < h { tile[me + h] = 1; } }  //! proven
  for (var h = 1u; h < 64; h *= 2) { tile[h] = 1; }              //! proven
  var k = 0;
  loop { tile[k] = 1; k++; if k >= 64 { break; } }               //! proven
  var j = 0;
  while j < 64 { if n == 1 { j -= 2; continue; } tile[j] = 1; j++; }  //! checked
}

//! case a variable of the body is unknown after continue
@compute @workgroup_size(1)
fn main() {
  loop {
    var i = n;
    if s > 0 { continue; }
    i = 0;
    continuing { tile[i] = 1; break if s > 1; }  //! checked
  }
}

//! case invocation ids, in a struct too
struct Ids { @builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u }
@compute @workgroup_size(8, 8)
fn main(ids: Ids, @builtin(local_invocation_index) index: u32) {
  tile[ids.local.y * 8 + ids.local.x] = 1;  //! proven
  tile[index] = tile[index + 1];            //! proven checked
  tile[ids.group.x] = 1;                    //! checked
}

//! case overrides
//! options --set WIDTH=32
override WIDTH: u32 = 128;
var<workgroup> sized: array<u32, WIDTH>;
@compute @workgroup_size(WIDTH)
fn main(@builtin(local_invocation_index) me: u32) {
  tile[me + WIDTH] = sized[me];  //! proven
  sized[me + 1] = 1;             //! checked
}

//! case parameters take the range of all their arguments
//! options -O0
fn low(i: u32) { tile[i] = 1; }    //! proven
fn mixed(i: u32) { tile[i] = 1; }  //! checked
fn through(p: ptr<workgroup, u32>) { *p = 1; }
@compute @workgroup_size(64)
fn main(@builtin(local_invocation_index) me: u32) {
  low(me);
  low(n & 7);
  mixed(me);
  mixed(64);
}

//! case the result of a small function
fn at(x: u32, y: u32) -> u32 { return y * 8 + x; }
@compute @workgroup_size(8, 8)
fn main(@builtin(local_invocation_id) id: vec3u) { tile[at(id.x, id.y)] = 1; }  //! proven

//! case a lookup table
const order = array(5, 63, 0, 17);
@compute @workgroup_size(1)
fn main() { tile[order[n & 3]] = 1; }  //! proven

//! case an array loaded from shared memory may be read again, so a test of one part proves nothing
var<workgroup> shared_rows: array<u32, 4>;
@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  let rows = shared_rows;
  if rows[i] < 64 {
    let place = rows[i];
    tile[place] = 1;  //! checked
  }
}
