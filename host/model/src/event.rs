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
    Damage { source: Option<String>, target: String, amount: f32, by: String },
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
