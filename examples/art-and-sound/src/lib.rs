//! Art and sounds of a pack's own.
//!
//! Code asks for a slot, the row names a look or a sound for that slot, and `art/` and `sounds/` say what
//! those are. Play the demo and edit any of them: a save shows at once, with no build, and changes no outcome.
#![forbid(unsafe_code)]

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [Beacon],
    data: ["data/abilities.toml", "art/beacon.toml", "art/beacon-compass.png", "sounds/beacon.toml"],
}

/// Lights a beacon, which shows the land around it for a while.
struct Beacon;

impl Ability for Beacon {
    const CODE: Rawcode = rawcode!("Xbea");
    const USES: &[Export] = &[Export::task::<Burning>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.lightning(0, cx.caster(), at);
        cx.sound(at);
        cx.after(Field::DURATION, Burning { at });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Burning {
    at: Point,
}

impl Task for Burning {
    const NAME: &str = "beacon";

    /// The art, its looped sound and the sight all end with the task, however that ends.
    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Area, self.at);
        cx.reveal(cx.player(), self.at, cx.get(Field::AREA), false);
    }

    fn run(&mut self, _: &mut Context) -> Next {
        Next::Stop
    }
}
