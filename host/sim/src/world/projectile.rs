//! Projectiles in flight, a weapon's or a pack's.

use std::collections::BTreeSet;

use ability_api::{AttackType, Cause, Damage, DamageKind, Hit, Player, Rawcode, Unit};
use glam::Vec2;
use hotcast_model::{Ballistics, Splash, Spread, UnitType};
use serde::{Deserialize, Serialize};

use super::{Area, KindId, Origin, StateBytes, to_point};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Missile {
    pub(crate) serial: u64,
    pub(crate) at: Vec2,
    /// Where it is heading: its target's last known place.
    pub(crate) to: Vec2,
    pub(crate) flown: f32,
    pub(crate) launch_height: f32,
    pub(crate) target: Option<Unit>,
    /// How far its target may be from where it lands.
    pub(crate) leeway: f32,
    pub(crate) payload: Payload,
}

impl Missile {
    pub(crate) fn player(&self) -> Player {
        match &self.payload {
            Payload::Attack { strike, .. } => strike.player,
            Payload::Spell { origin, .. } => origin.player,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Payload {
    /// The type and weapon name its art.
    Attack {
        strike: Strike,
        flight: Ballistics,
        shooter: UnitType,
        weapon: u8,
        deflected: bool,
        /// Whom it has bounced off.
        #[serde(default)]
        struck: Vec<Unit>,
    },
    Spell {
        kind: KindId,
        origin: Origin,
        state: StateBytes,
        #[serde(default)]
        sweep: Option<Box<Sweep>>,
    },
}

/// The hitbox of a pack's missile, and whom it has touched.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sweep {
    pub(crate) hitbox: Area,
    pub(crate) touched: BTreeSet<Unit>,
}

/// An attack that has been rolled.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Strike {
    pub(crate) attacker: Unit,
    pub(crate) player: Player,
    pub(crate) amount: f32,
    pub(crate) attack_type: AttackType,
    pub(crate) splash: Option<Splash>,
    /// Whether it was shot uphill, and goes wide.
    pub(crate) misses: bool,
    #[serde(default)]
    pub(crate) extras: StrikeExtras,
}

/// What most attacks lack.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StrikeExtras {
    pub(crate) is_ranged: bool,
    pub(crate) cannot_miss: bool,
    /// The factor of its critical strike, and what is added after that.
    pub(crate) critical: Option<(f32, f32)>,
    /// The alias that gave it that.
    pub(crate) critical_by: Option<Rawcode>,
    /// The alias and level of its orb effect.
    pub(crate) orb: Option<(Rawcode, u32)>,
    /// How it goes on past its target, and where it came from.
    pub(crate) spread: Option<(Spread, Vec2)>,
}

impl Strike {
    pub(crate) fn hit(self, target: Unit, at: Vec2, share: f32) -> Hit {
        let damage = Damage::new(self.amount * share, self.attack_type, DamageKind::Physical);
        let mut hit = Hit::new(self.attacker, target, damage, Cause::Attack);
        hit.at = to_point(at);
        hit
    }
}
