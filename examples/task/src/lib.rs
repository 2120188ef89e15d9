//! A task whose state survives reloads, saves and a renamed field.
//!
//! Play the demo and edit this file while the beats build up: they go on from where they were. Fields can be
//! added, removed and reordered with no further work; only a rename needs a line in `migrate`.
#![forbid(unsafe_code)]

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [Crescendo],
    data: ["data/abilities.toml"],
}

/// Drums on a spot, each beat harder than the last.
struct Crescendo;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const BEATS: Field<u32> = Field::data('B');
    const INTERVAL: Field<Millis> = Field::data('C');
}

impl Ability for Crescendo {
    const CODE: Rawcode = rawcode!("Xcre");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Drumming>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.after(INTERVAL, Drumming { at, beaten: 0 });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Drumming {
    at: Point,
    beaten: u32,
}

impl Task for Drumming {
    // Saves and later builds know it by this, whatever the type is called.
    const NAME: &str = "drumming";

    fn run(&mut self, cx: &mut Context) -> Next {
        self.beaten += 1;
        cx.show(Slot::Area, self.at);
        for unit in cx.targets_in(self.at, cx.get(Field::AREA)) {
            cx.damage(unit, Damage::spell(cx.get(DAMAGE)) * self.beaten as f32);
        }
        if self.beaten < cx.get(BEATS) { Next::after(INTERVAL) } else { Next::Stop }
    }

    /// Carries over the drumming of a build that called the field `count`.
    fn migrate(stored: &mut Stored) {
        stored.rename("count", "beaten");
    }
}
