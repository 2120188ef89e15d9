use ability_api::prelude::*;

use crate::blessing::Instalments;

/// Rips up a tree, and stays busy eating it. The caster then regains life over the row's duration, or at once if that
/// is 0, as in Reign of Chaos. Breaking off before the tree is ripped up leaves it standing.
pub(crate) struct EatTree;

columns! {
    const RIP_TIME: Field<Millis> = Field::data('A');
    const EAT_TIME: Field<Millis> = Field::data('B');
    const HEALING: Field<f32> = Field::data('C');
}

impl Ability for EatTree {
    const CODE: Rawcode = rawcode!("Aeat");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Meal>(), Export::status::<Digesting>()];
    type Target = Unit;

    fn cast(cx: &mut Context, tree: Unit) {
        cx.channel(RIP_TIME, Meal { tree: Some(tree) }, Millis::FOREVER);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Meal {
    /// `None` once it has been ripped up.
    tree: Option<Unit>,
}

impl Task for Meal {
    const NAME: &str = "eating-tree";

    fn start(&mut self, cx: &mut Context) {
        cx.animate("spell eattree");
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let Some(tree) = self.tree.take().filter(|&tree| cx.is_alive(tree)) else {
            return Next::Stop;
        };
        let eater = cx.caster();
        cx.kill(tree);
        cx.show_lasting(Slot::Special, eater);
        cx.sound(eater);
        if cx.duration_on(eater) == Millis::ZERO {
            cx.heal(eater, cx.get(HEALING));
        } else {
            cx.apply(eater, Digesting::default());
        }
        Next::after(EAT_TIME)
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Digesting {
    instalments: Instalments,
}

impl Status for Digesting {
    const NAME: &str = "digesting-tree";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(Tag::HELPFUL).tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        let share = self.instalments.due(cx);
        cx.heal(cx.holder(), cx.get(HEALING) * share);
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        if why == End::Expired {
            self.tick(cx);
        }
    }
}
