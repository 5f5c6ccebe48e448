//! Sets `cfg(has_shared)` when the outside test data is beside the checkout, so that its tests are ignored visibly without it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::path::Path::new("../shared/serp").is_dir() {
        println!("cargo::rustc-cfg=has_shared");
    }
}
