//! Stats are derived from the row and the live modifiers, afresh whenever either changes. Nothing is
//! ever changed and later restored.

use std::borrow::Cow;

use ability_api::{AttackType, Conditions, Millis, Stat, Targets, Traits, WeaponRules};
use glam::Vec2;
use hotcast_model::{Delivery, Dice, RegenWhen, SimpleAttack, UnitRow, Weapon};

use super::heroes::{attribute, attribute_of, hero_bonuses};
use crate::Sim;
use crate::world::{
    Change, Changes, LIMIT, MELEE_RANGE, NOWHERE, Order, Phase, Reach, Stats, UnitIx, UnitState,
    tokens,
};

const ATTACK_SPEED_LIMITS: (f32, f32) = (0.1, 5.0);
/// `turnRate` is in radians for each of these.
pub(super) const TURN_UNIT: Millis = Millis(30);
const KINDS: Traits = Traits::from_bits_truncate(Targets::KINDS.bits());

impl Sim {
    /// Derives a unit's stats again, and acts on what changed.
    pub(crate) fn update_stats(&mut self, ix: UnitIx) {
        let before = self.world.units.stats[ix];
        self.derive_stats(ix);
        self.space.unit_changed(&self.world, ix, &before);
        let conditions = self.world.units.stats[ix].conditions;
        if (conditions | before.conditions).contains(Conditions::PAUSED) {
            let units = &self.world.units;
            if units.stats[ix].conditions.contains(Conditions::PAUSED) != units.states[ix].is_paused
            {
                self.update_pause(ix);
            }
        }
        self.world.auras_changed |= (conditions ^ before.conditions).contains(Conditions::HIDDEN);
        let gained = conditions - before.conditions;
        if !gained.is_empty() && gained.intersects(self.interruptions(ix)) {
            self.interrupt_cast(ix);
        }
        let units = &self.world.units;
        let has_lost_weapon = units.orders[ix].swing.is_some_and(|swing| {
            let has = |stats: &Stats| {
                matches!(stats.weapons.get(usize::from(swing.weapon)), Some(Some(_)))
            };
            has(&before) && !has(&units.stats[ix])
        });
        if has_lost_weapon || gained.intersects(Conditions::STUNNED | Conditions::PAUSED) {
            self.world.units.orders[ix].swing = None;
        }
        if gained.contains(Conditions::MAGIC_IMMUNE) {
            self.shed_hostile_magic(ix);
        }
        let orders = &mut self.world.units.orders[ix];
        if gained.contains(Conditions::HOLDS_FIRE) && !matches!(orders.order, Order::Attack(_)) {
            (orders.foe, orders.swing) = (None, None);
        }
    }

    pub(crate) fn derive_stats(&mut self, ix: UnitIx) {
        self.derive_character(ix);
        let changes = self.changes(ix);
        let units = &mut self.world.units;
        let (state, phase) = (&units.states[ix], units.bodies[ix].phase);
        let table = self.rules.types(state.is_destructable);
        let position =
            table.position(state.unit_type).expect("rows are checked before they are used");
        let edited = self.rules.edited.unit(units.handle(ix), state.unit_type);
        let (row, given) = (edited.unwrap_or(&table.rows()[position]), &state.overrides);
        let hero = hero_bonuses(&self.rules, row, state, &changes);

        let mut traits = traits(row, given.traits);
        traits.set(Traits::RAISABLE, row.can_be_raised);
        traits.set(Traits::SLEEPER, row.can_sleep);
        let footprint = row.footprint.unwrap_or(Vec2::ZERO);
        let base_speed = if row.footprint.is_some() {
            0.0
        } else {
            given.speed.unwrap_or(row.speed + hero.speed)
        };
        let (slowest, fastest) =
            self.rules.speed_limits[usize::from(traits.contains(Traits::STRUCTURE))];
        // The limits bound modifiers, not authors.
        let speed_limits = (slowest.min(base_speed), fastest.max(base_speed));
        let turn = row.turn_rate * self.world.step.0 as f32 / TURN_UNIT.0 as f32;
        let turn = if turn > 0.0 { turn.min(std::f32::consts::PI) } else { std::f32::consts::PI };

        let weapons = weapons_in_use(row, state);
        let unarmed = changes.conditions.intersects(Conditions::DISARMED | Conditions::ETHEREAL);
        let reaches = weapons.each_ref().map(|weapon| {
            let weapon = weapon.as_ref().filter(|_| !unarmed)?;
            let ban = if weapon.range > MELEE_RANGE {
                WeaponRules::NO_RANGED
            } else {
                WeaponRules::NO_MELEE
            };
            (!state.weapon_rules.contains(ban)).then_some(())?;
            // A row's acquisition range caps its own weapons, but no attack that the map gave.
            let most = if given.attack.is_some() { LIMIT } else { row.acquisition };
            Some(Reach {
                targets: weapon.targets,
                range: changes[Stat::AttackRange].apply(weapon.range.min(most)).max(0.0),
                min_range: weapon.min_range,
                is_magic: weapon.attack_type == AttackType::Magic,
            })
        });
        let attribute_damage = if given.attack.is_some() { 0.0 } else { hero.damage };
        let average_hit =
            weapons.iter().flatten().next().map_or(0.0, |weapon| average(weapon.damage))
                + attribute_damage;
        let base_attack_speed = 1.0 + if given.attack.is_some() { 0.0 } else { hero.attack_speed };
        let acquisition = changes[Stat::AcquisitionRange]
            .apply(state.scripted().acquisition.unwrap_or(row.acquisition));
        let haste = changes[Stat::AttackSpeed];

        units.stats[ix] = Stats {
            row: position as u32,
            has_edited_row: edited.is_some(),
            is_destructable: state.is_destructable,
            has_states: state
                .character
                .as_ref()
                .is_some_and(|character| !character.states.is_empty()),
            has_own_height: state.glide.is_some() || state.scripted().fly_height.is_some(),
            traits,
            conditions: changes.conditions,
            tokens: tokens(traits, changes.conditions, phase),
            radius: if row.footprint.is_some() { 0.0 } else { row.radius.max(0.0) },
            footprint,
            flies: if changes.conditions.contains(Conditions::INTANGIBLE) {
                true
            } else if given.traits.intersects(KINDS) {
                traits.contains(Traits::AIR)
            } else {
                row.flies
            },
            speed: match base_speed > 0.0 {
                true => changes[Stat::MoveSpeed].apply_within(base_speed, speed_limits).max(0.0),
                false => 0.0,
            },
            turn: Vec2::new(libm::cosf(turn), libm::sinf(turn)),
            armor: changes[Stat::Armor].apply(given.armor.unwrap_or(row.armor + hero.armor)),
            // All bonuses to the rate are shares of the authored rate, agility's among them.
            attack_speed: Change { added: haste.added + haste.share, share: 0.0, ..haste }
                .apply_within(base_attack_speed, ATTACK_SPEED_LIMITS)
                .max(ATTACK_SPEED_LIMITS.0),
            damage_bonus: attribute_damage + changes[Stat::AttackDamage].apply(average_hit)
                - average_hit,
            acquisition: (reaches
                .iter()
                .flatten()
                .map(|reach| reach.range.max(acquisition).max(1.0)))
            .fold(0.0, f32::max),
            weapons: reaches,
            cooldown_factor: changes[Stat::Cooldown].apply(1.0).max(0.0),
            cost_factor: changes[Stat::ManaCost].apply(1.0).max(0.0),
            item_slots: changes[Stat::ItemSlots].apply(row.item_slots as f32) as u8,
            sight: if changes.conditions.intersects(NOWHERE) {
                [0.0; 2]
            } else {
                let sees_at_night = changes.conditions.contains(Conditions::NIGHT_VISION);
                let by_night =
                    if sees_at_night { row.night_sight.max(row.sight) } else { row.night_sight };
                [row.sight, by_night].map(|sight| changes[Stat::Sight].apply(sight).max(0.0))
            },
            true_sight: changes[Stat::TrueSight].apply(0.0),
            scale: changes[Stat::Scale].apply(1.0).max(0.0),
        };
        self.max_sight.include(&units.stats[ix]);
        self.space.bounds.include_body(&units.stats[ix]);

        let vitals = &mut units.vitals[ix];
        let handicaps = self.world.players[units.bodies[ix].owner].handicaps;
        let max_life = changes[Stat::MaxLife].apply(given.max_life.unwrap_or(row.life + hero.life))
            * if state.is_destructable { 1.0 } else { handicaps.life };
        let max_mana = changes[Stat::MaxMana].apply(given.max_mana.unwrap_or(row.mana + hero.mana));
        rescale(&mut vitals.life, &mut vitals.max_life, max_life.max(f32::MIN_POSITIVE), &mut None);
        rescale(
            &mut vitals.mana,
            &mut vitals.max_mana,
            max_mana.max(0.0),
            &mut units.states[ix].mana_share,
        );
        let life_share = changes[Stat::LifeRegenShare].apply(0.0) * vitals.max_life;
        let mana_share = changes[Stat::ManaRegenShare].apply(0.0) * vitals.max_mana;
        let living = f32::from(phase == Phase::Alive);
        let is_blighted = row.regenerates == RegenWhen::OnBlight
            && changes.conditions.contains(Conditions::ON_BLIGHT);
        vitals.life_regen = [RegenWhen::Day, RegenWhen::Night].map(|time| {
            let own = if is_blighted || [RegenWhen::Always, time].contains(&row.regenerates) {
                row.life_regen
            } else {
                0.0
            };
            living * (changes[Stat::LifeRegen].apply(own + hero.life_regen) + life_share)
        });
        vitals.mana_regen = living
            * (changes[Stat::ManaRegen].apply(row.mana_regen + hero.mana_regen) + mana_share);
    }

    pub(crate) fn stat(&self, ix: UnitIx, stat: Stat) -> Option<f32> {
        let (stats, vitals) = (&self.world.units.stats[ix], &self.world.units.vitals[ix]);
        let (row, state) = (self.rules.row(&self.world, ix), &self.world.units.states[ix]);
        Some(match stat {
            Stat::MaxLife => vitals.max_life,
            Stat::MaxMana => vitals.max_mana,
            Stat::LifeRegen => vitals.life_regen[usize::from(self.rules.is_night(&self.world))],
            Stat::ManaRegen => vitals.mana_regen,
            Stat::Armor => stats.armor,
            Stat::MoveSpeed => stats.speed,
            Stat::AttackSpeed => stats.attack_speed,
            Stat::AttackDamage => {
                let first = weapons_in_use(row, state).into_iter().flatten().next();
                first.map_or(0.0, |it| average(it.damage)) + stats.damage_bonus
            }
            Stat::LifeRegenShare | Stat::ManaRegenShare => self.changes(ix)[stat].apply(0.0),
            Stat::AttackRange => stats.main_weapon()?.range,
            Stat::AcquisitionRange => stats.acquisition,
            Stat::TrueSight => stats.true_sight,
            Stat::Scale => stats.scale,
            Stat::ItemSlots => stats.item_slots.into(),
            Stat::Cooldown => stats.cooldown_factor,
            Stat::ManaCost => stats.cost_factor,
            Stat::Sight => stats.sight[usize::from(self.rules.is_night(&self.world))],
            _ => {
                let base = attribute(row, state, attribute_of(stat)?);
                if row.hero.is_some() { self.changes(ix)[stat].apply(base).max(0.0) } else { 0.0 }
            }
        })
    }

    /// A stat as it would be with no status on the unit.
    pub(crate) fn base_stat(&self, ix: UnitIx, stat: Stat) -> Option<f32> {
        let (row, state) = (self.rules.row(&self.world, ix), &self.world.units.states[ix]);
        let (given, hero) =
            (&state.overrides, hero_bonuses(&self.rules, row, state, &Changes::NONE));
        let of_hero = |bonus| if given.attack.is_some() { 0.0 } else { bonus };
        Some(match stat {
            Stat::MaxLife => given.max_life.unwrap_or(row.life + hero.life),
            Stat::MaxMana => given.max_mana.unwrap_or(row.mana + hero.mana),
            Stat::LifeRegen => row.life_regen + hero.life_regen,
            Stat::ManaRegen => row.mana_regen + hero.mana_regen,
            Stat::Armor => given.armor.unwrap_or(row.armor + hero.armor),
            Stat::MoveSpeed if row.footprint.is_none() => {
                given.speed.unwrap_or(row.speed + hero.speed)
            }
            Stat::AttackSpeed => 1.0 + of_hero(hero.attack_speed),
            Stat::AttackDamage => {
                weapon(row, state, 0).map_or(0.0, |it| average(it.damage)) + of_hero(hero.damage)
            }
            Stat::AttackRange => weapon(row, state, 0)?.range,
            Stat::AcquisitionRange => state.scripted().acquisition.unwrap_or(row.acquisition),
            Stat::ItemSlots => row.item_slots as f32,
            Stat::Sight => {
                if self.rules.is_night(&self.world) {
                    row.night_sight
                } else {
                    row.sight
                }
            }
            Stat::Scale | Stat::Cooldown | Stat::ManaCost => 1.0,
            Stat::MoveSpeed | Stat::LifeRegenShare | Stat::ManaRegenShare | Stat::TrueSight => 0.0,
            _ => attribute(row, state, attribute_of(stat)?),
        })
    }

    fn changes(&self, ix: UnitIx) -> Changes {
        let mut changes = self.world.status_changes(ix);
        let scripted = self.world.units.states[ix].scripted();
        changes.conditions |= scripted.conditions;
        if scripted.counted_pauses > 0 {
            changes.conditions |= Conditions::PAUSED;
        }
        scripted.additions.iter().for_each(|&addition| changes.include(addition));
        if let Some(character) = &self.world.units.states[ix].character {
            changes.conditions |= character.conditions();
            character.modifiers().for_each(|modifier| changes.include(modifier));
        }
        if self.world.units.states[ix].overrides.traits.contains(Traits::ILLUSION) {
            self.deny_illusion_bonuses(ix, &mut changes);
        }
        let is_pushed = self.world.pushes.contains_key(&self.world.units.handle(ix));
        changes.conditions.set(Conditions::PUSHED, is_pushed);
        if changes.conditions.contains(Conditions::HIDDEN) {
            changes.conditions |=
                Conditions::UNTARGETABLE | Conditions::PHASING | Conditions::HOLDS_FIRE;
        }
        if changes.conditions.contains(Conditions::INTANGIBLE) {
            changes.conditions |=
                Conditions::INVULNERABLE | Conditions::UNTARGETABLE | Conditions::PHASING;
        }
        if changes.conditions.contains(Conditions::ABSENT) {
            changes.conditions |=
                Conditions::STUNNED | Conditions::INVULNERABLE | Conditions::UNTARGETABLE;
        }
        changes
    }
}

/// One of a unit's weapons: its row's, or the one that the map gave it.
pub(crate) fn weapon<'a>(
    row: &'a UnitRow,
    state: &UnitState,
    index: usize,
) -> Option<Cow<'a, Weapon>> {
    match state.overrides.attack {
        Some(attack) => (index == 0).then(|| Cow::Owned(simple_weapon(attack))),
        None => row.weapon(index).map(Cow::Borrowed),
    }
}

/// A unit's weapons by index, without a spare one that is off or a main one that the spare replaces.
pub(crate) fn weapons_in_use<'a>(
    row: &'a UnitRow,
    state: &UnitState,
) -> [Option<Cow<'a, Weapon>>; 2] {
    let [first, second] =
        [0, 1].map(|index| weapon(row, state, index).filter(|it| !it.is_disabled));
    match second {
        Some(_) if row.spare_weapon.is_none() => [first, second],
        Some(_) if state.weapon_rules.contains(WeaponRules::SPARE_ONLY) => [None, second],
        _ => [first, second.filter(|_| state.weapon_rules.contains(WeaponRules::SPARE))],
    }
}

fn simple_weapon(attack: SimpleAttack) -> Weapon {
    Weapon {
        targets: Targets::KINDS,
        attack_type: AttackType::Normal,
        damage: Dice { plus: attack.damage, dice: 0, sides: 0 },
        cooldown: attack.cooldown,
        damage_point: Millis::ZERO,
        range: attack.range,
        min_range: 0.0,
        range_buffer: 0.0,
        delivery: Delivery::Instant,
        splash: None,
        spread: None,
        missile_art: None,
        is_disabled: false,
    }
}

fn traits(row: &UnitRow, given: Traits) -> Traits {
    if given.intersects(KINDS) { (row.traits - KINDS) | given } else { row.traits | given }
}

fn average(dice: Dice) -> f32 {
    let throw = if dice.sides == 0 { 0.0 } else { (dice.sides as f32 + 1.0) / 2.0 };
    dice.plus + f32::from(dice.dice) * throw
}

/// Moves a maximum, and its value along with it. While the maximum is 0, the share is `kept`.
fn rescale(value: &mut f32, max: &mut f32, new_max: f32, kept: &mut Option<f32>) {
    if *max != new_max {
        let share = if *max > 0.0 {
            *value / *max
        } else {
            kept.map_or(0.0, |share| share.clamp(0.0, 1.0))
        };
        (*value, *max, *kept) = (share * new_max, new_max, (new_max == 0.0).then_some(share));
    }
}
