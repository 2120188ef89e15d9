use ability_api::prelude::*;

use crate::permanent_invisibility::PermanentInvisibility;

/// Permanent Invisibility, for a unit that may also be passed through, and be proof against Polymorph and Hex.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Ghost {
    cloak: PermanentInvisibility,
}

columns! {
    ..super::permanent_invisibility::COLUMNS;
    const RESISTS_MORPHS: Field<bool> = Field::data('B').optional();
    const BLOCKS_NOTHING: Field<bool> = Field::data('C').optional();
}

impl Passive for Ghost {
    const CODE: Rawcode = rawcode!("Agho");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for Ghost {
    const NAME: &str = "ghost";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        self.cloak.modify(row, modifiers);
        if row.get(BLOCKS_NOTHING) {
            modifiers.impose(Conditions::PHASING);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        self.cloak.apply(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.cloak.tick(cx);
    }

    fn act(&mut self, cx: &mut Context, activity: Activity) {
        self.cloak.act(cx, activity);
    }

    fn status_incoming(&mut self, cx: &mut Context, status: &mut events::StatusIncoming) {
        status.is_refused |= cx.get(RESISTS_MORPHS) && is_morph(cx, status.alias);
    }
}

/// Can be passed through, is proof against Polymorph and Hex, and stays in plain sight.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct VisibleGhost;

columns! {
    as VISIBLE_COLUMNS;
    const KEEPS_SHAPE: Field<bool> = Field::data('A').optional();
    const PASSABLE: Field<bool> = Field::data('B');
}

impl Passive for VisibleGhost {
    const CODE: Rawcode = rawcode!("Aeth");
    const COLUMNS: &[NamedColumn] = VISIBLE_COLUMNS;
}

impl Status for VisibleGhost {
    const NAME: &str = "visible-ghost";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if row.get(PASSABLE) {
            modifiers.impose(Conditions::PHASING);
        }
    }

    fn status_incoming(&mut self, cx: &mut Context, status: &mut events::StatusIncoming) {
        status.is_refused |= cx.get(KEEPS_SHAPE) && is_morph(cx, status.alias);
    }
}

fn is_morph(cx: &Context, alias: Rawcode) -> bool {
    cx.code_of(alias).is_some_and(|code| [rawcode!("Aply"), rawcode!("AOhx")].contains(&code))
}
