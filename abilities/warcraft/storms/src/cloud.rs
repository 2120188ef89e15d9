use ability_api::prelude::*;
use warcraft_common::{foes_reached, forbid};

/// For as long as it is channelled, the foes in an area lose what the row forbids: in the stock row, towers lose their
/// ranged attacks. A row can also slow them, and make them miss.
///
/// Differences: the flag for special attacks (4) does nothing.
pub(crate) struct Cloud;

columns! {
    /// The sum of 1 for melee attacks, 2 for ranged attacks and 8 for spells.
    const FORBIDS: Field<u32> = Field::data('A');
    const MISS_CHANCE: Field<f32> = Field::data('B').optional();
    const SLOWED: Field<f32> = Field::data('C').optional();
    const ATTACKS_SLOWED: Field<f32> = Field::data('D').optional();
}

/// A watched [`Area`] goes by centres, and the cloud must reach a tower's edge. So it looks this often.
const LOOK_INTERVAL: Millis = Millis(250);

impl Ability for Cloud {
    const CODE: Rawcode = rawcode!("Aclf");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::task::<Fog>(), Export::status::<Clouded>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.channel(Millis::ZERO, Fog { at, inside: Vec::new() }, Field::DURATION);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Fog {
    at: Point,
    inside: Vec<Unit>,
}

impl Task for Fog {
    const NAME: &str = "cloud";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, self.at);
        cx.sound(self.at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let mut inside = foes_reached(cx, self.at, cx.get(Field::AREA));
        inside.sort_unstable();
        for &unit in self.inside.iter().filter(|unit| inside.binary_search(unit).is_err()) {
            cx.release(unit);
        }
        for &unit in inside.iter().filter(|unit| self.inside.binary_search(unit).is_err()) {
            cx.apply_with(unit, Clouded, Terms::default().while_this_lasts());
        }
        self.inside = inside;
        Next::After(LOOK_INTERVAL)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Clouded;

impl Status for Clouded {
    const NAME: &str = "clouded";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        forbid(modifiers, row.get(FORBIDS));
        modifiers
            .add_share(Stat::MoveSpeed, -row.get(SLOWED))
            .add_share(Stat::AttackSpeed, -row.get(ATTACKS_SLOWED));
    }

    fn miss(&mut self, cx: &mut Context, hit: Hit) -> bool {
        let chance = cx.get(MISS_CHANCE);
        hit.is_attack && chance > 0.0 && cx.random() < chance
    }
}
