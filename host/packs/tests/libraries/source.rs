//! The source of the two libraries beside it, which stand for packs built on other systems. It needs no
//! standard library, so Rust 1.95 builds them anywhere:
//!
//! ```sh
//! build() { RUSTC_BOOTSTRAP=1 rustc source.rs --crate-type=cdylib -Clinker=rust-lld -Cstrip=symbols "$@"; }
//! build --target x86_64-pc-windows-msvc -Clink-arg=/noentry -Clink-arg=/debug:none -o windows.dll
//! build --target aarch64-apple-darwin -o macos.dylib
//! ```
#![feature(auto_traits, no_core, lang_items)]
#![allow(internal_features, non_upper_case_globals)]
#![no_core]

#[lang = "pointee_sized"]
trait PointeeSized {}
#[lang = "meta_sized"]
trait MetaSized: PointeeSized {}
#[lang = "sized"]
trait Sized: MetaSized {}
#[lang = "sync"]
trait Sync {}
#[lang = "freeze"]
auto trait Freeze {}
#[lang = "copy"]
trait Copy {}
#[lang = "drop_in_place"]
unsafe fn drop_in_place<T: PointeeSized>(_: *mut T) {}

/// As large as a pack's header. Its pointers give the library relocations, as a real pack's do.
pub struct Header(&'static u8, &'static u8, u64, u64, u64);

impl Sync for Header {}

#[unsafe(no_mangle)]
pub static hotcast_pack_a: Header = Header(&1, &2, 3, 4, 5);
