use std::any::TypeId;
use std::sync::OnceLock;

use crate::abi::types::{ExportKind, RawExport, Reply, TargetKind};
use crate::ability::sealed::Aim;
use crate::diablo::Function;
use crate::dispatch::{self, Dispatch};
use crate::state::{self, Bytes};
use crate::{
    Ability, Blocking, Missile, Passive, Rawcode, Stacking, Status, Switch, Task, Timing, Traits,
};

/// Makes this crate a pack.
///
/// It embeds `pack.toml` and the listed data files, all relative to the crate's folder, so that the
/// library works as a bare file. Files in `art/` and `sounds/` are listed under `data` too.
/// Each of `functions` is a slice of [`Function`]s. Any list may be left out.
///
/// ```text
/// ability_api::export_pack! {
///     abilities: [HolyLight, ChainLightning],
///     passives: [DiseaseCloud],
///     functions: [MISSILE_FUNCTIONS],
///     data: ["data/abilities.toml", "data/Missiles.txt"],
/// }
/// ```
#[macro_export]
macro_rules! export_pack {
    (
        $(abilities: [$($ability:ty),* $(,)?] $(,)?)?
        $(passives: [$($passive:ty),* $(,)?] $(,)?)?
        $(functions: [$($functions:expr),* $(,)?] $(,)?)?
        $(data: [$($file:literal),* $(,)?] $(,)?)?
    ) => {
        /// What the host looks for in this library.
        #[unsafe(export_name = concat!("hotcast_pack_", env!("CARGO_CRATE_NAME")))]
        pub static HOTCAST_PACK: $crate::__export::Header = {
            struct ThisPack;

            impl $crate::__export::PackSource for ThisPack {
                fn pack() -> &'static $crate::__export::Pack {
                    static PACK: $crate::__export::Pack = $crate::__export::Pack::new(
                        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/pack.toml")),
                        &[$($((
                            $file,
                            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $file)),
                        )),*)?],
                        &[
                            $($($crate::Export::ability::<$ability>(),)*)?
                            $($($crate::Export::passive::<$passive>(),)*)?
                        ],
                        &[$($($functions),*)?],
                    );
                    &PACK
                }
            }

            $crate::__export::Header::new::<ThisPack>()
        };
    };
}

type Adopt = fn(&[u8]) -> Result<Option<Bytes>, String>;

/// A status, task or missile, as listed in [`Ability::USES`].
#[derive(Clone, Copy)]
pub struct Export {
    kind: ExportKind,
    name: &'static str,
    code: Rawcode,
    target: TargetKind,
    switch: Switch,
    timing: Timing,
    blocking: Blocking,
    innate_to: Traits,
    flags: u32,
    stacking: Stacking,
    uses: &'static [Export],
    type_id: fn() -> TypeId,
    pub(crate) dispatch: Dispatch,
    pub(crate) adopt: Adopt,
    /// Runs in place of `dispatch`.
    pub(crate) function: Option<Function>,
}

impl Export {
    /// The status `S`.
    pub const fn status<S: Status>() -> Self {
        Self {
            stacking: S::STACKING,
            adopt: |bytes| state::adopt::<S>(bytes, S::migrate),
            ..Self::new::<S>(ExportKind::Status, S::NAME, dispatch::status::<S>)
        }
    }

    /// The task `T`.
    pub const fn task<T: Task>() -> Self {
        Self {
            adopt: |bytes| state::adopt::<T>(bytes, T::migrate),
            ..Self::new::<T>(ExportKind::Task, T::NAME, dispatch::task::<T>)
        }
    }

    /// The missile `M`.
    pub const fn missile<M: Missile>() -> Self {
        Self {
            adopt: |bytes| state::adopt::<M>(bytes, M::migrate),
            ..Self::new::<M>(ExportKind::Missile, M::NAME, dispatch::missile::<M>)
        }
    }

    #[doc(hidden)]
    pub const fn ability<A: Ability>() -> Self {
        Self {
            code: A::CODE,
            target: <A::Target as Aim>::KIND,
            switch: A::SWITCH,
            timing: A::TIMING,
            blocking: A::BLOCKING,
            flags: (!A::IS_MAGIC as u32 * RawExport::NOT_MAGIC)
                | (A::NEEDS_CONTACT as u32 * RawExport::NEEDS_CONTACT)
                | (!A::CHECKS_MASK as u32 * RawExport::IGNORES_MASK),
            uses: A::USES,
            ..Self::new::<A>(ExportKind::Ability, "", dispatch::ability::<A>)
        }
    }

    #[doc(hidden)]
    pub const fn passive<P: Passive>() -> Self {
        Self {
            kind: ExportKind::Passive,
            code: P::CODE,
            uses: P::USES,
            innate_to: P::INNATE_TO,
            ..Self::status::<P>()
        }
    }

    fn function(function: Function) -> Self {
        Self {
            code: function.code().key(),
            function: Some(function),
            ..Self::new::<Function>(ExportKind::Function, "", |_, _| Ok(Reply::Unsubscribed))
        }
    }

    const fn new<T: 'static>(kind: ExportKind, name: &'static str, dispatch: Dispatch) -> Self {
        Self {
            kind,
            name,
            code: Rawcode::from_u32(0),
            target: TargetKind::None,
            switch: Switch::None,
            timing: Timing::CastPoint,
            blocking: Blocking::AtCast,
            innate_to: Traits::empty(),
            flags: 0,
            stacking: Stacking::Refresh,
            uses: &[],
            type_id: TypeId::of::<T>,
            dispatch,
            adopt: |_| Ok(None),
            function: None,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) fn to_raw(self) -> RawExport {
        RawExport {
            kind: self.kind.code(),
            name: self.name.into(),
            code: self.code,
            target: self.target.code(),
            switch: self.switch.code(),
            stacking: self.stacking.code(),
            timing: self.timing.code(),
            blocking: self.blocking.code(),
            innate_to: self.innate_to,
            flags: self.flags,
        }
    }
}

/// Names the one [`Pack`] of a crate.
pub trait PackSource {
    /// That pack.
    fn pack() -> &'static Pack;
}

/// All that [`export_pack!`] was given.
pub struct Pack {
    pub(crate) manifest: &'static str,
    pub(crate) files: &'static [(&'static str, &'static [u8])],
    roots: &'static [Export],
    functions: &'static [&'static [Function]],
    exports: OnceLock<Vec<Export>>,
}

impl Pack {
    /// A pack of these abilities, passives and functions.
    pub const fn new(
        manifest: &'static str,
        files: &'static [(&'static str, &'static [u8])],
        roots: &'static [Export],
        functions: &'static [&'static [Function]],
    ) -> Self {
        Self { manifest, files, roots, functions, exports: OnceLock::new() }
    }

    /// The abilities and passives and all that they use, each once, and then the functions. The host calls
    /// them by position.
    pub(crate) fn exports(&self) -> &[Export] {
        self.exports.get_or_init(|| {
            let mut all: Vec<Export> = Vec::new();
            for export in self.roots.iter().chain(self.roots.iter().flat_map(|root| root.uses)) {
                let same = |other: &Export| {
                    other.kind == export.kind && (other.type_id)() == (export.type_id)()
                };
                if !all.iter().any(same) {
                    all.push(*export);
                }
            }
            all.extend(self.functions.iter().copied().flatten().copied().map(Export::function));
            all
        })
    }
}
