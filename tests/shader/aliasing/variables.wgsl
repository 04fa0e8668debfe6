// A pointer argument, and a module-scope variable that the callee also uses by name.
var<private> total: i32;
var<private> other: i32;
var<workgroup> counter: atomic<u32>;
fn read_total() -> i32 { return total; }

//! case both only read, or the variables differ
fn add(p: ptr<private, i32>) -> i32 { return *p + read_total(); }
fn copy(p: ptr<private, i32>) { *p = read_total(); }
fn f() {
    total = add(&total);
    copy(&other);
}

//! case written through the pointer and read in a deeper call
fn copy(p: ptr<private, i32>) { *p = read_total(); }
fn f() { copy(&total); }  //! error 'copy' writes through it, and also reads 'total' by name

//! case read through the pointer and written by name
fn keep(p: ptr<private, i32>) { total = *p; }
fn f() { keep(&total); }  //! error 'keep' reads through it, and also writes 'total' by name

//! case lending a variable counts as using it
fn clear(p: ptr<private, i32>) { *p = 0; }
fn outer(p: ptr<private, i32>) -> i32 { clear(&total); return *p; }
fn f() { _ = outer(&total); }  //! error also writes 'total'

//! case atomic loads only read
fn peek(p: ptr<workgroup, atomic<u32>>) -> u32 { return atomicLoad(p) + atomicLoad(&counter); }
fn f() { _ = peek(&counter); }

//! case other atomics write
fn bump(p: ptr<workgroup, atomic<u32>>) -> u32 { return atomicAdd(p, 1) + atomicLoad(&counter); }
fn f() { _ = bump(&counter); }  //! error aliased

//! case a view has its buffer's root
@group(0) @binding(0) var<storage, read_write> bytes: buffer;
fn copy(p: ptr<storage, u32, read_write>) { *p = *bufferView<u32>(&bytes, 4); }
fn f() { copy(bufferView<u32>(&bytes, 0)); }  //! error also reads 'bytes'
