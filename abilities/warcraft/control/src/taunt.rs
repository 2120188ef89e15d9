use ability_api::prelude::*;
use warcraft_common::reached;

/// Orders the nearest units to attack the caster. It leaves no buff, so their owners can order them away at once.
///
/// It takes so many enemies and so many others of those that its mask accepts. With `most_units` it takes that many in
/// all if it can, and those first. Units that cannot attack the caster are not counted.
pub(crate) struct Taunt;

columns! {
    const ENEMIES: Field<usize> = Field::data('A');
    const FRIENDS: Field<usize> = Field::data('B').optional();
    const MOST_UNITS: Field<usize> = Field::data('C').optional();
    /// How many times it calls, if more than once.
    const PULSES: Field<u32> = Field::data('D').optional();
    const PULSE_GAP: Field<Millis> = Field::data('E').optional();
}

impl Ability for Taunt {
    const CODE: Rawcode = rawcode!("Atau");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Taunting>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        pulse(cx);
        if cx.get(PULSES) > 1 {
            cx.after(PULSE_GAP, Taunting { pulses: 1 });
        }
    }
}

fn pulse(cx: &mut Context) {
    let (caster, most) = (cx.caster(), cx.get(MOST_UNITS));
    let mut nearby = reached(cx, caster, cx.get(Field::AREA));
    nearby.retain(|&unit| unit != caster);
    let mut room = if most > 0 { most } else { usize::MAX };
    // Each unit that is asked leaves the list, whether or not it can attack.
    let mut call = |cx: &mut Context, is_enemy: Option<bool>, mut wanted: usize| {
        nearby.retain(|&unit| {
            let is_asked =
                wanted.min(room) > 0 && is_enemy.is_none_or(|it| it == cx.is_enemy(unit));
            if is_asked && cx.order(unit, Order::Attack(caster.into())) {
                (wanted, room) = (wanted - 1, room - 1);
            }
            !is_asked
        });
    };
    call(cx, Some(true), cx.get(ENEMIES));
    call(cx, Some(false), cx.get(FRIENDS));
    call(cx, None, most);
    cx.show(Slot::Caster, caster);
    cx.sound(caster);
}

#[derive(Default, Serialize, Deserialize)]
struct Taunting {
    pulses: u32,
}

impl Task for Taunting {
    const NAME: &str = "taunting";

    fn run(&mut self, cx: &mut Context) -> Next {
        if !cx.is_alive(cx.caster()) {
            return Next::Stop;
        }
        pulse(cx);
        self.pulses += 1;
        if self.pulses < cx.get(PULSES) { Next::after(PULSE_GAP) } else { Next::Stop }
    }
}
