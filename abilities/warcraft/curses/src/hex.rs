use ability_api::prelude::*;
use warcraft_common::{check_creep_level, is_enabled};

/// Turns a unit into a critter, drawn from the row's list for its way of moving. It walks at 100, cannot attack, cast
/// or use items, evades nothing and gives no aura. It keeps its life, armour and type. An illusion dies.
pub(crate) struct Hex;

columns! {
    const MAX_CREEP_LEVEL: Field<u32> = Field::data('A');
    const GROUND_CRITTERS: Field<Option<Rawcode>> = Field::data('B');
    const AIR_CRITTERS: Field<Option<Rawcode>> = Field::data('C');
    const AMPHIBIOUS_CRITTERS: Field<Option<Rawcode>> = Field::data('D');
    const WATER_CRITTERS: Field<Option<Rawcode>> = Field::data('E');
}

/// The game gives every critter this speed, whatever else is on it. No row has a cell for it.
const CRITTER_SPEED: f32 = 100.0;

impl Ability for Hex {
    const CODE: Rawcode = rawcode!("AOhx");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Hexed>()];
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        check_creep_level(cx, target, cx.get(MAX_CREEP_LEVEL))
    }

    fn cast(cx: &mut Context, target: Unit) {
        cx.show(Slot::Special, target);
        cx.sound(target);
        if cx.is(target, Traits::ILLUSION) {
            cx.kill(target);
        } else {
            cx.apply(target, Hexed::default());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Hexed {
    critter: Option<Rawcode>,
    keeps_auras: bool,
}

impl Status for Hexed {
    const NAME: &str = "hexed";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .tag(Tag::HARMFUL)
            .impose(Conditions::DISARMED | Conditions::SILENCED)
            .impose(Conditions::MUTED | Conditions::DEFENSIVE_PASSIVES_OFF)
            .multiply(Stat::MoveSpeed, 0.0)
            .at_least(Stat::MoveSpeed, CRITTER_SPEED);
        if !self.keeps_auras {
            modifiers.impose(Conditions::AURALESS);
        }
        if let Some(critter) = self.critter {
            modifiers.look_like(critter);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        self.critter = draw_critter(cx);
        self.keeps_auras = is_enabled(cx, "PolymorphedUnitsBestowAuras");
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        cx.show(Slot::Effect, cx.holder());
    }
}

/// One of the row's critters that move as the holder does.
fn draw_critter(cx: &mut Context) -> Option<Rawcode> {
    let lists = [
        (Traits::AIR, AIR_CRITTERS),
        (Traits::AMPHIBIOUS, AMPHIBIOUS_CRITTERS),
        (Traits::FLOATING, WATER_CRITTERS),
    ];
    let list = lists.into_iter().find(|&(way, _)| cx.is(cx.holder(), way));
    let list = list.map_or(GROUND_CRITTERS, |(_, list)| list);
    let critters = Vec::from_iter((0..).map_while(|index| cx.row().entry(list, index)));
    critters.get((cx.random() * critters.len() as f32) as usize).copied()
}
