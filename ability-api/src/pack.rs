use std::sync::OnceLock;

use crate::Export;
use crate::diablo::Function;

/// Makes this crate a pack. Call it once, in `lib.rs`.
///
/// | List | Holds |
/// |---|---|
/// | `abilities` | Types that implement [`Ability`](crate::Ability) |
/// | `passives` | Types that implement [`Passive`](crate::Passive) |
/// | `functions` | Slices of missile [`Function`]s |
/// | `data` | The paths, from the crate's folder, of its files in `data/`, `art/` and `sounds/` |
///
/// The lists come in any order, and any may be left out. Statuses, tasks and missiles are found through
/// [`USES`](crate::Ability::USES). The data files and `pack.toml` are embedded, so that the library works as a
/// bare file.
///
/// ```
/// # use ability_api::prelude::*;
/// # macro_rules! include_str { ($($path:tt)*) => { "" } }
/// # macro_rules! include_bytes { ($($path:tt)*) => { b"" } }
/// # struct Siphon;
/// # impl Ability for Siphon {
/// #     const CODE: Rawcode = rawcode!("Xsip");
/// #     type Target = ();
/// #     fn cast(_: &mut Context, (): ()) {}
/// # }
/// # #[derive(Default, Serialize, Deserialize)]
/// # struct Dread;
/// # impl Status for Dread { const NAME: &str = "dread"; }
/// # impl Passive for Dread { const CODE: Rawcode = rawcode!("Xdre"); }
/// # const FUNCTIONS: &[ability_api::diablo::Function] = &[];
/// ability_api::export_pack! {
///     abilities: [Siphon],
///     passives: [Dread],
///     functions: [FUNCTIONS],
///     data: ["data/abilities.toml", "data/Missiles.txt", "art/looks.toml"],
/// }
/// # fn main() {}
/// ```
#[macro_export]
macro_rules! export_pack {
    ($($list:ident: $entries:tt),* $(,)?) => {
        /// What the host looks for in this library.
        #[unsafe(export_name = concat!("hotcast_pack_", env!("CARGO_CRATE_NAME")))]
        pub static HOTCAST_PACK: $crate::__export::Header = {
            struct ThisPack;

            impl $crate::__export::PackSource for ThisPack {
                fn pack() -> &'static $crate::__export::Pack {
                    static PACK: $crate::__export::Pack = $crate::__export::Pack::new(
                        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/pack.toml")),
                        #[allow(clippy::needless_update)]
                        $crate::__export::Lists {
                            $($list: $crate::__list!($list $entries),)*
                            ..$crate::__export::Lists::EMPTY
                        },
                    );
                    &PACK
                }
            }

            $crate::__export::Header::new::<ThisPack>()
        };
    };
}

/// One field of [`Lists`].
#[doc(hidden)]
#[macro_export]
macro_rules! __list {
    (abilities [$($ability:ty),* $(,)?]) => { &[$($crate::Export::ability::<$ability>()),*] };
    (passives [$($passive:ty),* $(,)?]) => { &[$($crate::Export::passive::<$passive>()),*] };
    (functions [$($functions:expr),* $(,)?]) => { &[$($functions),*] };
    (data [$($file:literal),* $(,)?]) => {
        &[$(($file, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $file)))),*]
    };
    ($list:ident $entries:tt) => {
        compile_error!(
            "`export_pack!` takes `abilities: [Type, ..]`, `passives: [Type, ..]`, \
             `functions: [SLICE, ..]` and `data: [\"path\", ..]`"
        )
    };
}

/// Names the one [`Pack`] of a crate.
pub trait PackSource {
    /// That pack.
    fn pack() -> &'static Pack;
}

/// All that [`export_pack!`] was given.
#[derive(Clone, Copy)]
pub struct Lists {
    /// Its abilities.
    pub abilities: &'static [Export],
    /// Its passives.
    pub passives: &'static [Export],
    /// Its missile functions.
    pub functions: &'static [&'static [Function]],
    /// The path and bytes of each of its files.
    pub data: &'static [(&'static str, &'static [u8])],
}

impl Lists {
    /// What a list that is left out holds.
    pub const EMPTY: Self = Self { abilities: &[], passives: &[], functions: &[], data: &[] };
}

/// A pack, as its library holds it.
pub struct Pack {
    pub(crate) manifest: &'static str,
    pub(crate) lists: Lists,
    exports: OnceLock<Vec<Export>>,
}

impl Pack {
    /// The pack that has this `pack.toml`.
    pub const fn new(manifest: &'static str, lists: Lists) -> Self {
        Self { manifest, lists, exports: OnceLock::new() }
    }

    /// The abilities and passives and all that they use, each once, and then the functions. The host calls
    /// them by position.
    pub(crate) fn exports(&self) -> &[Export] {
        self.exports.get_or_init(|| {
            let Lists { abilities, passives, functions, .. } = self.lists;
            let roots = abilities.iter().chain(passives);
            let mut all: Vec<Export> = Vec::new();
            for export in roots.clone().chain(roots.flat_map(|root| root.uses)) {
                if !all.iter().any(|other| other.is(export)) {
                    all.push(*export);
                }
            }
            all.extend(functions.iter().copied().flatten().copied().map(Export::function));
            all
        })
    }
}
