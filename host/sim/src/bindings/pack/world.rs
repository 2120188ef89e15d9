//! Players, the ground and the time of day.

use ability_api::host::{PlayerNumber, ROption, RString, Terrain, WorldServices};
use ability_api::{Player, Point, Rawcode, Relation, Targets, TypeNumber, TypeText};
use hotcast_model::{Medium, UnitType};

use super::checked;
use crate::mechanics::land::Brush;
use crate::packs::Call;
use crate::world::{finite, to_vec};

impl WorldServices for Call<'_> {
    fn search_owned(&mut self, player: Player) -> u32 {
        let (units, found) = (&self.sim.world.units, &mut self.sim.calls.found);
        let is_owned = |&ix: &_| {
            units.is_alive(ix)
                && units.bodies[ix].owner == player
                && !units.stats[ix].is_destructable
        };
        found.clear();
        found.extend(units.indices().filter(is_owned).map(|ix| (0.0, ix)));
        found.len() as u32
    }

    fn player_number(&mut self, player: Player, what: u32) -> u32 {
        let (player, side) = (checked(player), &self.sim.world.players[checked(player)]);
        match PlayerNumber::from_code(what) {
            PlayerNumber::Lumber => side.lumber.unsigned_abs(),
            PlayerNumber::FoodUsed => self.sim.player_report(player).food,
            PlayerNumber::FoodCap => self.sim.player_report(player).food_cap,
            _ => side.gold.unsigned_abs(),
        }
    }

    fn set_player_number(&mut self, player: Player, what: u32, value: u32) {
        let (side, amount) =
            (&mut self.sim.world.players[checked(player)], value.try_into().unwrap_or(i32::MAX));
        match PlayerNumber::from_code(what) {
            PlayerNumber::Gold => side.set_resources(amount, side.lumber),
            PlayerNumber::Lumber => side.set_resources(side.gold, amount),
            PlayerNumber::GivesBounty => side.gives_bounty = Some(value != 0),
            _ => {}
        }
    }

    fn set_relation(&mut self, from: Player, to: Player, relation: u32) {
        self.sim.set_relation(checked(from), checked(to), Relation::from_code(relation));
    }

    fn share_vision(&mut self, from: Player, to: Player, is_shared: bool) {
        self.sim.world.players.share_vision(checked(from), checked(to), is_shared);
    }

    fn set_available(&mut self, player: Player, alias: Rawcode, is_available: bool) {
        self.sim.world.players[checked(player)].set_available(alias, is_available);
    }

    fn hour(&mut self) -> f32 {
        self.sim.rules.hour(&self.sim.world)
    }

    fn set_hour(&mut self, hour: f32) {
        self.sim.world.set_hour(hour, self.sim.world.pace_of_day());
    }

    fn set_day_pace(&mut self, pace: f32) {
        self.sim.world.set_hour(self.sim.rules.clock_hour(&self.sim.world), pace);
    }

    fn hold_hour(&mut self, hour: f32) {
        if let Some(owner) = self.called("hold_hour").filter(|_| hour.is_finite()) {
            self.sim.world.hold_hour(owner, hour);
        }
    }

    fn terrain(&mut self, at: Point, what: u32) -> f32 {
        let world = &self.sim.world;
        let Some(at) = finite(at).filter(|&at| world.clamp(at) == at) else { return 0.0 };
        match Terrain::from_code(what) {
            Terrain::CliffLevel => world.cliff_level(at).into(),
            Terrain::DeepWater => self.sim.is_deep_water(at).into(),
            Terrain::Height => world.ground_height(at),
            _ => self.sim.space.ground(world, Medium::Land).fits(at, 0.0).into(),
        }
    }

    fn search_bodies(&mut self, centre: Point, radius: f32, mask: Targets) -> u32 {
        self.missing.note_zero(radius == 0.0);
        let mut found = std::mem::take(&mut self.sim.calls.found);
        self.sim.search_bodies(to_vec(centre), radius, mask, self.viewpoint(), &mut found);
        self.sim.calls.found = found;
        self.sim.calls.found.len() as u32
    }

    fn type_number(&mut self, unit_type: Rawcode, what: u32) -> ROption<f32> {
        let number = self.sim.rules.tables.units.get(UnitType(unit_type)).and_then(|row| {
            Some(match TypeNumber::from_code(what) {
                TypeNumber::Level => row.level as f32,
                TypeNumber::GoldCost => row.gold_cost as f32,
                TypeNumber::LumberCost => row.lumber_cost as f32,
                TypeNumber::FoodUsed => row.food_used as f32,
                TypeNumber::CargoSize => row.cargo_size as f32,
                TypeNumber::FlyingHeight => row.fly_height,
                TypeNumber::Life => row.life,
                _ => return None,
            })
        });
        number.into()
    }

    fn type_text(&mut self, unit_type: Rawcode, what: u32) -> RString {
        let row = self.sim.rules.tables.units.get(UnitType(unit_type));
        match (row, TypeText::from_code(what)) {
            (Some(row), TypeText::Race) => row.race.as_str().into(),
            (Some(row), TypeText::BuffType) => row.buff_type.as_str().into(),
            _ => RString::new(),
        }
    }

    fn set_blight(&mut self, centre: Point, radius: f32, is_blighted: bool) {
        if let Some(centre) = finite(centre) {
            self.sim.set_blight(Brush::Circle(centre, radius), is_blighted);
        }
    }
}
