use ability_api::prelude::*;

/// Puts down a structure that builds itself over `Dur`. Meanwhile it does nothing, and its life grows from a tenth to
/// full. `UnitID` lists a type for humans, orcs, the undead and night elves. A player's race is that of its town hall, or
/// else of the user. It is refused where the structure does not fit.
pub(crate) struct TinyBuilding;

/// In the order of `UnitID`.
const RACES: [&str; 4] = ["human", "orc", "undead", "nightelf"];
/// The share of its life that a structure has as building begins.
const FOUNDATION: f32 = 0.1;
const GROWTH_PERIOD: Millis = Millis(100);

impl Ability for TinyBuilding {
    const CODE: Rawcode = rawcode!("AIbl");
    const USES: &[Export] = &[Export::status::<Rising>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn validate(cx: &Context, at: Point) -> Result<(), Refusal> {
        match building_type(cx) {
            Some(kind) if cx.has_room_for(kind, at) => Ok(()),
            _ => Err(Refusal::new("there is no room to build there")),
        }
    }

    fn cast(cx: &mut Context, at: Point) {
        let Some(building) = building_type(cx).and_then(|kind| cx.create(kind, at)) else { return };
        clear_site(cx, building, at);
        if cx.get(Field::DURATION) > Millis::ZERO {
            cx.apply_with(building, Rising::default(), Terms::default().lasting(Field::DURATION));
        }
        cx.show(Slot::Target, building);
        cx.sound(at);
    }
}

fn building_type(cx: &Context) -> Option<Rawcode> {
    let halls = cx.units_of(cx.player()).filter(|&unit| cx.is(unit, Traits::TOWN_HALL));
    let race_of = |unit| {
        let own = cx.type_text(cx.unit_type(unit)?, TypeText::Race)?;
        RACES.iter().position(|&race| race == own)
    };
    let race = halls.chain([cx.caster()]).find_map(race_of).unwrap_or(0);
    cx.row().entry(Field::UNIT, race as u32).or_else(|| cx.get(Field::UNIT))
}

/// Moves those who stand under the new structure to the nearest free ground.
fn clear_site(cx: &mut Context, building: Unit, at: Point) {
    let to_corners = cx.body_radius(building).unwrap_or(0.0) * std::f32::consts::SQRT_2;
    let walkers = Targets::GROUND | Targets::VULNERABLE | Targets::INVULNERABLE;
    for unit in cx.units_touching(at, to_corners, walkers).filter(|&unit| unit != building) {
        if let Some(here) = cx.position(unit) {
            cx.teleport(unit, here);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Rising {
    /// The share of the work that is done.
    built: f32,
}

impl Rising {
    /// Adds life rather than setting it, so that damage stays.
    fn build_to(&mut self, cx: &mut Context, built: f32) {
        let building = cx.holder();
        if let Some((life, most)) = cx.life(building).zip(cx.stat(building, Stat::MaxLife)) {
            cx.set_life(building, life + most * (1.0 - FOUNDATION) * (built - self.built).max(0.0));
        }
        self.built = self.built.max(built);
    }
}

impl Status for Rising {
    const NAME: &str = "tiny-building";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED | Conditions::AURALESS).tick_every(GROWTH_PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        if let Some(most) = cx.stat(cx.holder(), Stat::MaxLife) {
            cx.set_life(cx.holder(), most * FOUNDATION);
        }
        cx.animate_exactly("birth");
    }

    fn tick(&mut self, cx: &mut Context) {
        self.build_to(cx, cx.elapsed().fraction_of(cx.get(Field::DURATION)));
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why == End::Expired {
            self.build_to(cx, 1.0);
        }
    }
}
