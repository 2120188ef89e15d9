use ability_api::prelude::*;

/// Marks where a foe stands. A moment later it is there again, and hurt by as much as it had strayed.
/// A dispel frees it.
pub struct TurnBack;

columns! {
    const DAMAGE_PER_100: Field<f32> = Field::data('A');
    const MOST_DAMAGE: Field<f32> = Field::data('B');
}

impl Ability for TurnBack {
    const CODE: Rawcode = rawcode!("Xhtb");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<WoundUp>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        if let Some(mark) = cx.position(target) {
            cx.apply(target, WoundUp { mark });
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct WoundUp {
    mark: Point,
}

impl Status for WoundUp {
    const NAME: &str = "turn-back";

    fn apply(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Effect, self.mark);
        cx.lightning_for(0, self.mark, cx.holder(), cx.remaining());
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        let Some(from) = cx.position(cx.holder()).filter(|_| why == End::Expired) else { return };
        let damage = from.distance(self.mark) / 100.0 * cx.get(DAMAGE_PER_100);
        cx.show(Slot::Special, from);
        cx.sound(self.mark);
        cx.teleport(cx.holder(), self.mark);
        cx.damage(cx.holder(), Damage::spell(damage.min(cx.get(MOST_DAMAGE))));
    }
}
