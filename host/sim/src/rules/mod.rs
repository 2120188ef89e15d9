//! The tables, with the gameplay constants that the tick needs looked up once.

mod coasting;
mod diablo_index;
mod edited;

use std::rc::Rc;

use ability_api::{AttackType, DefenseType, Millis, Rawcode, Unit};
use hotcast_model::diablo::SkillId;
use hotcast_model::{
    AbilityLevel, AbilityRow, Ballistics, ItemRow, OrderNames, Scenario, Settings, Table, Tables,
    UnitRow, UnitType,
};

use crate::error::SetupError;
use crate::world::{ItemId, Origin, UnitIx, World};

pub(crate) use coasting::CoastRule;
pub(crate) use diablo_index::DiabloIndex;

/// It is cheap to clone, since a script's edit changes it while calls in progress hold it.
#[derive(Clone)]
pub(crate) struct Rules {
    pub(crate) tables: Rc<Tables>,
    pub(crate) edited: edited::EditedRows,
    pub(crate) diablo_index: Rc<DiabloIndex>,
    /// By attack type, then defence type.
    type_factors: [[f32; 8]; 7],
    ethereal_factors: [f32; 7],
    armor_factor: f32,
    /// The slowest and fastest that additions can make a unit, and a structure.
    pub(crate) speed_limits: [(f32, f32); 2],
    /// The cosine of the angle within which a unit faces its target.
    pub(crate) facing_tolerance: f32,
    pub(crate) cast_range_buffer: f32,
    pub(crate) follow_range: f32,
    pub(crate) call_for_help: f32,
    pub(crate) guard: Guard,
    pub(crate) item_ranges: ItemRanges,
    day: Day,
}

/// How far creeps chase.
#[derive(Clone)]
pub(crate) struct Guard {
    pub(crate) distance: f32,
    pub(crate) max_distance: f32,
    pub(crate) patience: Millis,
}

/// How near a unit must be to deal with an item.
#[derive(Clone)]
pub(crate) struct ItemRanges {
    pub(crate) pick_up: f32,
    pub(crate) drop: f32,
    pub(crate) give: f32,
}

#[derive(Clone)]
struct Day {
    seconds: f32,
    hours: f32,
    dawn: f32,
    dusk: f32,
}

impl Rules {
    pub(crate) fn new(tables: Tables) -> Self {
        let settings = &tables.settings;
        let number = |name| settings.number(name).unwrap_or(0.0);
        let attack_types = ["Normal", "Pierce", "Siege", "Magic", "Chaos", "Spells", "Hero"];
        Self {
            edited: Default::default(),
            diablo_index: Rc::new(DiabloIndex::new(&tables)),
            type_factors: attack_types.map(|name| factors(settings, &format!("DamageBonus{name}"))),
            ethereal_factors: factors(settings, "EtherealDamageBonus"),
            armor_factor: number("DefenseArmor").clamp(0.0, 1.0),
            speed_limits: [
                (number("MinUnitSpeed"), number("MaxUnitSpeed")),
                (number("MinBldgSpeed"), number("MaxBldgSpeed")),
            ],
            facing_tolerance: libm::cosf(number("AttackHalfAngle").clamp(0.01, 3.0)),
            cast_range_buffer: number("SpellCastRangeBuffer"),
            follow_range: number("FollowRange"),
            call_for_help: number("CallForHelp"),
            guard: Guard {
                distance: number("GuardDistance"),
                max_distance: number("MaxGuardDistance"),
                patience: Millis::from_seconds(number("GuardReturnTime")),
            },
            item_ranges: ItemRanges {
                pick_up: number("PickupItemRange").max(0.0),
                drop: number("DropItemRange").max(0.0),
                give: number("GiveItemRange").max(0.0),
            },
            day: Day {
                seconds: number("DayLength").max(1.0),
                hours: number("DayHours").max(1.0),
                dawn: number("Dawn"),
                dusk: number("Dusk"),
            },
            tables: Rc::new(tables),
        }
    }

    /// A constant that is needed too seldom to keep.
    pub(crate) fn number(&self, name: &str) -> f32 {
        self.tables.settings.number(name).unwrap_or(0.0)
    }

    pub(crate) fn type_factor(&self, attack: AttackType, defense: DefenseType) -> f32 {
        self.type_factors[attack.code() as usize][defense.code() as usize]
    }

    pub(crate) fn ethereal_factor(&self, attack: AttackType) -> f32 {
        self.ethereal_factors[attack.code() as usize]
    }

    /// The share of physical damage that gets through this much armour.
    pub(crate) fn armor_factor(&self, armor: f32) -> f32 {
        if armor >= 0.0 {
            1.0 / (1.0 + self.armor_factor * armor)
        } else {
            2.0 - libm::powf(1.0 - self.armor_factor, -armor)
        }
    }

    pub(crate) fn hour(&self, world: &World) -> f32 {
        let is_running =
            |id| world.instances.get(id).is_some_and(|it| !it.ended && !world.is_dormant(it.kind));
        match world.held_hours.iter().rfind(|&&(owner, _)| is_running(owner)) {
            Some((_, hour)) => hour.rem_euclid(self.day.hours),
            None => self.clock_hour(world),
        }
    }

    /// What the hour would be if nothing held it.
    pub(crate) fn clock_hour(&self, world: &World) -> f32 {
        let (since, pace) = world.day_pace.unwrap_or((Millis::ZERO, 1.0));
        let seconds = f64::from((world.now - since).0) / 1000.0 * f64::from(pace);
        let days = seconds / f64::from(self.day.seconds);
        let hours = f64::from(self.day.hours);
        // As in the game, a clock that runs backwards stops at midnight.
        ((f64::from(world.first_hour).rem_euclid(hours) + days * hours).max(0.0) % hours) as f32
    }

    pub(crate) fn is_night(&self, world: &World) -> bool {
        !(self.day.dawn..self.day.dusk).contains(&self.hour(world))
    }

    /// How dark it is, from 0 to 1. Dusk and dawn each take an hour.
    pub(crate) fn darkness(&self, world: &World) -> f32 {
        let hour = self.hour(world);
        (0.5 + (self.day.dawn - hour).max(hour - self.day.dusk)).clamp(0.0, 1.0)
    }

    pub(crate) fn types(&self, destructables: bool) -> &Table<UnitType, UnitRow> {
        if destructables { &self.tables.destructables } else { &self.tables.units }
    }

    #[inline]
    pub(crate) fn row(&self, world: &World, ix: UnitIx) -> &UnitRow {
        let (units, stats) = (&world.units, &world.units.stats[ix]);
        if stats.has_edited_row
            && let Some(row) = self.edited.unit(units.handle(ix), units.states[ix].unit_type)
        {
            return row;
        }
        &self.types(stats.is_destructable).rows()[stats.row as usize]
    }

    /// An alias's row, as a unit has it.
    #[inline]
    pub(crate) fn ability(&self, unit: Unit, alias: Rawcode) -> Option<&AbilityRow> {
        self.edited.ability(unit, alias).or_else(|| self.tables.abilities.get(alias))
    }

    pub(crate) fn level(&self, origin: Origin) -> Option<&AbilityLevel> {
        Some(self.ability(origin.caster, origin.alias)?.level(origin.level))
    }

    /// The row of `Skills.txt` that an alias stands for.
    #[inline]
    pub(crate) fn skill_of(&self, alias: Rawcode) -> Option<SkillId> {
        self.tables.abilities.get(alias)?.skill
    }

    pub(crate) fn is_curse(&self, state: &str) -> bool {
        self.diablo_index.states.get(state).is_some_and(|id| self.tables.diablo[id].is_curse)
    }

    pub(crate) fn code_of(&self, alias: Rawcode) -> Option<Rawcode> {
        Some(self.tables.abilities.get(alias)?.code)
    }

    /// How an alias's missiles fly: as its row says, or else its base code's.
    pub(crate) fn flight(&self, unit: Unit, alias: Rawcode) -> Ballistics {
        let Some(row) = self.ability(unit, alias) else { return Ballistics::default() };
        let base =
            self.tables.abilities.get(row.code).filter(|_| row.missile == Ballistics::default());
        base.unwrap_or(row).missile
    }

    /// An alias's order names, or its base code's if it has none.
    pub(crate) fn order_names(&self, alias: Rawcode) -> Option<&OrderNames> {
        let row = self.tables.abilities.get(alias)?;
        let base =
            self.tables.abilities.get(row.code).filter(|_| row.orders == OrderNames::default());
        Some(&base.unwrap_or(row).orders)
    }

    /// The first of some of an alias's order names, or else its id.
    pub(crate) fn order_name(
        &self,
        alias: Rawcode,
        some: fn(&OrderNames) -> &Vec<String>,
    ) -> String {
        let name = self.order_names(alias).and_then(|names| some(names).first());
        name.map_or_else(|| alias.to_string(), Clone::clone)
    }

    pub(crate) fn check_placements(&self, scenario: &Scenario) -> Result<(), SetupError> {
        let units = scenario.units.iter().map(|placement| (placement.unit_type, false));
        let destructables =
            scenario.destructables.iter().map(|placement| (placement.unit_type, true));
        units
            .chain(destructables)
            .try_for_each(|(id, destructable)| self.check_type(id, destructable))?;
        let carried = scenario.units.iter().flat_map(|placement| placement.items.iter().copied());
        carried
            .chain(scenario.items.iter().map(|item| item.item_type))
            .try_for_each(|id| self.check_item(id))
    }

    /// Checks that every unit and item in the world has its row here.
    pub(crate) fn check_world(&self, world: &World) -> Result<(), SetupError> {
        let mut states = world.units.present().map(|ix| &world.units.states[ix]);
        states.try_for_each(|state| {
            state.own_type.map_or(Ok(()), |own| self.check_type(own, state.is_destructable))?;
            self.check_type(state.unit_type, state.is_destructable)
        })?;
        world.items.iter().try_for_each(|(_, item)| self.check_item(item.item_type))
    }

    fn check_item(&self, id: Rawcode) -> Result<(), SetupError> {
        self.tables.items.position(id).map(drop).ok_or(SetupError::MissingItem(id))
    }

    pub(crate) fn item(&self, world: &World, id: ItemId) -> &ItemRow {
        let row = self.edited.item(id).or_else(|| self.tables.items.get(world.items[id].item_type));
        row.expect("rows are checked before they are used")
    }

    fn check_type(&self, id: UnitType, destructable: bool) -> Result<(), SetupError> {
        self.types(destructable).position(id).map(drop).ok_or(SetupError::MissingType(id))
    }
}

/// A list of factors, in which a missing entry is 1.
fn factors<const N: usize>(settings: &Settings, name: &str) -> [f32; N] {
    let list = settings.list(name);
    std::array::from_fn(|index| list.get(index).map_or(1.0, |factor| factor.max(0.0)))
}
