//! What every illusion has: its time, and what it deals and takes.

use std::marker::PhantomData;

use ability_api::prelude::*;

/// Where an ability keeps its illusions' numbers.
pub(crate) trait IllusionRow: 'static {
    /// The `NAME` of their status.
    const NAME: &'static str;
    const DAMAGE_DEALT: Field<f32>;
    const DAMAGE_TAKEN: Field<f32>;
}

/// Makes an illusion of a unit near a point, for the row's duration.
pub(crate) fn conjure<R: IllusionRow>(cx: &mut Context, original: Unit, at: Point) -> Option<Unit> {
    let illusion = cx.create_illusion(original, at)?;
    if cx.apply_with(illusion, Illusory::<R>::default(), Terms::default().dispellable(false)) {
        return Some(illusion);
    }
    // Without the status it would deal full damage for ever.
    cx.remove_unit(illusion);
    None
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Illusory<R> {
    #[serde(skip)]
    row: PhantomData<R>,
}

impl<R> Default for Illusory<R> {
    fn default() -> Self {
        Self { row: PhantomData }
    }
}

impl<R: IllusionRow> Status for Illusory<R> {
    const NAME: &str = R::NAME;
    /// So that the share is taken of what other statuses have added too.
    const PRIORITY: Priority = Priority::Late;

    fn deal(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount *= cx.get(R::DAMAGE_DEALT);
    }

    fn defend(&mut self, cx: &mut Context, hit: &mut Hit) {
        hit.damage.amount *= cx.get(R::DAMAGE_TAKEN);
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        if let Some(at) = cx.position(cx.holder()) {
            cx.show(Slot::Special, at);
        }
        cx.vanish(cx.holder());
    }
}
