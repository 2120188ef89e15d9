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

/// The kinds of event. Names and fields are those of `--trace`, which `docs/output.md` describes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the fields are documented with the trace format")]
pub enum EventKind {
    /// An ability took effect.
    Cast { unit: String, ability: String },
    /// The game's rules refused an order.
    Refused { unit: String, ability: String, reason: String },
    /// A unit lost life.
    Damage { source: Option<String>, target: String, amount: f32, by: String, stages: HitStages },
    /// A hit reached a living unit, and took no life.
    Harmless { source: Option<String>, target: String, by: String, stages: HitStages },
    /// A unit was healed.
    Heal { source: Option<String>, target: String, amount: f32, by: String },
    /// A unit gained a buff.
    Status { unit: String, status: String },
    /// A unit lost a buff.
    StatusEnd { unit: String, status: String },
    /// A unit entered the world.
    Spawn { unit: String, r#type: String },
    /// A unit died.
    Death { unit: String, r#type: String },
    /// A unit came by an item.
    ItemPickup { unit: String, item: String },
    /// A unit put an item down, gave it away or dropped it on dying.
    ItemDrop { unit: String, item: String },
    /// A unit used an item.
    ItemUse { unit: String, item: String },
    /// A missile was launched.
    Missile { missile: String },
    /// A missile's function reached for something that belongs to the rest of Diablo II.
    Signal { missile: String, name: String, detail: String, at: [f32; 2] },
    /// Any other event of the game's, by its name, with its fields as they are.
    Fields { event: String, fields: Vec<(String, TraceValue)> },
    /// A new build of a pack took over.
    Reload { pack: String, build_ms: f32, pause_ms: f32 },
    /// A pack was removed.
    Unload { pack: String, pause_ms: f32 },
    /// A new build, or edited data, could not be used.
    ReloadFailed { pack: String, message: String },
    /// Edited data took over.
    Retune { file: String, pause_ms: f32 },
    /// A pack's code went wrong.
    Fault { pack: String, message: String },
    /// A pack had something to say.
    Log { message: String },
    /// Something is missing or odd, and the map runs on without it.
    Warning { message: String },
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
