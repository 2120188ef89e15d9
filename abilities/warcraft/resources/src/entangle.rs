use ability_api::prelude::*;

use crate::gold_mine::GoldMine;
use crate::workings::Workings;

/// Grows an entangled mine over a gold mine. A tree keeps one at a time, and it falls with the tree.
///
/// Meanwhile the command is hidden and refused. Differences: the mine appears complete.
pub(crate) struct Entangle;

const WATCH_PERIOD: Millis = Millis(250);

impl Ability for Entangle {
    const CODE: Rawcode = rawcode!("Aent");
    const USES: &[Export] = &[Export::status::<Roots>(), Export::status::<Entangling>()];
    const BLOCKING: Blocking = Blocking::Never;
    const CHECKS_MASK: bool = false;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Unit;

    fn validate(cx: &Context, mine: Unit) -> Result<(), Refusal> {
        if !cx.has::<GoldMine>(mine) || cx.has::<EntangledMine>(mine) {
            Err(Refusal::new("the target must be a gold mine"))
        } else if cx.has::<Entangling>(cx.caster()) {
            Err(Refusal::new("it has a mine already"))
        } else {
            Ok(())
        }
    }

    fn cast(cx: &mut Context, mine: Unit) {
        if let Some(cover) =
            cx.get(Field::UNIT).zip(cx.position(mine)).and_then(|(cover, at)| cx.create(cover, at))
        {
            cx.apply_with(cover, Roots, Terms::until_removed().hidden());
            cx.sound(cover);
        }
    }
}

/// On the entangled mine, which therefore owns both the link to the tree and the tree's art.
#[derive(Default, Serialize, Deserialize)]
struct Roots;

impl Status for Roots {
    const NAME: &str = "entangling-roots";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(WATCH_PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.apply_with(cx.caster(), Entangling, Terms::default().hidden().while_this_lasts());
        cx.show_lasting(Slot::Caster, cx.caster());
    }

    fn tick(&mut self, cx: &mut Context) {
        if !cx.is_alive(cx.caster()) {
            cx.kill(cx.holder());
        }
    }
}

/// On a tree that has a mine.
#[derive(Default, Serialize, Deserialize)]
struct Entangling;

impl Status for Entangling {
    const NAME: &str = "entangling";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::COMMAND_HIDDEN);
    }
}

/// A mine that wisps work.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct EntangledMine {
    workings: Workings,
}

impl Passive for EntangledMine {
    const CODE: Rawcode = rawcode!("Aegm");
    const COLUMNS: &[NamedColumn] = super::workings::COLUMNS;
    const USES: &[Export] = Workings::USES;
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for EntangledMine {
    const NAME: &str = "entangled-mine";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        Workings::modify(row, modifiers);
    }

    fn apply(&mut self, cx: &mut Context) {
        self.workings.open(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.workings.work(cx);
    }
}
