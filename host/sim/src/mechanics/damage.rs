//! The stages of a hit, which are the same whoever deals it:
//!
//! ```text
//! miss or evade -> the source's changes -> the target's changes -> type and armour -> absorb -> about to die -> life lost
//! ```

use ability_api::{AttackType, Cause, Conditions, Damage, DamageKind, Hit, Player};
use hotcast_model::{ChangeStage, HitStages};

use crate::Sim;
use crate::events::{GameEvent, HitLabels, HitStage};
use crate::world::{UnitIx, Viewpoint, to_point};

/// What a hit did.
#[derive(Clone, Copy, Default)]
pub(crate) struct HitOutcome {
    pub(crate) life_lost: f32,
    /// Whether its target sends its missile back.
    pub(crate) is_deflected: bool,
}

impl Sim {
    /// Deals a hit where its target stands, and returns the life that it lost. A kill is credited to `player`.
    pub(crate) fn damage(&mut self, mut hit: Hit, player: Player) -> f32 {
        let Some(ix) = self.world.units.find(hit.target) else { return 0.0 };
        hit.at = to_point(self.world.units.bodies[ix].at);
        self.deal_hit(hit, player).life_lost
    }

    /// The same for a script, whose hits have its labels, and heal if they are below zero.
    pub(crate) fn damage_by_script(&mut self, mut hit: Hit, labels: HitLabels, player: Player) {
        let Some(ix) = self.world.units.find(hit.target) else { return };
        (hit.at, hit.can_heal) = (to_point(self.world.units.bodies[ix].at), true);
        if !self.is_evaded(hit) {
            self.tracing_hit(|sim| {
                sim.land_changed_hit(hit.damage.amount, hit, labels, player, &[])
            });
        }
    }

    /// Takes a hit through all its stages.
    pub(crate) fn deal_hit(&mut self, hit: Hit, player: Player) -> HitOutcome {
        if self.is_evaded(hit) { HitOutcome::default() } else { self.land_hit(hit, player, &[]) }
    }

    /// The first stage: whether a status of its source or its target makes a hit miss.
    #[inline]
    pub(crate) fn is_evaded(&mut self, hit: Hit) -> bool {
        let mut event = GameEvent::hitting(HitStage::Miss, hit);
        let is_evaded = (hit.is_attack || is_amount(hit.damage.amount))
            && self.world.units.find_living(hit.target).is_some()
            && self.offer(&mut event)
            && matches!(event, GameEvent::Hitting { is_stopped: true, .. });
        if is_evaded {
            let (Hit { source, target, by, .. }, stopped_by) = (hit, self.calls.stopped_by);
            self.emit(GameEvent::Missed { source, target, by, stopped_by });
        }
        is_evaded
    }

    /// Ends a hit that has gone wide.
    pub(crate) fn miss(&mut self, Hit { source, target, by, .. }: Hit) {
        self.emit(GameEvent::Missed { source, target, by, stopped_by: None });
    }

    /// The stages after the first. A hit of several kinds at once gives them as `parts`, which its listeners
    /// change together.
    pub(crate) fn land_hit(&mut self, hit: Hit, player: Player, parts: &[Damage]) -> HitOutcome {
        self.tracing_hit(|sim| {
            sim.land_changed_hit(hit.damage.amount, hit, HitLabels::default(), player, parts)
        })
    }

    /// The same for a hit that its source has already changed from `base`.
    pub(super) fn land_changed_hit(
        &mut self,
        base: f32,
        mut hit: Hit,
        labels: HitLabels,
        player: Player,
        parts: &[Damage],
    ) -> HitOutcome {
        if !hit.damage.amount.is_finite() {
            hit.damage.amount = 0.0;
        }
        let mut stages = HitStages { base, ..HitStages::default() };
        let is_real =
            is_amount(hit.damage.amount) && self.world.units.find_living(hit.target).is_some();
        // An attack has its effects even on empty ground, and scripts hear of hits that are worth nothing.
        let is_for_script = || {
            self.scripting.is_listening
                && parts.is_empty()
                && (hit.can_heal || hit.damage.amount == 0.0)
        };
        if !(is_real || hit.is_attack || is_for_script()) {
            return HitOutcome::default();
        }
        let mut life_lost = 0.0;
        match self.run_stages(&mut hit, labels, player, parts, &mut stages) {
            Some(ix) if hit.damage.amount > 0.0 => {
                life_lost = self.lose_life(ix, hit, stages, player)
            }
            Some(_) if hit.damage.amount < 0.0 => {
                self.heal(hit.source, hit.target, -hit.damage.amount, hit.by);
            }
            _ if is_real => self.emit(GameEvent::Harmless { hit, stages }),
            _ => {}
        }
        if hit.is_attack && is_real && !self.world.afflicted.is_empty() {
            self.answer_by_states(hit);
        }
        HitOutcome { life_lost, is_deflected: hit.deflect }
    }

    /// Gives the target, if the hit still reaches it at the end. Listeners may do anything, so that is checked
    /// after each stage.
    #[inline]
    fn run_stages(
        &mut self,
        hit: &mut Hit,
        mut labels: HitLabels,
        player: Player,
        parts: &[Damage],
        stages: &mut HitStages,
    ) -> Option<UnitIx> {
        stages.source = self.offer_hit(HitStage::Source, hit, &mut labels);
        self.reachable(ChangeStage::Target, *hit, parts)?;
        stages.target = self.offer_hit(HitStage::Target, hit, &mut labels);
        let ix = self.reachable(ChangeStage::Armor, *hit, parts)?;
        let reaching = match parts {
            [] => self.reaching(ix, hit.damage),
            _ => parts
                .iter()
                .map(|&part| self.reaching(ix, part) * (stages.target / stages.base))
                .sum(),
        };
        hit.damage.amount =
            (reaching / self.ethereal_relief(ix, hit.damage, player)).clamp(f32::MIN, f32::MAX);
        stages.armor = make_sound(hit);
        if self.is_tracing_hit() {
            self.note_reductions(ix, *hit, [stages.target, stages.armor], parts);
        }
        if !self.world.afflicted.is_empty() {
            self.absorb_by_states(hit);
        }
        stages.absorb = self.offer_hit(HitStage::Absorb, hit, &mut labels);
        stages.dying = if self.world.is_fatal(*hit) {
            self.offer_hit(HitStage::Dying, hit, &mut labels)
        } else {
            stages.absorb
        };
        self.reachable(ChangeStage::Dying, *hit, parts)
    }

    /// Tells a trace how much of a hit the type table, armour and being ethereal each accounted for.
    #[cold]
    fn note_reductions(
        &mut self,
        ix: UnitIx,
        hit: Hit,
        [before, after]: [f32; 2],
        parts: &[Damage],
    ) {
        let (rules, stats) = (&self.rules, &self.world.units.stats[ix]);
        let is_ethereal = stats.conditions.contains(Conditions::ETHEREAL);
        let factor = rules.type_factor(hit.damage.attack_type, rules.row(&self.world, ix).defense);
        let armor = rules.armor_factor(stats.armor);
        let has_armor = hit.damage.kind == DamageKind::Physical;
        let (typed, armored) = match (parts.is_empty(), has_armor, is_ethereal) {
            (false, ..) => (before, after),
            (true, false, false) => (after, after),
            (true, true, false) => (before * factor, after),
            (true, false, true) => (before * factor, before * factor),
            (true, true, true) => (before * factor, before * (factor * armor)),
        };
        self.note_change(ChangeStage::Armor, hit.target, "type", [before, typed]);
        self.note_change(ChangeStage::Armor, hit.target, "armor", [typed, armored]);
        self.note_change(ChangeStage::Armor, hit.target, "ethereal", [armored, after]);
    }

    /// Lets listeners change a hit, and gives its amount afterwards.
    #[inline(always)]
    fn offer_hit(&mut self, stage: HitStage, hit: &mut Hit, labels: &mut HitLabels) -> f32 {
        let is_for_statuses = hit.damage.amount > 0.0
            || (stage == HitStage::Source && hit.is_attack)
            || (stage == HitStage::Target && hit.damage.amount < 0.0);
        let mut event = GameEvent::Hitting { stage, hit: *hit, labels: *labels, is_stopped: false };
        let was_heard = match is_for_statuses {
            true => self.offer(&mut event),
            false => self.offer_only_to_script(&mut event),
        };
        if was_heard && let GameEvent::Hitting { hit: changed, labels: relabelled, .. } = event {
            (*hit, *labels) = (changed, relabelled);
            make_sound(hit);
        }
        hit.damage.amount
    }

    #[inline]
    fn lose_life(&mut self, ix: UnitIx, mut hit: Hit, stages: HitStages, player: Player) -> f32 {
        let life = &mut self.world.units.vitals[ix].life;
        let lost = hit.damage.amount.min(*life);
        *life -= lost;
        let is_fatal = *life <= 0.0;
        self.trace.tally.damage += f64::from(lost);
        self.float(ix, -hit.damage.amount, hit.by == Cause::Attack);
        hit.damage.amount = lost;
        self.emit(GameEvent::Damaged { hit, stages, is_fatal });
        if is_fatal {
            self.kill(ix, Some(Viewpoint { unit: hit.source, player }), hit.by);
        } else {
            self.call_for_help(ix, hit.source);
        }
        lost
    }

    /// How much of some damage gets past a living unit's immunities, armour and type.
    #[inline]
    pub(crate) fn reaching(&self, ix: UnitIx, damage: Damage) -> f32 {
        if self.is_immune(ix, damage) { 0.0 } else { damage.amount * self.exposure(ix, damage) }
    }

    /// A hit's target, if it is alive and not immune as the hit comes to a stage.
    #[inline]
    fn reachable(&mut self, stage: ChangeStage, hit: Hit, parts: &[Damage]) -> Option<UnitIx> {
        let ix = self.world.units.find_living(hit.target)?;
        let is_immune = match parts {
            [] => self.is_immune(ix, hit.damage),
            _ => parts.iter().all(|&part| part.amount <= 0.0 || self.is_immune(ix, part)),
        };
        if is_immune {
            self.note_change(stage, hit.target, "immunity", [hit.damage.amount, 0.0]);
        }
        (!is_immune).then_some(ix)
    }

    fn is_immune(&self, ix: UnitIx, damage: Damage) -> bool {
        let conditions = self.world.units.stats[ix].conditions;
        let is_magic = damage.kind == DamageKind::Magic || damage.attack_type == AttackType::Magic;
        conditions.contains(Conditions::INVULNERABLE)
            || (is_magic
                && conditions.contains(Conditions::MAGIC_IMMUNE)
                && self.rules.number("MagicImmunesResistDamage") != 0.0)
    }

    /// The share of this damage that reaches the unit.
    fn exposure(&self, ix: UnitIx, damage: Damage) -> f32 {
        let (rules, stats) = (&self.rules, &self.world.units.stats[ix]);
        let mut share = rules.type_factor(damage.attack_type, rules.row(&self.world, ix).defense);
        if damage.kind == DamageKind::Physical {
            share *= rules.armor_factor(stats.armor);
        }
        if stats.conditions.contains(Conditions::ETHEREAL) {
            let is_bodily = matches!(damage.kind, DamageKind::Physical | DamageKind::Enhanced);
            let passes = is_bodily && damage.attack_type != AttackType::Magic;
            share *= if passes { 0.0 } else { rules.ethereal_factor(damage.attack_type) };
        }
        share
    }

    /// The bonus against an ethereal unit that its friends' damage does not get, or else 1.
    #[inline]
    fn ethereal_relief(&self, ix: UnitIx, damage: Damage, from: Player) -> f32 {
        let world = &self.world;
        let is_spared = world.units.stats[ix].conditions.contains(Conditions::ETHEREAL)
            && world.players.relation(from, world.units.bodies[ix].owner).is_friend()
            && self.rules.number("EtherealDamageBonusAlly") == 0.0;
        if is_spared { self.rules.ethereal_factor(damage.attack_type).max(1.0) } else { 1.0 }
    }
}

/// Has an amount that a hit may not have count as zero, and gives its amount.
#[inline]
fn make_sound(hit: &mut Hit) -> f32 {
    let amount = &mut hit.damage.amount;
    if !amount.is_finite() || (*amount <= 0.0 && !hit.can_heal) {
        *amount = 0.0;
    }
    *amount
}

pub(crate) fn is_amount(amount: f32) -> bool {
    amount.is_finite() && amount > 0.0
}
