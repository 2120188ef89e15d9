use ability_api::prelude::*;
use warcraft_common::foes_reached;

use crate::is_dangerous;

/// Tosses the nearest foe within `Area` into the air for `Dur`, where it can do nothing and nothing can harm it, and then
/// waits before it tosses another.
///
/// Differences: the editor calls `DataA` the time in the air, but it is longer than `Dur`, and what the game does with
/// it is not known. Here it is how long after a toss that unit is safe from the next.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct TornadoSpin;

columns! {
    const SAFE_TIME: Field<Millis> = Field::data('A');
    const INTERVAL: Field<Millis> = Field::data('B');
}

/// No event tells of a foe who is already near becoming fit to toss, so the tornado looks this often.
const SEARCH_PERIOD: Millis = Millis(250);
const HEIGHT: f32 = 300.0;
const FALL_TIME: Millis = Millis(400);

impl Passive for TornadoSpin {
    const CODE: Rawcode = rawcode!("Atsp");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Tossed>(), Export::status::<Spared>()];
    const CLASS: SpellClass = SpellClass::Magic;
}

impl Status for TornadoSpin {
    const NAME: &str = "tornado-spin";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(SEARCH_PERIOD);
    }

    fn tick(&mut self, cx: &mut Context) {
        let foes = foes_reached(cx, cx.holder(), cx.get(Field::AREA));
        let foe = foes.into_iter().find(|&unit| unit != cx.holder() && !cx.has::<Spared>(unit));
        if let Some(foe) = foe.filter(|_| is_dangerous(cx)) {
            let unseen = Terms::default().hidden().dispellable(false);
            cx.apply_with(foe, Spared, unseen.lasting(SAFE_TIME));
            cx.apply(foe, Tossed);
            cx.sound(foe);
            cx.tick_after(INTERVAL);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Tossed;

impl Status for Tossed {
    const NAME: &str = "tornado-tossed";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED | Conditions::INVULNERABLE | Conditions::UNTARGETABLE);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.glide(cx.holder(), HEIGHT, Millis::FOREVER);
        if let Some(at) = cx.position(cx.holder()) {
            cx.show_lasting(Slot::Effect, at);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        cx.glide(cx.holder(), HEIGHT, FALL_TIME);
    }
}

/// Was tossed too lately to be tossed again.
#[derive(Default, Serialize, Deserialize)]
struct Spared;

impl Status for Spared {
    const NAME: &str = "tornado-spared";
}
