//! Runs each hook that API 1.1 adds, and keeps each new kind of state alive.

/// Declares an ability that only has a `cast`.
macro_rules! spell {
    (
        $(#[$doc:meta])*
        $name:ident($code:literal, $columns:expr, $uses:expr),
        |$cx:ident, $target:tt: $type:ty| $body:expr
    ) => {
        $(#[$doc])*
        pub struct $name;

        impl Ability for $name {
            const CODE: Rawcode = rawcode!($code);
            const COLUMNS: &[NamedColumn] = $columns;
            const USES: &[Export] = $uses;
            const CLASS: SpellClass = SpellClass::Magic;
            type Target = $type;

            fn cast($cx: &mut Context, $target: $type) {
                $body;
            }
        }
    };
}

mod combat;
mod motion;
mod overlays;
mod skill;
mod surface;
mod witness;
mod world;

use ability_api::prelude::*;

ability_api::export_pack! {
    abilities: [
        combat::Hurt, combat::Slay,
        motion::Lay, motion::Shove, motion::Throw,
        overlays::Blinker, overlays::Dress, overlays::Fetter, overlays::Open, overlays::Plate, overlays::Purse,
        witness::Ascend, witness::Mend, witness::Raise,
        world::Keep, world::Reckon,
    ],
    passives: [
        combat::Edge, combat::Grudge, combat::Guard,
        motion::Beacon,
        overlays::Purse,
        witness::Ear, witness::Witness,
    ],
    functions: [skill::FUNCTIONS],
    data: ["data/rows.toml", "data/Skills.txt", "data/States.txt"],
}

columns! {
    const AMOUNT: Field<f32> = Field::data('A');
}

columns! {
    as TIMED;
    const TIME: Field<Millis> = Field::data('B');
}

/// Logs a claim and pays player 0 a gold, if it holds. The log tells which failed, and the gold outlasts a save.
fn claim(cx: &mut Context, name: &str, holds: bool) {
    if holds {
        cx.log(name);
        cx.set_gold(player(0), cx.gold(player(0)) + 1);
    } else {
        cx.log(format_args!("not {name}"));
    }
}

fn player(number: u8) -> Player {
    Player::new(number).expect("the map has that player")
}
