use ability_api::Millis;
use serde::{Deserialize, Serialize};

/// Something that happened: one line of a trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// The time of the tick that it happened in, or that it came just before.
    pub time: Millis,
    /// What it was.
    pub kind: EventKind,
}

/// Declares [`EventKind`], and the names that a trace gives its cases and their fields.
macro_rules! event_kinds {
    ($($(#[$doc:meta])* $case:ident = $name:literal { $($field:ident: $type:ty),* })*) => {
        /// The kinds of event. Names and fields are those of `--trace`, which `docs/reference/output.md` describes.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[expect(missing_docs, reason = "the fields are documented with the trace format")]
        pub enum EventKind {
            $($(#[$doc])* #[serde(rename = $name)] $case { $($field: $type),* },)*
            /// Any other event of the game's, by its name, with its fields as they are.
            Fields { event: String, fields: Vec<(String, TraceValue)> },
        }

        const OWN_LINES: &[(&str, &[&str])] = &[$(($name, &[$(stringify!($field)),*])),*];
    };
}

event_kinds! {
    /// An ability took effect.
    Cast = "cast" { unit: String, ability: String, mana: f32 }
    /// An ability that is under way took mana from its caster.
    ManaSpent = "mana_spent" { unit: String, amount: f32, by: String }
    /// The game's rules refused an order.
    Refused = "refused" { unit: String, ability: String, reason: String, is_scripted: bool }
    /// A unit lost life.
    Damage = "damage" {
        source: Option<String>, target: String, amount: f32, by: String, stages: HitStages, changes: Vec<HitChange>
    }
    /// A hit reached a living unit, and took no life.
    Harmless = "harmless" {
        source: Option<String>, target: String, by: String, stages: HitStages, changes: Vec<HitChange>
    }
    /// A unit was healed.
    Heal = "heal" { source: Option<String>, target: String, amount: f32, by: String }
    /// A unit gained a buff.
    Status = "status" { unit: String, status: String }
    /// A unit lost a buff.
    StatusEnd = "status_end" { unit: String, status: String }
    /// An enemy's ability began to stun, root, disarm or silence a unit.
    Disabled = "disabled" { unit: String, by: String }
    /// It ceased to.
    DisabledEnd = "disabled_end" { unit: String, by: String }
    /// A unit entered the world.
    Spawn = "spawn" { unit: String, r#type: String, player: u8 }
    /// A unit died.
    Death = "death" { unit: String, r#type: String, killer: Option<String>, by: Option<String>, is_kill: bool }
    /// Only allies are left alive.
    Decided = "decided" { winners: Vec<u8> }
    /// A unit came by an item.
    ItemPickup = "item_pickup" { unit: String, item: String }
    /// A unit put an item down, gave it away or dropped it on dying.
    ItemDrop = "item_drop" { unit: String, item: String }
    /// A unit used an item.
    ItemUse = "item_use" { unit: String, item: String }
    /// A missile was launched.
    Missile = "missile" { missile: String }
    /// A missile's function reached for something that belongs to the rest of Diablo II.
    Signal = "signal" { missile: String, name: String, detail: String, at: [f32; 2] }
    /// A new build of a pack took over.
    Reload = "reload" { pack: String, build_ms: f32, pause_ms: f32 }
    /// A pack was removed.
    Unload = "unload" { pack: String, pause_ms: f32 }
    /// A new build, or edited data, could not be used.
    ReloadFailed = "reload_failed" { pack: String, message: String }
    /// Edited data took over.
    Retune = "retune" { file: String, pause_ms: f32 }
    /// A pack's code went wrong.
    Fault = "fault" { pack: String, message: String }
    /// A pack had something to say.
    Log = "log" { message: String }
    /// Something is missing or odd, and the map runs on without it.
    Warning = "warning" { message: String }
}

macro_rules! table_line {
    ($fields:tt) => { None };
    ([$($field:ident)*] $name:literal) => { Some(($name, &[$(stringify!($field)),*])) };
}

macro_rules! table_lines {
    ($(
        $(#[$doc:meta])* $event:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* }
        $(alters $altered:tt)? $(traced $line:literal)? hooks $hooks:tt
    )*) => {
        /// For each event of the API's table, its line if that is an [`EventKind::Fields`].
        const TABLE_LINES: &[Option<(&str, &[&str])>] = &[$(table_line!([$($field)*] $($line)?)),*];
    };
}

ability_api::event_table!(table_lines);

impl EventKind {
    /// Each name that an event can have in a trace, with the names of its fields.
    pub fn lines() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> + Clone {
        let lines = OWN_LINES.iter().chain(TABLE_LINES.iter().flatten());
        lines.map(|&(name, fields)| {
            (name, fields.iter().map(|field| field.trim_start_matches("r#")).collect())
        })
    }

    /// Whether it is something that happened in the fight, rather than word from a pack, a script or the host.
    pub fn is_gameplay(&self) -> bool {
        !matches!(
            self,
            Self::Reload { .. }
                | Self::Unload { .. }
                | Self::ReloadFailed { .. }
                | Self::Retune { .. }
                | Self::Fault { .. }
                | Self::Log { .. }
                | Self::Warning { .. }
        )
    }
}

/// The amount of a hit after each of its stages. Those that it did not reach are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HitStages {
    /// As it was rolled or asked for.
    pub base: f32,
    /// After its source's changes.
    pub source: f32,
    /// After its target's changes.
    pub target: f32,
    /// After the type table and armour.
    pub armor: f32,
    /// After shields.
    pub absorb: f32,
    /// After whatever cheats death. It may be more than the life that was left.
    pub dying: f32,
}

/// One change to the amount of a hit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HitChange {
    /// The stage that it was part of.
    pub stage: ChangeStage,
    /// The unit whose status, armour or immunity it was.
    pub unit: Option<String>,
    /// An alias, `script`, or one of the host's rules: `immunity`, `type`, `armor` or `ethereal`.
    pub by: String,
    /// The amount before.
    pub from: f32,
    /// The amount after.
    pub to: f32,
}

/// A field of [`HitStages`] that comes after `base`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the fields of `HitStages` say it")]
pub enum ChangeStage {
    Source,
    Target,
    Armor,
    Absorb,
    Dying,
}

/// The value of one field of [`EventKind::Fields`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TraceValue {
    /// Nobody, or nothing.
    Nothing,
    /// A name or an id.
    Text(String),
    /// An amount, a level or a player.
    Number(f32),
    /// A point.
    Point([f32; 2]),
}
