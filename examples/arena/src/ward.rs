use ability_api::prelude::*;

/// Sets up a ward that burns each foe who casts near it, by the mana that the foe has spent.
pub struct WatchLamp;

columns! {
    const DAMAGE_PER_MANA: Field<f32> = Field::data('A');
    const WARD_TYPE: Field<Option<Rawcode>> = Field::UNIT;
}

impl Ability for WatchLamp {
    const CODE: Rawcode = rawcode!("Xawa");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Watching>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        let Some(ward) = cx.get(WARD_TYPE).and_then(|kind| cx.summon(kind, at)) else { return };
        cx.sound(ward);
        cx.set_timed_life(ward, cx.get(Field::DURATION), None);
        cx.apply_with(ward, Watching, Terms::until_removed());
    }
}

/// On the ward. It has the summoner's row and level, and gives the summoner its kills.
#[derive(Default, Serialize, Deserialize)]
struct Watching;

impl Status for Watching {
    const NAME: &str = "watching";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.listen(row.get(Field::AREA));
    }

    fn cast_nearby(&mut self, cx: &mut Context, cast: &events::Cast) {
        if cast.cost > 0.0 && cx.accepts(cast.caster) {
            cx.lightning(0, cx.holder(), cast.caster);
            cx.damage(cast.caster, Damage::spell(cast.cost * cx.get(DAMAGE_PER_MANA)));
        }
    }
}
