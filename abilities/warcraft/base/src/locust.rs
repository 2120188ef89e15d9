use ability_api::prelude::*;

/// Nothing can select it, aim at it, hurt it, bump into it or reach it with an area, and no ground stops it. It still
/// moves, attacks, casts, sees and gives auras.
///
/// Taking the ability away does not undo that.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Locust;

impl Passive for Locust {
    const CODE: Rawcode = rawcode!("Aloc");
    const USES: &[Export] = &[Export::status::<FormerLocust>()];
}

impl Status for Locust {
    const NAME: &str = "locust";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INTANGIBLE);
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        cx.apply_with(cx.holder(), FormerLocust, Terms::until_removed().hidden());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct FormerLocust;

impl Status for FormerLocust {
    const NAME: &str = "former-locust";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INTANGIBLE);
    }
}
