//! A status: it changes a stat, alters hits, keeps a field and ends itself.
//!
//! Nothing is undone when it ends. The host derives speed from the statuses that are there, and the buff's
//! art lives exactly as long as the status.
#![forbid(unsafe_code)]

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [Carapace],
    data: ["data/abilities.toml"],
}

/// Wraps a friend in a heavy shell, which soaks up damage until it breaks.
struct Carapace;

columns! {
    const CAPACITY: Field<f32> = Field::data('A');
    const SLOWED: Field<f32> = Field::data('B');
}

impl Ability for Carapace {
    const CODE: Rawcode = rawcode!("Xcar");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Shell>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply(target, Shell::default());
    }
}

/// It keeps what it has soaked up, not what is left, so that an edit to `capacity` reaches shells that are on.
#[derive(Default, Serialize, Deserialize)]
struct Shell {
    soaked: f32,
}

impl Status for Shell {
    const NAME: &str = "shell";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add_share(Stat::MoveSpeed, -row.get(SLOWED));
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        let room = (cx.get(CAPACITY) - self.soaked).max(0.0);
        let soaked = hit.damage.amount.min(room);
        hit.damage.amount -= soaked;
        self.soaked += soaked;
        if soaked == room {
            cx.show(Slot::Special, cx.holder());
            cx.stop();
        }
    }
}
