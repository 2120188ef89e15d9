//! Diablo II's skills. A client function is refused whatever would reach gameplay.

use ability_api::diablo::{AuraFilter, Blow, Cell, Moment, Recipient, ResultFlags};
use ability_api::host::{
    FunctionCode, Hook, ROption, RSlice, RStr, RString, RVec, RawBlow, RawExtras, RawLaunch,
    RawPlace, RawSkillState, SkillNumber, SkillServices,
};
use ability_api::{Place, Rawcode, Unit};
use hotcast_model::diablo::{DamageValue, Op, Skill, SkillValue};

use super::shot_numbers::held;
use super::shots::held_cell;
use crate::mechanics::diablo::skills::SkillUse;
use crate::packs::{Call, Request};
use crate::systems::diablo::Maker;
use crate::world::{Origin, UnitIx};

impl Call<'_> {
    /// The skill that is being cast, or that made the called missile.
    fn used(&self) -> Option<SkillUse> {
        let Origin { caster, player, level, .. } = self.request.origin;
        let exact = |skill| SkillUse { skill, level: level as i32, caster, player };
        match self.request.turn {
            Some(turn) => self.sim.skill_of(turn).map(exact),
            None if self.request.has_exact_level => {
                self.sim.rules.skill_of(self.request.origin.alias).map(exact)
            }
            None => self.sim.skill_use(self.request.origin),
        }
    }

    fn used_for_gameplay(&self) -> Option<SkillUse> {
        self.used().filter(|_| self.on_client().is_none())
    }

    pub(super) fn living_for_gameplay(&self, unit: Unit) -> Option<UnitIx> {
        self.sim.world.units.find_living(unit).filter(|_| self.on_client().is_none())
    }

    fn skill_row(&self) -> Option<&Skill> {
        Some(&self.sim.rules.tables.diablo[self.used()?.skill])
    }

    fn state_name(&self, recipient: Recipient) -> Option<String> {
        Some(
            self.sim.rules.tables.diablo[self.sim.skill_state(self.used()?, recipient)?]
                .name
                .clone(),
        )
    }

    fn maker(&self, extras: RawExtras) -> Maker {
        let (origin, cast) =
            (self.request.origin, self.used().filter(|_| self.request.turn.is_none()));
        let level = cast.map_or(origin.level as i32, |used| used.level);
        Maker {
            owner: origin.caster,
            player: origin.player,
            skill: cast.map(|used| used.skill),
            level,
            extras,
        }
    }

    fn read_skill(&self, what: SkillNumber, index: usize) -> Option<i32> {
        let (used, row, tables) = (self.used()?, self.skill_row()?, &self.sim.rules.tables.diablo);
        let calc = |calc| held(self.sim.skill_calc(used, calc));
        Some(match what {
            SkillNumber::Level => used.level,
            SkillNumber::Flags => row.flags.bits() as i32,
            SkillNumber::Function => {
                let of_state = row.aura.state.map_or(0, |state| tables[state].function);
                *[row.start_function, row.do_function, of_state].get(index)?
            }
            SkillNumber::Param => held(*row.params.get(index)?),
            SkillNumber::Calc => calc(row.calcs.get(index)?),
            SkillNumber::ChargeCalc => calc(row.charge_calcs.get(index)?),
            SkillNumber::Missile => (*row.missiles.get(index)?)?.0 as i32,
            SkillNumber::Mana => row.mana.at(used.level).0,
            SkillNumber::StartMana => held(row.mana.to_start),
            SkillNumber::Period => calc(&row.period),
            SkillNumber::AuraRange => calc(&row.aura.range),
            SkillNumber::AuraLength => calc(&row.aura.length),
            SkillNumber::AuraFilter => row.aura.filter as i32,
            SkillNumber::AuraStat => calc(&row.aura.stats.get(index)?.amount),
            SkillNumber::Element => row.damage.element?.code() as i32,
            SkillNumber::ElementLength => {
                let length = Op::Skill(used.skill, SkillValue::Damage(DamageValue::Length));
                held(self.sim.evaluate_use(&self.sim.rules, used, |evaluator| {
                    evaluator.value(length, used.level)
                }))
            }
            SkillNumber::Result => row.damage.result.bits() as i32,
            _ => return None,
        })
    }
}

impl SkillServices for Call<'_> {
    fn skill_number(&mut self, what: u32, index: u32) -> i32 {
        let what = SkillNumber::from_code(what);
        let blank = -i32::from(matches!(what, SkillNumber::Missile | SkillNumber::Element));
        self.read_skill(what, index as usize).unwrap_or(blank)
    }

    fn aura_stat_position(&mut self, name: RStr<'_>) -> ROption<u32> {
        let tables = &self.sim.rules.tables.diablo;
        let mut stats = (0..).zip(self.skill_row().into_iter().flat_map(|row| &row.aura.stats));
        stats
            .find(|(_, bonus)| bonus.stat.is_some_and(|stat| tables[stat] == *name))
            .map(|(at, _)| at)
            .into()
    }

    fn skill_state(&mut self, recipient: u32) -> RString {
        self.state_name(Recipient::from_code(recipient))
            .unwrap_or_default()
            .to_ascii_lowercase()
            .into()
    }

    fn skill_overlay(&mut self, which: u32, on: Unit) {
        if let Some(id) = self.skill_row().and_then(|row| *row.overlays.get(which as usize)?) {
            self.sim.show_overlay(id, on);
        }
    }

    fn call_skill_function(
        &mut self,
        function: Rawcode,
        is_check: bool,
        cast: RSlice<'_, u8>,
    ) -> ROption<RVec<u8>> {
        let moment = FunctionCode::from_key(function).map(|function| function.moment);
        let is_allowed = matches!(moment, Some(Moment::SkillStart | Moment::SkillDo))
            && self.request.turn.is_none();
        let handler = self.sim.packs.function(function).filter(|_| is_allowed);
        let result = handler.map(|handler| {
            let request = Request::new(handler, Hook::Function, self.request.origin);
            let answer =
                self.sim.call_with(request.of_function(function).detailed(is_check.into()), &cast);
            answer.and_then(|answer| answer.state).unwrap_or_default().into_vec().into()
        });
        result.into()
    }

    fn hand_back(&mut self, result: RSlice<'_, u8>) {
        self.answer.state = Some(result.as_slice().into());
    }

    fn launch_with(&mut self, mut launch: RawLaunch, extras: RawExtras) -> bool {
        launch.aim = held_cell(launch.aim);
        match self.request.turn {
            Some(turn) => self.sim.launch_child(turn, &launch, extras),
            None => self.used().is_some() && self.sim.launch_for_skill(self.maker(extras), launch),
        }
    }

    fn fire_with(
        &mut self,
        launch: RawLaunch,
        extras: RawExtras,
        at: RawPlace,
        name: RStr<'_>,
    ) -> bool {
        self.missing.note_action();
        let skill = self.sim.rules.diablo_index.skills.get(&name);
        if skill.is_none() && !name.is_empty() {
            self.sim.warn_of_name(&name, || {
                format!("a pack asks for the skill `{name}`, which the data does not have")
            });
        }
        let usual = self.maker(extras);
        let maker = Maker { skill: skill.or(usual.skill), ..usual };
        self.on_client().is_none()
            && self.sim.fire_row(maker, launch, Some(Place::from(at))).is_ok()
    }

    fn roll_skill(&mut self, only_element: bool) -> RawBlow {
        self.used_for_gameplay()
            .map(|used| self.sim.roll_skill(used, only_element))
            .unwrap_or_default()
            .to_raw()
    }

    fn deal_blow(&mut self, unit: Unit, blow: RawBlow) {
        if let Some(used) = self.used_for_gameplay() {
            self.sim.deal_skill_blow(used, self.cause(), unit, Blow::from_raw(blow));
        }
    }

    fn give_skill_state(&mut self, unit: Unit, gift: RawSkillState) -> bool {
        let given = self.used().zip(self.living_for_gameplay(unit));
        given.is_some_and(|(used, ix)| self.sim.give_skill_state(used, ix, gift))
    }

    fn end_skill_state(&mut self, unit: Unit, recipient: u32) {
        if let Some((ix, name)) =
            self.living_for_gameplay(unit).zip(self.state_name(Recipient::from_code(recipient)))
        {
            self.sim.end_states(ix, |state| state.name == name);
        }
    }

    fn draw_on_state(&mut self, unit: Unit, amount: i32) -> i32 {
        let holder = self.living_for_gameplay(unit).zip(self.state_name(Recipient::Ally));
        holder.map_or(0, |(ix, name)| self.sim.draw_on_state(ix, &name, amount))
    }

    fn shorten_ailments(&mut self, unit: Unit, percent: i32) -> bool {
        self.living_for_gameplay(unit).is_some_and(|ix| self.sim.shorten_ailments(ix, percent))
    }

    fn has_clear_line(&mut self, from: Cell, to: Cell) -> bool {
        self.sim.has_clear_line(held_cell(from), held_cell(to))
    }

    fn search_passing(&mut self, centre: Cell, radius: i32, filter: u32) -> u32 {
        let found = self.sim.units_passing(
            self.viewpoint(),
            centre,
            radius,
            AuraFilter::from_bits_retain(filter),
        );
        self.sim.calls.found.clear();
        self.sim.calls.found.extend(found.iter().map(|&unit| (0.0, unit)));
        found.len() as u32
    }

    fn passes(&mut self, unit: Unit, filter: u32) -> bool {
        self.slot(unit).is_some_and(|ix| {
            self.sim.passes(self.viewpoint(), ix, AuraFilter::from_bits_retain(filter))
        })
    }

    fn state_stat(&mut self, unit: Unit, state: RStr<'_>, name: RStr<'_>) -> i32 {
        let states = self.slot(unit).map_or(&[][..], |ix| self.sim.world.states(ix));
        let bonuses = states
            .iter()
            .filter(|own| own.name.eq_ignore_ascii_case(&state))
            .flat_map(|own| &own.bonuses);
        held(
            bonuses
                .filter(|bonus| bonus.0 == *name)
                .fold(0, |sum, bonus| bonus.1.saturating_add(sum)),
        )
    }

    fn strike_area_without(&mut self, radius: i32, blow: RawBlow, left_out: ResultFlags) {
        if let Some(turn) = self.on_server() {
            self.sim.deal_area(turn.shot, radius, Blow::from_raw(blow), left_out);
        }
    }

    fn touch(&mut self, unit: Unit) {
        if let Some(turn) = self.on_server().filter(|_| self.living_for_gameplay(unit).is_some()) {
            let (rules, row) = (self.sim.rules.clone(), self.sim.shot(turn.shot).row);
            self.sim.hit_unit(turn.shot, &rules.tables.diablo[row], unit);
        }
    }

    fn set_next_hit_delay(&mut self, unit: Unit, frames: i32) {
        if let Some(ix) = self.living_for_gameplay(unit) {
            self.sim.set_next_hit_delay(ix, frames);
        }
    }
}
