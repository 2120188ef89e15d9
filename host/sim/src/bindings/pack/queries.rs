//! Looking at the world.

use ability_api::host::{Measure, QueryServices, ROption, RSliceMut, RStr};
use ability_api::{Conditions, Millis, Player, Point, Rawcode, Stat, Targets, Traits, Unit};
use hotcast_model::UnitType;

use super::checked;
use crate::packs::Call;
use crate::world::{Origin, to_point, to_vec};

impl QueryServices for Call<'_> {
    fn now(&mut self) -> Millis {
        self.sim.world.now
    }

    fn step(&mut self) -> Millis {
        self.sim.world.step
    }

    fn relation(&mut self, from: Player, to: Player) -> u32 {
        self.sim.world.players.relation(checked(from), checked(to)).code()
    }

    fn owner(&mut self, unit: Unit) -> ROption<Player> {
        self.slot(unit).map(|ix| self.sim.world.units.bodies[ix].owner).into()
    }

    fn position(&mut self, unit: Unit) -> ROption<Point> {
        self.slot(unit).map(|ix| to_point(self.sim.world.units.bodies[ix].at)).into()
    }

    fn traits(&mut self, unit: Unit) -> Traits {
        self.slot(unit).map(|ix| self.sim.present_traits(ix)).unwrap_or_default()
    }

    fn conditions(&mut self, unit: Unit) -> Conditions {
        self.slot(unit).map(|ix| self.sim.world.units.stats[ix].conditions).unwrap_or_default()
    }

    fn measure(&mut self, unit: Unit, measure: u32) -> ROption<f32> {
        let units = &self.sim.world.units;
        let measured = self.slot(unit).and_then(|ix| {
            Some(match Measure::from_code(measure) {
                Measure::Stock => units.states[ix].stock? as f32,
                Measure::Mana => units.vitals[ix].mana,
                Measure::Facing => to_point(units.bodies[ix].facing).angle(),
                Measure::Level => self.sim.level(ix) as f32,
                Measure::Experience => units.states[ix].experience as f32,
                Measure::Radius => units.stats[ix].radius + units.stats[ix].footprint.max_element(),
                Measure::TakesHeroDuration => self.sim.takes_hero_duration(ix).into(),
                Measure::IsChannelling => units.orders[ix].order.channel().is_some().into(),
                Measure::Defense => self.sim.rules.row(&self.sim.world, ix).defense.code() as f32,
                Measure::SkillPoints => self.sim.skill_points(ix) as f32,
                Measure::Height => self.sim.height(ix),
                Measure::Activity => self.sim.activity(ix).code() as f32,
                _ => units.vitals[ix].life,
            })
        });
        measured.into()
    }

    fn stat(&mut self, unit: Unit, stat: u32) -> ROption<f32> {
        self.slot(unit).and_then(|ix| self.sim.stat(ix, Stat::from_code(stat))).into()
    }

    fn has_buff(&mut self, unit: Unit, buff: Rawcode) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.has_buff(ix, buff))
    }

    fn stacks_on(&mut self, name: RStr<'_>, unit: Unit) -> u32 {
        let kind = self.sim.packs.kind_named(self.request.handler.pack, &name);
        self.slot(unit).zip(kind).map_or(0, |(ix, kind)| self.sim.world.stacks_of(ix, kind))
    }

    fn unit_type(&mut self, unit: Unit) -> ROption<Rawcode> {
        let unit_type = self.slot(unit).map(|ix| self.sim.world.units.states[ix].unit_type);
        unit_type
            .filter(|&unit_type| unit_type != UnitType::DUMMY)
            .map(|unit_type| unit_type.0)
            .into()
    }

    fn can_see(&mut self, unit: Unit) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.can_see(self.request.origin.player, ix, None))
    }

    fn is_night(&mut self) -> bool {
        self.sim.rules.is_night(&self.sim.world)
    }

    fn is_on(&mut self) -> bool {
        let Origin { caster, alias, .. } = self.request.origin;
        self.slot(caster)
            .and_then(|ix| self.sim.world.units.states[ix].learned(alias))
            .is_some_and(|learned| learned.on)
    }

    fn search_summons(&mut self) -> u32 {
        let (units, Origin { caster, code, .. }) = (&self.sim.world.units, self.request.origin);
        let summons = units.find(caster).into_iter().flat_map(|ix| &units.states[ix].summons);
        let living = summons
            .filter(|summon| summon.1 == code)
            .filter_map(|summon| units.find_living(summon.0));
        let found = &mut self.sim.calls.found;
        found.clear();
        found.extend(living.map(|ix| (0.0, ix)));
        found.len() as u32
    }

    fn matches(&mut self, unit: Unit, mask: Targets) -> bool {
        self.slot(unit).is_some_and(|ix| self.sim.world.accepts(mask, self.viewpoint(), ix))
    }

    fn search(&mut self, centre: Point, radius: f32, mask: Targets) -> u32 {
        self.missing.note_zero(radius == 0.0);
        let mut found = std::mem::take(&mut self.sim.calls.found);
        self.sim.search(to_vec(centre), radius, mask, self.viewpoint(), &mut found);
        self.sim.calls.found = found;
        self.sim.calls.found.len() as u32
    }

    fn found(&mut self, mut units: RSliceMut<'_, Unit>) {
        for (unit, &(_, ix)) in units.iter_mut().zip(&self.sim.calls.found) {
            *unit = self.sim.world.units.handle(ix);
        }
    }
}
