use std::any::TypeId;

use crate::abi::types::{ExportKind, RawExport, Reply, TargetKind};
use crate::ability::sealed::Aim;
use crate::diablo::Function;
use crate::dispatch::{Dispatch, OfAbility, OfMissile, OfPassive, OfStatus, OfTask};
use crate::state::{Adopted, Bytes, Codec, Stored, migrated};
use crate::{
    Ability, Blocking, Missile, NamedColumn, Passive, Rawcode, Stacking, Status, Switch, Task,
    Timing, Traits,
};

type Migrate = fn(&mut Stored);

/// A status, task or missile, as listed in [`Ability::USES`].
///
/// Several abilities may list the same one. [`Missile`] has an example.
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
    pub(crate) uses: &'static [Export],
    pub(crate) columns: &'static [NamedColumn],
    type_id: fn() -> TypeId,
    pub(crate) dispatch: Dispatch,
    adopt: fn(&[u8], Migrate) -> Adopted,
    migrate: Migrate,
    /// Runs in place of `dispatch`, for its one hook.
    pub(crate) function: Option<Function>,
}

impl Export {
    /// The status `S`.
    pub const fn status<S: Status>() -> Self {
        Self {
            stacking: S::STACKING,
            flags: S::PRIORITY.flags(),
            adopt: S::adopt,
            migrate: S::migrate,
            ..Self::new::<S>(ExportKind::Status, S::NAME, <S as OfStatus>::dispatch)
        }
    }

    /// The task `T`.
    pub const fn task<T: Task>() -> Self {
        Self {
            adopt: T::adopt,
            migrate: T::migrate,
            ..Self::new::<T>(ExportKind::Task, T::NAME, <T as OfTask>::dispatch)
        }
    }

    /// The missile `M`.
    pub const fn missile<M: Missile>() -> Self {
        Self {
            adopt: M::adopt,
            migrate: M::migrate,
            ..Self::new::<M>(ExportKind::Missile, M::NAME, <M as OfMissile>::dispatch)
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
                | (!A::CHECKS_MASK as u32 * RawExport::IGNORES_MASK)
                | (A::IS_FORM as u32 * RawExport::FORM)
                | (A::CLASS.code() << RawExport::CLASS_SHIFT),
            uses: A::USES,
            columns: A::COLUMNS,
            ..Self::new::<A>(ExportKind::Ability, "", <A as OfAbility>::dispatch)
        }
    }

    #[doc(hidden)]
    pub const fn passive<P: Passive>() -> Self {
        Self {
            kind: ExportKind::Passive,
            code: P::CODE,
            uses: P::USES,
            columns: P::COLUMNS,
            innate_to: P::INNATE_TO,
            dispatch: <P as OfPassive>::dispatch,
            flags: P::PRIORITY.flags() | (P::CLASS.code() << RawExport::CLASS_SHIFT),
            ..Self::status::<P>()
        }
    }

    pub(crate) fn function(function: Function) -> Self {
        Self {
            code: function.code().key(),
            target: function.aim(),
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
            columns: &[],
            type_id: TypeId::of::<T>,
            dispatch,
            adopt: keep_as_it_is,
            migrate: never_migrate,
            function: None,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    /// Re-encodes what any build stored for it.
    pub(crate) fn adopt(&self, stored: &[u8]) -> Adopted {
        (self.adopt)(stored, self.migrate)
    }

    /// What its `migrate` hook makes of stored state.
    pub(crate) fn migrate(&self, stored: &[u8]) -> Bytes {
        migrated(stored, self.migrate)
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        self.kind == other.kind && (self.type_id)() == (other.type_id)()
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

/// For what has no state. Closures would be compiled once for each export.
fn keep_as_it_is(_: &[u8], _: Migrate) -> Adopted {
    Ok(None)
}

fn never_migrate(_: &mut Stored) {}
