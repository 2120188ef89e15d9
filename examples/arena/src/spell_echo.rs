//! The caster's next spell takes effect a second time, after a delay and for nothing. The echo of a channel
//! takes the place of the caster's order, as any channel does.

use ability_api::prelude::*;

pub struct Encore;

columns! {
    const DELAY: Field<Millis> = Field::data('A');
}

impl Ability for Encore {
    const CODE: Rawcode = rawcode!("Xase");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Applauded>(), Export::status::<Echo>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.apply(cx.caster(), Applauded);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Applauded;

impl Status for Applauded {
    const NAME: &str = "applauded";

    fn casts(&mut self, cx: &mut Context, cast: &events::Cast) {
        if cast.item.is_none() && cast.alias != cx.alias() {
            let echo = Echo { alias: cast.alias, level: cast.level, target: cast.target };
            cx.apply_with(
                cx.holder(),
                echo,
                Terms::default().hidden().dispellable(false).lasting(DELAY),
            );
            cx.stop();
        }
    }
}

/// A status and not a task, since a task would outlive the caster.
#[derive(Default, Serialize, Deserialize)]
struct Echo {
    alias: Rawcode,
    level: u32,
    target: Option<Place>,
}

impl Status for Echo {
    const NAME: &str = "echo";
    const STACKING: Stacking = Stacking::Separate;

    fn end(&mut self, cx: &mut Context, why: End) {
        if why == End::Expired && cx.can_invoke(cx.holder(), self.alias, self.level, self.target) {
            cx.show(Slot::Caster, cx.holder());
            cx.invoke(cx.holder(), self.alias, self.level, self.target);
        }
    }
}
