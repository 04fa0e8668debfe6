// A filter sets the severity where the builtin is called, wherever the failure is found.
enable subgroups;
var<private> noise: bool;

//! case off
@diagnostic(off, derivative_uniformity)
fn slope() -> f32 { return dpdx(1.0); }
fn f() { if noise { _ = slope(); } }

//! case warning and info
fn f() {
    @diagnostic(warning, derivative_uniformity)
    if noise { _ = dpdx(1.0); }  //! warning (derivative_uniformity)
    @diagnostic(info, subgroup_uniformity)
    if noise { _ = subgroupAdd(1); }  //! info (subgroup_uniformity)
}

//! case the caller's filter has no say
fn slope() -> f32 { return dpdx(1.0); }  //! error 'dpdx'
@diagnostic(off, derivative_uniformity)
fn f() { if noise { _ = slope(); } }

//! case the most severe requirement reaches the caller
fn slopes() {
    @diagnostic(warning, derivative_uniformity) { _ = dpdx(1.0); }
    _ = dpdy(1.0);  //! error 'dpdy'
}
fn f() { if noise { slopes(); } }

//! case a filter covers only its own rule
@diagnostic(off, derivative_uniformity) @diagnostic(off, subgroup_uniformity)
fn f() { if noise { workgroupBarrier(); } }  //! error 'workgroupBarrier'
