use ability_api::prelude::*;

/// Adds speed and damage, and puts better abilities in the place of up to four others. Each keeps its level and what is
/// left of its cooldown.
///
/// A column of upgrades names an ability and then its replacement. Each level's follow on from those of the one before.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct EngineeringUpgrade {
    /// Those of every level so far, since `modify` sees only the present one.
    upgrades: Vec<(Rawcode, Rawcode)>,
}

columns! {
    const MOVE_SPEED: Field<f32> = Field::data('A');
    const DAMAGE: Field<f32> = Field::data('B');
    const FIRST_UPGRADE: Field<Option<Rawcode>> = Field::data('C').optional();
    const SECOND_UPGRADE: Field<Option<Rawcode>> = Field::data('D').optional();
    const THIRD_UPGRADE: Field<Option<Rawcode>> = Field::data('E').optional();
    const FOURTH_UPGRADE: Field<Option<Rawcode>> = Field::data('F').optional();
}

impl Passive for EngineeringUpgrade {
    const CODE: Rawcode = rawcode!("ANeg");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Upgraded>()];
    const CLASS: SpellClass = SpellClass::Universal;
}

impl Status for EngineeringUpgrade {
    const NAME: &str = "engineering-upgrade";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        // The row's own come from the row, so that an edit to them takes effect.
        let is_earlier = |&(old, _): &(Rawcode, Rawcode)| upgrades(row).all(|own| own.0 != old);
        for (old, new) in self.upgrades.iter().copied().filter(is_earlier).chain(upgrades(row)) {
            modifiers.replace(old, new);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        let (hero, levels) = (cx.holder(), 1..=cx.level().min(cx.row().levels()));
        self.upgrades = levels.flat_map(|level| upgrades(cx.row_at(cx.alias(), level))).collect();
        cx.apply_with(hero, Upgraded, Terms::default().while_this_lasts());
        cx.sound(hero);
        // The hero has the replacements only once this call has returned.
        cx.tick_after(Millis::ZERO);
    }

    fn tick(&mut self, cx: &mut Context) {
        let hero = cx.holder();
        for &(old, new) in &self.upgrades {
            if cx.cooldown(hero, old) > cx.cooldown(hero, new) {
                cx.set_cooldown(hero, new, cx.cooldown(hero, old));
            }
        }
    }
}

fn upgrades(row: Row<'_>) -> impl Iterator<Item = (Rawcode, Rawcode)> {
    [FIRST_UPGRADE, SECOND_UPGRADE, THIRD_UPGRADE, FOURTH_UPGRADE]
        .into_iter()
        .filter_map(move |column| row.entry(column, 0).zip(row.entry(column, 1)))
}

/// Apart from the passive, which can show no buff.
#[derive(Default, Serialize, Deserialize)]
struct Upgraded;

impl Status for Upgraded {
    const NAME: &str = "upgraded";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers
            .add_share(Stat::MoveSpeed, row.get(MOVE_SPEED))
            .add(Stat::AttackDamage, row.get(DAMAGE));
    }
}
