use ability_api::prelude::*;

/// Gives its holder the abilities that its row lists, passives among them, or a random few of them. They may share a
/// cooldown.
///
/// They are ordered like the holder's own, with no book to open first. So `DataE`, the name of the order that opens
/// it, is not read.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SpellBook {
    /// 0 until the spells have been drawn.
    drawn_at_level: u32,
    /// These are kept rather than the spells that it gives, so that an edit can add to those.
    left_out: Vec<Rawcode>,
}

columns! {
    const SPELLS: Field<Option<Rawcode>> = Field::data('A');
    const SHARES_COOLDOWN: Field<bool> = Field::data('B').optional();
    const FEWEST_SPELLS: Field<usize> = Field::data('C');
    const MOST_SPELLS: Field<usize> = Field::data('D');
}

impl Passive for SpellBook {
    const CODE: Rawcode = rawcode!("Aspb");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl SpellBook {
    fn contents(&self, row: Row<'_>) -> impl Iterator<Item = Rawcode> {
        listed(row).filter(|spell| self.drawn_at_level > 0 && !self.left_out.contains(spell))
    }
}

impl Status for SpellBook {
    const NAME: &str = "spell-book";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        for spell in self.contents(row) {
            modifiers.grant(spell, 1);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        // This runs again when the holder changes hands, which must not change its spells.
        if std::mem::replace(&mut self.drawn_at_level, cx.level()) == cx.level() {
            return;
        }
        // A book that gave itself could never be taken away.
        let (mut left_out, mut kept): (Vec<_>, Vec<_>) =
            listed(cx.row()).partition(|&spell| spell == cx.alias() || cx.code_of(spell).is_none());
        let fewest = cx.get(FEWEST_SPELLS).min(kept.len());
        let most = cx.get(MOST_SPELLS).clamp(fewest, kept.len());
        let count = fewest + draw(cx, most - fewest + 1);
        while kept.len() > count {
            left_out.push(kept.swap_remove(draw(cx, kept.len())));
        }
        self.left_out = left_out;
    }

    fn casts(&mut self, cx: &mut Context, cast: &events::Cast) {
        let spells = Vec::from_iter(self.contents(cx.row()));
        if cx.get(SHARES_COOLDOWN) && cast.item.is_none() && spells.contains(&cast.alias) {
            let wait = cx.cooldown(cast.caster, cast.alias);
            for spell in spells {
                if cx.cooldown(cast.caster, spell) < wait {
                    cx.set_cooldown(cast.caster, spell, wait);
                }
            }
        }
    }
}

fn listed(row: Row<'_>) -> impl Iterator<Item = Rawcode> {
    (0..).map_while(move |index| row.entry(SPELLS, index))
}

/// A number below `choices`.
fn draw(cx: &mut Context, choices: usize) -> usize {
    ((cx.random() * choices as f32) as usize).min(choices - 1)
}
