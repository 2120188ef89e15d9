use ability_api::prelude::*;

/// Tears up a tree, and fights with it as its other weapon for a number of attacks.
///
/// The tree comes up after one delay, and the spent club is dropped after another. A new tree renews the count.
pub(crate) struct WarClub;

columns! {
    const ATTACH_DELAY: Field<Millis> = Field::data('A');
    const REMOVE_DELAY: Field<Millis> = Field::data('B');
    /// Weapons are counted from 0, and -1 is none.
    const DISABLED_WEAPON: Field<i32> = Field::data('C').optional();
    const ENABLED_WEAPON: Field<i32> = Field::data('D');
    /// With 0 the club never wears out.
    const ATTACKS: Field<u32> = Field::data('E');
}

impl Ability for WarClub {
    const CODE: Rawcode = rawcode!("Agra");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Uprooting>(), Export::status::<Club>()];
    const CLASS: SpellClass = SpellClass::Physical;
    type Target = Unit;

    fn cast(cx: &mut Context, tree: Unit) {
        cx.after(ATTACH_DELAY, Uprooting { tree });
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Uprooting {
    tree: Unit,
}

impl Task for Uprooting {
    const NAME: &str = "uprooting";

    fn run(&mut self, cx: &mut Context) -> Next {
        if cx.is_alive(self.tree)
            && cx.apply_with(cx.caster(), Club::default(), Terms::until_removed())
        {
            cx.sound(self.tree);
            cx.kill(self.tree);
        }
        Next::Stop
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Club {
    attacks: u32,
}

impl Club {
    fn is_spent(&self, row: Row<'_>) -> bool {
        (1..=self.attacks).contains(&row.get(ATTACKS))
    }
}

impl Status for Club {
    const NAME: &str = "war-club";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        let (disabled, enabled) = (row.get(DISABLED_WEAPON), row.get(ENABLED_WEAPON));
        if self.is_spent(row) {
            modifiers.tick_every(row.get(REMOVE_DELAY));
        } else if enabled >= 0 && enabled != disabled {
            modifiers.choose_weapons(if disabled >= 0 {
                WeaponRules::SPARE_ONLY
            } else {
                WeaponRules::SPARE
            });
        }
    }

    fn striking(&mut self, _: &mut Context, _: &mut events::Striking) {
        self.attacks = self.attacks.saturating_add(1);
    }

    fn tick(&mut self, cx: &mut Context) {
        cx.stop();
    }
}
