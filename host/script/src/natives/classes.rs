//! What units count as: their `unittype`s and their races.

use ability_api::{Conditions, Rawcode, Targets, Traits, rawcode};
use hotcast_model::{Delivery, UnitRow};
use hotcast_sim::script::UnitView;

use crate::machine::Machine;
use crate::value::Handle;

/// The longest reach of a melee weapon.
const MELEE_RANGE: f32 = 128.0;
/// In the order of the game's `RACE_` constants, from 1. Any other race is the last.
const RACES: [&str; 7] = ["human", "orc", "undead", "nightelf", "demon", "", "other"];

// The buffs that put a unit in a class.
const PLAGUES: &[Rawcode] = &[rawcode!("Bapl")];
const POISONS: &[Rawcode] =
    &[rawcode!("Bpoi"), rawcode!("Bpsd"), rawcode!("Bspo"), rawcode!("Bssd"), rawcode!("BEsh")];
const POLYMORPHS: &[Rawcode] = &[rawcode!("Bply"), rawcode!("BOhx")];
const SLEEPS: &[Rawcode] = &[rawcode!("BUsl"), rawcode!("BUst"), rawcode!("BUsp")];

natives! { cx;
    IsUnitType(unit: unit, class: unittype) -> boolean = cx.is_of_class(cx.actor(unit)?, class);
    IsUnitIdType(id: integer, class: unittype) -> boolean = cx.unit_row(id).map(|row| row_is_of_class(row, row.traits, class))?;
    IsHeroUnitId(id: integer) -> boolean = cx.unit_row(id)?.hero.is_some();
    IsUnitIllusion(unit: unit) -> boolean = cx.actor(unit)?.traits().contains(Traits::ILLUSION);
    UnitAddType(unit: unit, class: unittype) -> boolean = cx.classify(unit, trait_of(class)?, true)?;
    UnitRemoveType(unit: unit, class: unittype) -> boolean = cx.classify(unit, trait_of(class)?, false)?;
    GetUnitRace(unit: unit) -> race = race_of(cx.actor(unit)?.row());
    IsUnitRace(unit: unit, race: race) -> boolean = race_of(cx.actor(unit)?.row()) == race;
}

fn race_of(row: &UnitRow) -> Handle {
    let place = RACES.iter().position(|race| !race.is_empty() && *race == row.race);
    Handle(place.unwrap_or(RACES.len() - 1) as i32 + 1)
}

/// The numbers here and below are those of the game's `UNIT_TYPE_` constants.
fn trait_of(Handle(class): Handle) -> Option<Traits> {
    Some(match class {
        0 => Traits::HERO,
        2 => Traits::STRUCTURE,
        3 => Traits::AIR,
        10 => Traits::SUMMONED,
        14 => Traits::UNDEAD,
        15 => Traits::MECHANICAL,
        16 => Traits::WORKER,
        17 => Traits::SAPPER,
        18 => Traits::TOWN_HALL,
        19 => Traits::ANCIENT,
        20 => Traits::TAUREN,
        _ => return None,
    })
}

fn row_is_of_class(row: &UnitRow, traits: Traits, class: Handle) -> bool {
    let mut weapons = row.weapons.iter();
    match class.0 {
        0 => traits.contains(Traits::HERO) && !traits.contains(Traits::ILLUSION),
        4 => !traits.contains(Traits::AIR),
        5 => weapons.any(|weapon| weapon.targets.contains(Targets::AIR)),
        6 => weapons.any(|weapon| weapon.targets.contains(Targets::GROUND)),
        7 | 8 => weapons.any(|weapon| {
            (weapon.range <= MELEE_RANGE && matches!(weapon.delivery, Delivery::Instant))
                == (class.0 == 7)
        }),
        _ => trait_of(class).is_some_and(|wanted| traits.contains(wanted)),
    }
}

impl Machine<'_, '_> {
    fn is_of_class(&self, actor: UnitView<'_>, class: Handle) -> bool {
        let shows = |codes: &[Rawcode]| {
            let code_of = |id| self.world.tables().buffs.get(id).map_or(id, |row| row.code);
            actor
                .buffs()
                .filter_map(|buff| buff.id)
                .any(|id| codes.contains(&id) || codes.contains(&code_of(id)))
        };
        let is = |condition| actor.conditions().contains(condition);
        match class.0 {
            1 => !actor.is_alive(),
            11 => is(Conditions::STUNNED),
            12 => shows(PLAGUES),
            13 => is(Conditions::ROOTED),
            21 => shows(POISONS),
            22 => shows(POLYMORPHS),
            23 => shows(SLEEPS),
            24 => is(Conditions::RESISTANT),
            25 => is(Conditions::ETHEREAL),
            26 => is(Conditions::MAGIC_IMMUNE),
            _ => row_is_of_class(actor.row(), actor.traits(), class),
        }
    }

    fn classify(&mut self, unit: Handle, traits: Traits, has: bool) -> Option<bool> {
        self.act_on(unit, |world, it| world.set_traits(it, traits, has))
    }
}
