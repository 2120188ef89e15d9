use ability_api::prelude::*;

/// Fades from sight and, once it is armed, dies as soon as a foe on the ground is within `Rng`. The damage is that of
/// the mine's other ability, which explodes on its death.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Mine {
    is_hidden: bool,
    is_armed: bool,
}

columns! {
    const ARMING_TIME: Field<Millis> = Field::data('A');
    const FADE_TIME: Field<Millis> = Field::data('B');
}

impl Passive for Mine {
    const CODE: Rawcode = rawcode!("Amin");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Fading>()];
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for Mine {
    const NAME: &str = "mine";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if self.is_hidden {
            modifiers.impose(Conditions::INVISIBLE);
        }
        if self.is_armed {
            modifiers.watch(Area::around_holder(row.get(Field::RANGE)));
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        if !self.is_hidden {
            let terms = Terms::default().hidden().lasting(FADE_TIME);
            // A fade of no length does not take.
            self.is_hidden = !cx.apply_with(cx.holder(), Fading, terms);
        }
        if !self.is_armed {
            cx.tick_after(ARMING_TIME);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.is_armed = true;
        // The watched area goes by centres, and would miss a building whose wall is near.
        if cx.targets_touching(cx.holder(), cx.get(Field::RANGE)).any(|unit| unit != cx.holder()) {
            cx.kill(cx.holder());
        }
    }

    fn enter(&mut self, cx: &mut Context, unit: Unit) {
        if unit != cx.holder() {
            cx.kill(cx.holder());
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Fading;

impl Status for Fading {
    const NAME: &str = "mine-fading";

    fn end(&mut self, cx: &mut Context, _: End) {
        cx.edit_state::<Mine>(cx.holder(), |mine| mine.is_hidden = true);
    }
}
