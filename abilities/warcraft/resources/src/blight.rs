use ability_api::prelude::*;
use warcraft_common::{BLIGHT_PATCH, clear_blight};

/// Spreads blight from a point, a step each `Dur` as far as its `Area`. The undead regenerate on it. A row that does not
/// create blight heals the ground in its `Area`, and clears the patches whose centres are there.
///
/// A patch is a destructable that nothing can hurt or bump into.
pub(crate) struct BlightPlacement;

columns! {
    const GROWTH: Field<f32> = Field::data('A');
    const CREATES_BLIGHT: Field<bool> = Field::data('B').optional();
}
/// The destructable type of a patch.
const PATCH: Rawcode = rawcode!("XBlt");

impl Ability for BlightPlacement {
    const CODE: Rawcode = rawcode!("Ablp");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Patch>(), Export::status::<OnBlight>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        if !cx.get(CREATES_BLIGHT) {
            clear_blight(cx, at, cx.get(Field::AREA));
        } else if let Some(patch) = cx.create_destructable(PATCH, at) {
            cx.apply_with(patch, Patch::default(), Terms::until_removed().hidden());
        }
        cx.sound(at);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Patch {
    steps: u32,
}

impl Patch {
    /// With no growth it is whole at once.
    fn radius(&self, row: Row<'_>) -> f32 {
        let (growth, whole) = (row.get(GROWTH), row.get(Field::AREA));
        if growth > 0.0 { whole.min(growth * self.steps as f32) } else { whole }
    }
}

impl Status for Patch {
    const NAME: &str = "blight-patch";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let (radius, anyone) = (self.radius(row), Targets::VULNERABLE | Targets::INVULNERABLE);
        modifiers
            .tag(BLIGHT_PATCH)
            .impose(Conditions::INVULNERABLE | Conditions::UNTARGETABLE)
            .watch(Area::around_holder(radius).targeting(anyone));
        if radius < row.get(Field::AREA) {
            modifiers.tick_every(row.get(Field::DURATION));
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        if let Some(at) = cx.position(cx.holder()) {
            cx.show_lasting(Slot::Area, at);
        }
    }

    fn tick(&mut self, _: &mut Context) {
        self.steps = self.steps.saturating_add(1);
    }

    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        cx.apply_with(unit, OnBlight, Terms::default().hidden().while_this_lasts());
    }

    fn leave(&mut self, cx: &mut Context, unit: Unit) {
        cx.release(unit);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct OnBlight;

impl Status for OnBlight {
    const NAME: &str = "on-blight";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::ON_BLIGHT);
    }
}
