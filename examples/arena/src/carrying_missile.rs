//! A missile that scoops up the first foe in its way, and carries it until it lands or meets a wall.

use ability_api::prelude::*;

pub struct BarrelRoll;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
}

impl Ability for BarrelRoll {
    const CODE: Rawcode = rawcode!("Xacm");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::missile::<Barrel>(), Export::status::<Carried>()];
    type Target = Point;

    fn cast(cx: &mut Context, at: Point) {
        cx.launch(at, Barrel::default());
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Barrel {
    rider: Option<Unit>,
}

impl Missile for Barrel {
    const NAME: &str = "barrel";

    fn hitbox(&self, row: Row<'_>) -> Option<Hitbox> {
        Some(Hitbox::new(row.get(Field::AREA)).stopped_by_walls())
    }

    fn touch(&mut self, cx: &mut Context, unit: Unit) {
        if self.rider.is_none() && !cx.has::<Carried>(unit) && cx.apply(unit, Carried) {
            self.rider = Some(unit);
        }
    }

    fn fly(&mut self, cx: &mut Context, at: Point) {
        // The status is gone from a rider that has died or been dispelled.
        self.rider = self.rider.filter(|&rider| cx.has::<Carried>(rider));
        if let Some(rider) = self.rider {
            cx.set_position(rider, at);
        }
    }

    fn land(&mut self, cx: &mut Context, at: Place) {
        cx.show(Slot::Special, at);
        let Some(rider) = self.rider.filter(|&rider| cx.has::<Carried>(rider)) else { return };
        cx.remove::<Carried>(rider);
        // At a wall the barrel's centre is on its edge, so the rider goes only as far as it could slide.
        if let Some(end) = cx.position(at).and_then(|at| cx.slide_end(rider, at)) {
            cx.teleport(rider, end);
        }
        cx.damage(rider, Damage::spell(cx.get(DAMAGE)));
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Carried;

impl Status for Carried {
    const NAME: &str = "carried";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::STUNNED | Conditions::PHASING);
    }
}
