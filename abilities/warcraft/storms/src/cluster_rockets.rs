use ability_api::prelude::*;
use warcraft_common::{Stunned, reached, stun};

use crate::pulse::{Decoy, is_mobile, portion, scatter, structure_factor};

/// Fires rockets at an area. From their arrival it is struck at each interval, for the length of the barrage. If a
/// strike would deal more than the cap in all, its victims share that equally. Each ground unit is stunned once.
pub(crate) struct ClusterRockets;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const INTERVAL: Field<Millis> = Field::data('B');
    /// How many are drawn.
    const ROCKETS: Field<u32> = Field::data('C');
    const DAMAGE_CAP: Field<f32> = Field::data('D');
    const SHARE_TO_STRUCTURES: Field<f32> = Field::data('E');
    const BARRAGE_TIME: Field<Millis> = Field::data('F');
}

impl Ability for ClusterRockets {
    const CODE: Rawcode = rawcode!("ANcs");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[
        Export::missile::<Rocket>(),
        Export::missile::<Decoy>(),
        Export::task::<Barrage>(),
        Export::status::<Stunned>(),
    ];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.launch(at, Rocket);
        for spot in scatter(cx, at, cx.get(ROCKETS).saturating_sub(1), 0) {
            cx.launch(spot, Decoy);
        }
        cx.sound(cx.caster());
    }
}

/// The one rocket that flies to the centre, and begins the barrage.
#[derive(Default, Serialize, Deserialize)]
struct Rocket;

impl Missile for Rocket {
    const NAME: &str = "cluster-rocket";

    fn land(&mut self, cx: &mut Context, at: Place) {
        if let Place::Point(at) = at {
            cx.show(Slot::Effect, at);
            cx.after(INTERVAL, Barrage { at, ..Barrage::default() });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Barrage {
    at: Point,
    /// The sum of the intervals so far, so that the length of a tick makes no difference.
    age: Millis,
    stunned: Vec<Unit>,
}

impl Task for Barrage {
    const NAME: &str = "cluster-rockets";

    fn run(&mut self, cx: &mut Context) -> Next {
        let victims = reached(cx, self.at, cx.get(Field::AREA));
        let damage = Damage::spell(portion(cx, &victims, DAMAGE, DAMAGE_CAP));
        for unit in victims {
            cx.damage(unit, damage * structure_factor(cx, unit, SHARE_TO_STRUCTURES));
            if is_mobile(cx, unit) && !cx.is(unit, Traits::AIR) && !self.stunned.contains(&unit) {
                self.stunned.push(unit);
                stun(cx, unit);
            }
        }
        let interval = match cx.get(INTERVAL) {
            Millis::ZERO => cx.step(),
            time => time,
        };
        self.age += interval;
        let has_time = self.age + interval <= cx.get(BARRAGE_TIME);
        if has_time { Next::after(INTERVAL) } else { Next::Stop }
    }
}
