//! Diablo II's missiles. A client function is refused whatever would reach gameplay.

use ability_api::diablo::{AuraFilter, Blow, Cell, Ground, MissileFlags, Moment, ResultFlags};
use ability_api::host::{
    FunctionCode, ROption, RSlice, RStr, RString, RawBlow, RawExtras, RawLaunch, RawPlace,
    RawSkillState, ShotCell, ShotNumber, ShotServices, SkillServices,
};
use ability_api::{Rawcode, Unit};
use hotcast_model::EventKind;
use hotcast_model::diablo::{Behaviour, Missile, OverlayId};

use super::shot_numbers::held;
use crate::packs::Call;
use crate::presentation::stage::Shake;
use crate::systems::diablo::BlowKind;
use crate::world::diablo::{
    Character, Details, FRAME, FunctionCall, Shot, ShotIx, Side, centre_of,
};

impl Call<'_> {
    fn own_shot(&self) -> Option<&Shot> {
        Some(self.sim.shot(self.request.turn?.shot))
    }

    /// The called shot, if this function may change its flight.
    pub(super) fn steerable(&mut self) -> Option<(&mut Shot, &mut Details)> {
        let turn = self
            .request
            .turn
            .filter(|turn| turn.showing.is_none() || turn.shot.side == Side::Phantom)?;
        Some(self.sim.whole_mut(turn.shot))
    }

    pub(super) fn on_server(&self) -> Option<FunctionCall> {
        self.request.turn.filter(|turn| turn.showing.is_none())
    }

    pub(super) fn on_client(&self) -> Option<ShotIx> {
        self.request.turn.filter(|turn| turn.showing.is_some()).map(|turn| turn.shot)
    }

    fn missile(&self, row: Option<u32>) -> Option<&Missile> {
        let row = row.or_else(|| Some(self.own_shot()?.row.0))?;
        self.sim.rules.tables.diablo.missiles.get(row as usize)
    }

    fn character(&self, unit: Unit) -> Option<&Character> {
        self.sim.world.units.states[self.slot(unit)?].character.as_deref()
    }

    fn behaviour(&self, row: Option<u32>, moment: u32) -> Option<&Behaviour> {
        self.missile(row)?.behaviours.get(moment as usize)
    }
}

pub(super) fn held_cell(cell: Cell) -> Cell {
    Cell::new(held(cell.x), held(cell.y))
}

impl ShotServices for Call<'_> {
    fn row_named(&mut self, name: RStr<'_>) -> ROption<u32> {
        let row = self.sim.rules.diablo_index.missile_in_any_edition(&name);
        if row.is_none() {
            self.sim.warn_of_name(&name, || {
                format!("a pack asks for the missile `{name}`, which the data does not have")
            });
        }
        row.map(|row| row.0).into()
    }

    fn row_flags(&mut self, row: u32) -> MissileFlags {
        self.missile(Some(row)).map(|row| row.flags).unwrap_or_default()
    }

    fn fire(&mut self, launch: RawLaunch, at: RawPlace, name: RStr<'_>) -> bool {
        self.fire_with(launch, RawExtras::default(), at, name)
    }

    fn row_param(&mut self, row: ROption<u32>, moment: u32, index: u32) -> i32 {
        let behaviour = self.behaviour(row.into(), moment);
        behaviour
            .and_then(|behaviour| behaviour.params.get(index as usize))
            .map_or(0, |&param| held(param))
    }

    fn row_child(&mut self, row: u32, moment: u32, index: u32) -> ROption<u32> {
        let child = self
            .behaviour(Some(row), moment)
            .and_then(|behaviour| *behaviour.children.get(index as usize)?);
        child.map(|child| child.0).into()
    }

    fn conclude(&mut self, code: u32) {
        self.answer.conclusion = code;
    }

    fn shot_number(&mut self, what: u32, index: u32) -> i32 {
        self.read_number(ShotNumber::from_code(what), index).unwrap_or(0)
    }

    fn set_shot_number(&mut self, what: u32, index: u32, value: i32) {
        self.write_number(ShotNumber::from_code(what), index, value);
    }

    fn shot_cell(&mut self, what: u32) -> Cell {
        let Some(FunctionCall { shot: ix, .. }) = self.request.turn else { return Cell::ZERO };
        let route = &self.sim.details(ix).route;
        match ShotCell::from_code(what) {
            ShotCell::Origin => route.origin,
            ShotCell::Aim => route.aim,
            ShotCell::Goal => route.goal,
            _ => self.sim.shot(ix).motion.cell(),
        }
    }

    fn shot_target(&mut self) -> Unit {
        self.request.turn.map(|turn| self.sim.details(turn.shot).target).unwrap_or_default()
    }

    fn lock_on(&mut self, target: Unit) {
        if let Some((_, details)) = self.steerable() {
            details.target = target;
        }
    }

    fn steer(&mut self, aim: Cell) {
        if let Some((shot, details)) = self.steerable() {
            shot.motion.steer(&mut details.route, held_cell(aim));
        }
    }

    fn jump(&mut self, to: Cell) {
        if let Some((shot, _)) = self.steerable() {
            shot.motion.jump(held_cell(to));
        }
    }

    fn shot_random(&mut self, bound: i32) -> i32 {
        self.request.turn.map_or(0, |turn| self.sim.dice_of(turn).below(bound))
    }

    fn launch_child(&mut self, launch: RawLaunch) -> bool {
        self.launch_with(launch, RawExtras::default())
    }

    fn ground(&mut self, cell: Cell) -> Ground {
        self.sim.ground_at(cell)
    }

    fn is_marked(&mut self, cell: Cell) -> bool {
        self.on_server().is_some() && self.sim.is_marked(cell)
    }

    fn search_foes(&mut self, centre: Cell, radius: i32) -> u32 {
        self.search_passing(centre, radius, AuraFilter::FOES.bits())
    }

    fn unit_stat(&mut self, unit: Unit, name: RStr<'_>) -> i32 {
        self.character(unit).map_or(0, |character| held(character.total(&name)))
    }

    fn unit_size(&mut self, unit: Unit) -> u32 {
        self.slot(unit).map_or(0, |ix| self.sim.world.size_of(ix).code())
    }

    fn has_state(&mut self, unit: Unit, name: RStr<'_>) -> bool {
        self.character(unit).is_some_and(|character| character.has_state(&name))
    }

    fn give_state(&mut self, unit: Unit, recipient: u32, frames: i32) -> bool {
        self.give_skill_state(
            unit,
            RawSkillState {
                recipient,
                frames: ROption::RSome(frames),
                stats: u32::MAX,
                has_passives: false,
            },
        )
    }

    fn scare(&mut self, unit: Unit, from: Cell, distance: i32, frames: i32) {
        if let Some(ix) = self.living_for_gameplay(unit) {
            self.sim.scare(ix, from, distance, frames);
        }
    }

    fn roll(&mut self, only_own: bool) -> RawBlow {
        let blow = self.on_server().map(|turn| self.sim.roll_blow(turn.shot, only_own));
        blow.unwrap_or_default().to_raw()
    }

    fn blow(&mut self) -> RawBlow {
        self.sim.frames.blow.to_raw()
    }

    fn alter_blow(&mut self, blow: RawBlow) {
        self.sim.frames.blow = Blow::from_raw(blow);
    }

    fn strike(&mut self, unit: Unit, blow: RawBlow) {
        if let Some(turn) = self.on_server() {
            self.sim.deal_blow(turn.shot, unit, Blow::from_raw(blow), BlowKind::Direct);
        }
    }

    fn strike_area(&mut self, radius: i32, blow: RawBlow) {
        self.strike_area_without(radius, blow, ResultFlags::empty());
    }

    fn skill_summon(&mut self) -> RString {
        let skill = self.request.turn.and_then(|turn| self.sim.skill_of(turn));
        skill
            .and_then(|skill| self.sim.rules.tables.diablo[skill].summon.monster.as_deref())
            .unwrap_or_default()
            .into()
    }

    fn signal(&mut self, name: RStr<'_>, detail: RStr<'_>, at: Cell) {
        if let Some(tag) = self.on_server().map(|turn| self.sim.details(turn.shot).name) {
            self.sim.record(|world| EventKind::Signal {
                missile: world.volley.name(tag).into(),
                name: name.into(),
                detail: detail.into(),
                at: centre_of(at).into(),
            });
        }
    }

    fn link(&mut self, function: Rawcode, target: Unit, argument: RSlice<'_, u8>) {
        let moment = FunctionCode::from_key(function).map(|function| function.moment);
        if let Some(turn) =
            self.on_server().filter(|_| matches!(moment, Some(Moment::Skill | Moment::Spawn)))
        {
            self.sim.call_keyed(turn, function, Some(target), &argument);
        }
    }

    fn overlay(&mut self, name: RStr<'_>, on: Unit) {
        let overlays = &self.sim.rules.tables.diablo.overlays;
        let id = match name.as_str() {
            "" => self.missile(None).and_then(|row| row.overlay),
            name => (0..)
                .zip(overlays)
                .find(|(_, row)| row.name.eq_ignore_ascii_case(name))
                .map(|(id, _)| OverlayId(id)),
        };
        if let Some(id) = id {
            self.sim.show_overlay(id, on);
        }
    }

    fn shot_sound(&mut self, name: RStr<'_>) {
        let programmed = self.missile(None).and_then(|row| row.sounds.programmed.clone());
        let name = Some(name.as_str()).filter(|name| !name.is_empty()).or(programmed.as_deref());
        if let Some((ix, name)) = self.on_client().zip(name) {
            self.sim.play_at_shot(ix, name);
        }
    }

    fn shake(&mut self, pixels: i32, frames: i32) {
        self.sim.stage.scenery.shake =
            Shake { pixels: pixels.max(0), until: self.sim.world.now + FRAME * frames as f32 };
    }

    fn conceal(&mut self, unit: Unit) {
        if self.slot(unit).is_some() {
            self.sim.stage.scenery.concealed.insert(unit);
        }
    }
}
