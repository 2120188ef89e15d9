use ability_api::prelude::*;

/// The caster looks like a monster for a time, and the foes around run away from it.
pub struct Bugbear;

columns! {
    const FLEE_DISTANCE: Field<f32> = Field::data('A');
    const ARMOR: Field<f32> = Field::data('B');
    const GUISE: Field<Option<Rawcode>> = Field::UNIT;
}

impl Ability for Bugbear {
    const CODE: Rawcode = rawcode!("Xafe");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Monstrous>(), Export::status::<Afraid>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let Some(from) = cx.position(cx.caster()) else { return };
        cx.sound(from);
        cx.apply_with(cx.caster(), Monstrous, Terms::default().buff(1));
        for foe in cx.targets_in(from, cx.get(Field::AREA)) {
            let Some(at) = cx.position(foe) else { continue };
            cx.apply(foe, Afraid { refuge: at.towards(from, -cx.get(FLEE_DISTANCE)) });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Monstrous;

impl Status for Monstrous {
    const NAME: &str = "monstrous";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::Armor, row.get(ARMOR));
        if let Some(guise) = row.get(GUISE) {
            modifiers.look_like(guise);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Afraid {
    refuge: Point,
}

impl Status for Afraid {
    const NAME: &str = "afraid";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::UNCOMMANDABLE | Conditions::DISARMED | Conditions::SILENCED);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.order(cx.holder(), Order::Move(self.refuge.into()));
    }

    /// What has just ended, such as a taunt, may have given the holder another order.
    fn buff_lost(&mut self, cx: &mut Context, _: &events::BuffLost) {
        self.apply(cx);
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        if !cx.is_in(cx.holder(), Conditions::UNCOMMANDABLE) {
            cx.order(cx.holder(), Order::Stop);
        }
    }
}
