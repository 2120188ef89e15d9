use ability_api::prelude::*;

use crate::supply;

/// Sends an owl to a tree, from which it shows the land and the invisible round it. It leaves when the tree is harmed, or
/// when its time is up if the row gives one. A row may give each unit only so many owls.
///
/// Differences: a dispel does not drive the owl off.
pub(crate) struct Sentinel;

columns! {
    const SIGHT_IN_FLIGHT: Field<f32> = Field::data('A');
    const SIGHT_WHEN_PERCHED: Field<f32> = Field::data('B');
    const HEIGHT: Field<f32> = Field::data('C');
    /// Zero is no limit.
    const OWLS: Field<usize> = Field::data('D').optional();
    /// Zero is for good.
    const STAY: Field<Millis> = Field::data('E').optional();
}

impl Ability for Sentinel {
    const CODE: Rawcode = rawcode!("Aesn");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[
        Export::missile::<Owl>(),
        Export::task::<Glimpse>(),
        Export::status::<Perched>(),
        Export::status::<supply::Spent>(),
    ];
    type Target = Unit;

    fn validate(cx: &Context, _: Unit) -> Result<(), Refusal> {
        supply::check(cx, OWLS)
    }

    fn cast(cx: &mut Context, tree: Unit) {
        supply::spend(cx, OWLS);
        cx.launch(tree, Owl);
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Owl;

impl Missile for Owl {
    const NAME: &str = "sentinel-owl";

    fn fly(&mut self, cx: &mut Context, at: Point) {
        cx.after(cx.step(), Glimpse { at });
    }

    fn land(&mut self, cx: &mut Context, at: Place) {
        let Place::Unit(tree) = at else { return };
        let terms = Terms::until_removed().hidden();
        let has_limit = cx.get(STAY) > Millis::ZERO;
        cx.apply_with(tree, Perched, if has_limit { terms.lasting(STAY) } else { terms });
    }
}

/// What a flying owl sees in one tick. A missile cannot reveal anything itself.
#[derive(Default, Serialize, Deserialize)]
struct Glimpse {
    at: Point,
}

impl Task for Glimpse {
    const NAME: &str = "sentinel-glimpse";

    fn start(&mut self, cx: &mut Context) {
        cx.reveal(cx.player(), self.at, cx.get(SIGHT_IN_FLIGHT), true);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Perched;

impl Status for Perched {
    const NAME: &str = "sentinel";
    const STACKING: Stacking = Stacking::PerCaster;

    fn apply(&mut self, cx: &mut Context) {
        let Some(at) = cx.position(cx.holder()) else { return };
        cx.reveal(cx.player(), at, cx.get(SIGHT_WHEN_PERCHED), true);
        let owl = cx.show_lasting(Slot::Target, at);
        cx.set_effect_height(owl, cx.get(HEIGHT));
    }

    fn damaged(&mut self, cx: &mut Context, _: Hit) {
        cx.stop();
    }
}
