use ability_api::prelude::*;

/// Fades from sight, and again after each attack or spell.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PermanentInvisibility {
    hidden: bool,
}

columns! {
    /// Zero means that it never shows, and less than that, that it never fades.
    const FADE_SECONDS: Field<f32> = Field::DURATION.seconds().optional();
    const ATTACKS_UNPROMPTED: Field<bool> = Field::data('A');
}

impl Passive for PermanentInvisibility {
    const CODE: Rawcode = rawcode!("Apiv");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for PermanentInvisibility {
    const NAME: &str = "permanent-invisibility";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let fade = row.get(FADE_SECONDS);
        if fade == 0.0 || (self.hidden && fade > 0.0) {
            modifiers.impose(Conditions::INVISIBLE);
            if !row.get(ATTACKS_UNPROMPTED) {
                modifiers.impose(Conditions::HOLDS_FIRE);
            }
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        self.hidden = false;
        cx.tick_after(Field::DURATION);
    }

    fn tick(&mut self, _: &mut Context) {
        self.hidden = true;
    }

    fn act(&mut self, cx: &mut Context, activity: Activity) {
        if activity != Activity::Moving {
            self.apply(cx);
        }
    }
}
