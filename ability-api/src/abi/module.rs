//! What a pack offers the host, and how the host checks it.

use std::fmt;

use abi_stable::StableAbi;
use abi_stable::abi_stability::abi_checking::{
    AbiInstabilityErrors, CheckingGlobals, check_layout_compatibility_with_globals,
};
use abi_stable::library::{AbiHeaderRef, CheckTypeLayout, LibHeader, RootModule, RootModuleResult};
use abi_stable::prefix_type::{PrefixRefTrait, PrefixTypeTrait};
use abi_stable::sabi_types::VersionStrings;
use abi_stable::std_types::{ROption, RResult, RSlice, RStr, RVec, Tuple2};
use abi_stable::type_layout::{TLFieldOrFunction, TypeLayout};
use serde::{Deserialize, Serialize};

use super::guard::{self, Fault};
use super::hook::Hook;
use super::services::{self, Host, Services};
use super::shots::FunctionCode;
use super::types::{ExportKind, RawCall, RawColumn, RawExport, Reply, TargetKind};
use crate::pack::PackSource;
use crate::{
    Blocking, Context, NamedColumn, Priority, Rawcode, SpellClass, Stacking, Switch, Timing, Traits,
};

/// The version of this API.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A pack's one exported symbol is this, followed by its crate's name.
pub const SYMBOL_PREFIX: &str = "hotcast_pack_";

/// Every type that crosses is reached from this one.
pub const LAYOUT: &TypeLayout = RootRef::LAYOUT;

/// The functions that a pack offers.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = RootRef)))]
struct Root {
    /// Lists what the pack holds.
    describe: extern "C" fn() -> RResult<RawDescription, Fault>,
    /// Runs one hook on the given state, and returns a `Reply`.
    call: extern "C" fn(call: RawCall, state: RSlice<'_, u8>, host: Host) -> RResult<u32, Fault>,
    /// Re-encodes state that another build stored for the export at that position, unless it fits as it is.
    #[sabi(last_prefix_field)]
    adopt: extern "C" fn(export: u32, state: RSlice<'_, u8>) -> RResult<ROption<RVec<u8>>, Fault>,
    /// Runs only that export's `migrate` hook, so that the host can tell which fields `adopt` dropped. Since 1.1.
    migrate: extern "C" fn(export: u32, state: RSlice<'_, u8>) -> RResult<RVec<u8>, Fault>,
    /// Lists the columns that the export at that position declares. Since 1.1.
    columns: extern "C" fn(export: u32) -> RResult<RVec<RawColumn>, Fault>,
}

#[repr(C)]
#[derive(StableAbi)]
struct RawDescription {
    manifest: RStr<'static>,
    files: RVec<Tuple2<RStr<'static>, RSlice<'static, u8>>>,
    exports: RVec<RawExport>,
}

impl RootModule for RootRef {
    abi_stable::declare_root_module_statics! {RootRef}

    const BASE_NAME: &'static str = "hotcast_pack";
    const NAME: &'static str = "hotcast_pack";
    const VERSION_STRINGS: VersionStrings = VersionStrings::new(VERSION);
}

// The pack's side.

/// The value of a pack's exported symbol.
#[repr(transparent)]
pub struct Header(LibHeader);

impl Header {
    /// The header of the pack `P`.
    pub const fn new<P: PackSource>() -> Self {
        // SAFETY: `construct` returns a `RootRef`, the type that is named here.
        Self(unsafe {
            LibHeader::from_constructor::<RootRef>(construct::<P>, CheckTypeLayout::Yes)
        })
    }
}

extern "C" fn construct<P: PackSource>() -> RootModuleResult {
    guard::install_hook();
    let root = Root {
        describe: describe::<P>,
        call: call::<P>,
        adopt: adopt::<P>,
        migrate: migrate::<P>,
        columns: columns::<P>,
    };
    // SAFETY: this only erases the type, which the host restores after checking the layout.
    RResult::ROk(unsafe { root.leak_into_prefix().to_prefix_ref().cast() })
}

extern "C" fn describe<P: PackSource>() -> RResult<RawDescription, Fault> {
    let pack = P::pack();
    guard::guarded(|| {
        Ok(RawDescription {
            manifest: pack.manifest.into(),
            files: pack
                .lists
                .data
                .iter()
                .map(|&(path, bytes)| Tuple2(path.into(), bytes.into()))
                .collect(),
            exports: pack.exports().iter().map(|export| export.to_raw()).collect(),
        })
    })
}

extern "C" fn call<P: PackSource>(
    call: RawCall,
    state: RSlice<'_, u8>,
    host: Host,
) -> RResult<u32, Fault> {
    guard::guarded(|| {
        let export = &P::pack().exports()[call.export as usize];
        let mut cx = Context::new(host, call, export.name());
        match export.function {
            Some(function) if cx.hook() == Hook::Function => {
                function.run(cx, &state);
                Ok(Reply::Done.code())
            }
            _ => (export.dispatch)(&mut cx, &state).map(Reply::code),
        }
    })
}

extern "C" fn adopt<P: PackSource>(
    export: u32,
    state: RSlice<'_, u8>,
) -> RResult<ROption<RVec<u8>>, Fault> {
    guard::guarded(|| {
        let adopted = P::pack().exports()[export as usize].adopt(&state)?;
        Ok(adopted.map(|bytes| bytes.into_vec().into()).into())
    })
}

extern "C" fn migrate<P: PackSource>(
    export: u32,
    state: RSlice<'_, u8>,
) -> RResult<RVec<u8>, Fault> {
    guard::guarded(|| Ok(P::pack().exports()[export as usize].migrate(&state).into_vec().into()))
}

extern "C" fn columns<P: PackSource>(export: u32) -> RResult<RVec<RawColumn>, Fault> {
    guard::guarded(|| Ok(NamedColumn::flatten(P::pack().exports()[export as usize].columns).into()))
}

// The host's side.

/// A pack's code, checked and ready to call.
#[derive(Clone, Copy)]
pub struct Module(RootRef);

impl Module {
    /// A pack that is linked into the host. It is called as a loaded one is.
    pub fn linked(header: &'static Header) -> Result<Self, Incompatible> {
        // SAFETY: a `Header` is made only by this build of this crate, so its layout is the host's own.
        unsafe { Self::of(&header.0) }
    }

    /// The pack whose exported symbol is at `address`.
    ///
    /// # Safety
    ///
    /// `address` must be that of a symbol that starts with [`SYMBOL_PREFIX`], with at least 40 readable
    /// bytes, in a library that is never unloaded.
    pub unsafe fn loaded(address: *const ()) -> Result<Self, Incompatible> {
        // SAFETY: an `AbiHeaderRef` is one pointer to those bytes. `upgrade` reads further only if they
        // are abi_stable's magic string and version.
        let header = unsafe { std::mem::transmute::<*const (), AbiHeaderRef>(address) };
        let header = header.upgrade().map_err(|_| Incompatible::NotAPack)?;

        let built_for = header.version_strings();
        let (Ok(theirs), Ok(ours)) = (built_for.parsed(), RootRef::VERSION_STRINGS.parsed()) else {
            return Err(Incompatible::NotAPack);
        };
        if theirs.major != ours.major || theirs.minor > ours.minor {
            return Err(Incompatible::Version(built_for.to_string()));
        }

        // The pack goes first, as the interface: the host may have more services than it knows, not
        // fewer. Fresh globals keep one refused library from tainting the check of the next.
        let layout = header.layout().ok_or(Incompatible::NotAPack)?;
        check_layout_compatibility_with_globals(layout, LAYOUT, &CheckingGlobals::new())
            .map_err(|errors| Incompatible::Layout(differing_type(&errors)))?;

        // SAFETY: the layout was checked just above.
        unsafe { Self::of(header) }
    }

    /// # Safety
    ///
    /// The header's layout must fit the host's.
    unsafe fn of(header: &'static LibHeader) -> Result<Self, Incompatible> {
        // SAFETY: the caller's promise.
        let root = unsafe { header.init_root_module_with_unchecked_layout::<RootRef>() };
        root.map(Self).map_err(|_| Incompatible::NotAPack)
    }

    /// What the pack holds.
    pub fn describe(self) -> Result<Description, Fault> {
        let raw = self.0.describe()().into_result()?;
        let mut exports = Vec::from_iter(raw.exports.iter().map(ExportInfo::from));
        if let Some(columns) = self.0.columns() {
            for (position, export) in (0..).zip(&mut exports) {
                export
                    .columns
                    .extend(columns(position).into_result()?.iter().map(ColumnInfo::from));
            }
        }
        Ok(Description {
            manifest: raw.manifest.into(),
            files: raw.files.iter().map(|file| (file.0.into(), file.1.to_vec())).collect(),
            exports,
        })
    }

    /// Runs one hook. A panic in `services` resumes here, once the pack has returned.
    #[inline]
    pub fn call(
        self,
        call: RawCall,
        state: &[u8],
        services: &mut dyn Services,
    ) -> Result<Reply, Fault> {
        let reply = services::lend(services, |host| self.0.call()(call, state.into(), host));
        reply.into_result().map(Reply::from_code)
    }

    /// Re-encodes state that another build stored; `None` if it fits as it is.
    pub fn adopt(self, export: u32, state: &[u8]) -> Result<Option<Vec<u8>>, Fault> {
        let adopted = self.0.adopt()(export, state.into()).into_result()?;
        Ok(adopted.into_option().map(RVec::into_vec))
    }

    /// What the export's `migrate` hook makes of stored state; `None` from a library of API 1.0, which cannot say.
    pub fn migrate(self, export: u32, state: &[u8]) -> Result<Option<Vec<u8>>, Fault> {
        let migrated = self.0.migrate().map(|migrate| migrate(export, state.into()).into_result());
        Ok(migrated.transpose()?.map(RVec::into_vec))
    }
}

/// The innermost of this crate's types on the way to a difference.
fn differing_type(errors: &AbiInstabilityErrors) -> Option<String> {
    let innermost = errors.errors.iter().max_by_key(|error| error.stack_trace.len())?;
    let types = innermost.stack_trace.iter().filter_map(|step| match step.expected {
        TLFieldOrFunction::Field(field) => Some(field.layout()),
        TLFieldOrFunction::Function(_) => None,
    });
    let own = types.rev().find(|layout| layout.package() == env!("CARGO_PKG_NAME"))?;
    Some(own.name().trim_end_matches("_Prefix").into())
}

/// What a pack holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Description {
    /// The text of its `pack.toml`.
    pub manifest: String,
    /// Its data files, by path from the crate's folder.
    pub files: Vec<(String, Vec<u8>)>,
    /// Its behaviours, in the positions that calls name.
    pub exports: Vec<ExportInfo>,
}

/// One behaviour of a pack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExportInfo {
    /// Which trait it implements.
    pub kind: ExportKind,
    /// Its state's name; empty for an ability.
    pub name: String,
    /// An ability's or passive's base code.
    pub code: Rawcode,
    /// What an ability is aimed at.
    pub target: TargetKind,
    /// An ability's switch.
    pub switch: Switch,
    /// How a status stacks.
    pub stacking: Stacking,
    /// When a status hears events.
    pub priority: Priority,
    /// When an ability takes effect.
    pub timing: Timing,
    /// The traits that bring a passive with them.
    pub innate_to: Traits,
    /// Whether immunity to magic stops an ability.
    pub is_magic: bool,
    /// When a spell shield stops an ability.
    pub blocking: Blocking,
    /// Whether an ability is cast from next to its target.
    pub needs_contact: bool,
    /// Whether the host checks an ability's target mask.
    pub checks_mask: bool,
    /// Whether an ability is a change of form.
    pub is_form: bool,
    /// An ability's or passive's class.
    pub class: SpellClass,
    /// The columns that an ability or passive declares.
    pub columns: Vec<ColumnInfo>,
}

impl ExportInfo {
    /// Which missile function it is, if it is one.
    pub fn function(&self) -> Option<FunctionCode> {
        FunctionCode::from_key(self.code).filter(|_| self.kind == ExportKind::Function)
    }
}

impl From<&RawExport> for ExportInfo {
    fn from(raw: &RawExport) -> Self {
        Self {
            kind: ExportKind::from_code(raw.kind),
            name: raw.name.into(),
            code: raw.code,
            target: TargetKind::from_code(raw.target),
            switch: Switch::from_code(raw.switch),
            stacking: Stacking::from_code(raw.stacking),
            priority: Priority::from_flags(raw.flags),
            timing: Timing::from_code(raw.timing),
            innate_to: raw.innate_to,
            is_magic: raw.flags & RawExport::NOT_MAGIC == 0,
            blocking: Blocking::from_code(raw.blocking),
            needs_contact: raw.flags & RawExport::NEEDS_CONTACT != 0,
            checks_mask: raw.flags & RawExport::IGNORES_MASK == 0,
            is_form: raw.flags & RawExport::FORM != 0,
            class: SpellClass::from_code(raw.flags >> RawExport::CLASS_SHIFT & 3),
            columns: Vec::new(),
        }
    }
}

/// A column that an ability or passive declares.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ColumnInfo {
    /// Its name, in lower case.
    pub name: String,
    /// The code of a `Column`.
    pub column: u32,
    /// Whether a row may leave it out.
    pub is_optional: bool,
    /// Whether it is read as a number, a time or a truth value.
    pub is_numeric: bool,
    /// Whether it holds the ability's order name.
    pub names_order: bool,
    /// What the ability is aimed at when it holds 0, 1, 2, and 3 or more, if it says that.
    pub aims: Option<[TargetKind; 4]>,
}

impl From<&RawColumn> for ColumnInfo {
    fn from(raw: &RawColumn) -> Self {
        Self {
            name: raw.name.to_ascii_lowercase(),
            column: raw.column,
            is_optional: raw.flags & RawColumn::OPTIONAL != 0,
            is_numeric: raw.flags & RawColumn::NUMERIC != 0,
            names_order: raw.flags & RawColumn::NAMES_ORDER != 0,
            aims: (raw.flags & RawColumn::AIMS != 0).then(|| {
                [0, 2, 4, 6].map(|shift| {
                    TargetKind::from_code(raw.flags >> (RawColumn::AIMS_SHIFT + shift) & 3)
                })
            }),
        }
    }
}

/// Why a library's symbol cannot be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incompatible {
    /// The symbol was not made by `export_pack!`.
    NotAPack,
    /// It was built against this version of the API, which the host does not cover.
    Version(String),
    /// Its types differ from the host's, first in this one.
    Layout(Option<String>),
}

impl fmt::Display for Incompatible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAPack => f.write_str("its pack symbol was not made by `export_pack!`"),
            Self::Version(theirs) => write!(
                f,
                "ABI mismatch: it was built against ability-api {theirs} and this Hotcast has \
                 {VERSION}; rebuild the pack, or upgrade Hotcast"
            ),
            Self::Layout(differing) => {
                write!(f, "ABI mismatch: its ability-api is not the {VERSION} of this Hotcast")?;
                if let Some(differing) = differing {
                    write!(f, " (`{differing}` differs)")?;
                }
                f.write_str("; rebuild the pack against an unmodified copy")
            }
        }
    }
}

impl std::error::Error for Incompatible {}
