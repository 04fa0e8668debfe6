// Which overload a call takes, and what is said when there is none.
enable f16;
var<private> flag: bool;
var<private> count: u32;

//! case abstract arguments take the type of lowest rank
fn f() {
    let a: u32 = max(1, count);
    let b: f16 = clamp(1, 2.5, 3h);
    let c: f16 = sqrt(4);
    let d: u32 = min(1, 2);
    let e: vec2h = mat2x2(1, 2, 3, 4) * vec2h();
    let g: i32 = countOneBits(3);
}

//! case a run-time argument makes the others concrete
fn f() {
    let a: u32 = select(1, 2, flag);  //! error i32
    let b: u32 = 1 << count;  //! error i32
    let c: f16 = ldexp(1.0, i32(count));  //! error f32
}

//! case concrete types never convert
fn f() { _ = max(1i, count); }  //! error no matching overload for max(i32, u32)
//! note max(vecN<T>, vecN<T>) -> vecN<T>; T is i32, u32, f32, f16, abstract-int or abstract-float

//! case shapes must agree
//! errors 8
fn f() {
    _ = min(vec2f(), vec3f());  //! error no matching overload
    _ = dot(1f, 1f);  //! error no matching overload
    _ = cross(vec2f(), vec2f());  //! error no matching overload
    _ = determinant(mat2x3f());  //! error no matching overload
    _ = select(1, 2, vec2(true));  //! error no matching overload
    _ = vec2u() << 1u;  //! error no matching overload
    _ = mat2x3f() * mat2x3f();  //! error no matching overload
    _ = mat2x2f() + 1;  //! error no matching overload
}

//! case scalars must suit the operator
//! errors 4
fn f() {
    _ = -count;  //! error no matching overload
    _ = flag ^ flag;  //! error no matching overload
    _ = flag < flag;  //! error no matching overload
    _ = ~1.0;  //! error no matching overload
}

//! case template arguments
//! errors 4
fn f() {
    _ = bitcast(1u);  //! error no matching overload
    _ = bitcast<vec2u>(1u);  //! error no matching overload
    _ = bitcast<bool>(1u);  //! error no matching overload
    _ = abs<f32>(1f);  //! error no matching overload
}

//! case pointers
//! errors 4
var<workgroup> counter: atomic<u32>;
var<workgroup> fixed: array<u32, 4>;
fn f() {
    atomicAdd(&counter, 1);
    let loaded: u32 = workgroupUniformLoad(&counter) + workgroupUniformLoad(&fixed)[0];
    atomicAdd(&counter, 1i);  //! error no matching overload
    atomicAdd(&count, 1);  //! error no matching overload
    _ = arrayLength(&fixed);  //! error no matching overload
    _ = workgroupUniformLoad(&count);  //! error no matching overload
}
