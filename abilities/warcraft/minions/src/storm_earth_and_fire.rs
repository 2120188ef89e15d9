use std::f32::consts::TAU;

use ability_api::prelude::*;
use warcraft_common::{dismiss, listed_types};

/// The caster sheds its buffs and leaves the world, and a spirit of each of the row's types stands round the spot. When
/// their time is up it returns where the last in the list that still lives is. Their kills give it
/// experience. If all of them die, so does it, by the hand of whoever killed the last.
pub(crate) struct StormEarthAndFire;

columns! {
    const TYPES: Field<Option<Rawcode>> = Field::data('A');
}

impl Ability for StormEarthAndFire {
    const CODE: Rawcode = rawcode!("ANef");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Split>(), Export::status::<Spirit>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let hero = cx.caster();
        let Some((centre, facing)) = cx.position(hero).zip(cx.facing(hero)) else { return };
        cx.dispel(hero);
        cx.dodge(hero);
        cx.show(Slot::Special, centre);
        cx.sound(centre);
        let types = listed_types(cx, TYPES);
        let step = TAU / types.len() as f32;
        let place = |(index, kind)| {
            let offset = Point::polar(cx.get(Field::AREA), facing + step * index as f32);
            cx.summon(kind, centre + offset)
        };
        let spirits = Vec::from_iter(types.into_iter().enumerate().filter_map(place));
        let terms = Terms::default().hidden().lasting(Field::HERO_DURATION);
        if !spirits.is_empty() && !cx.apply_with(hero, Split { spirits: spirits.clone() }, terms) {
            spirits.into_iter().for_each(|spirit| cx.remove_unit(spirit));
        }
    }
}

/// Keeps the hero out of the world.
#[derive(Default, Serialize, Deserialize)]
struct Split {
    spirits: Vec<Unit>,
}

impl Split {
    fn survivor(&self, cx: &Context) -> Option<Unit> {
        self.spirits.iter().copied().rfind(|&spirit| cx.is_alive(spirit))
    }
}

impl Status for Split {
    const NAME: &str = "storm-earth-and-fire";
    const STACKING: Stacking = Stacking::Separate;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::ABSENT);
    }

    fn apply(&mut self, cx: &mut Context) {
        for &spirit in &self.spirits {
            cx.apply_with(spirit, Spirit::default(), Terms::default().while_this_lasts());
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        let hero = cx.holder();
        let place = self.survivor(cx).and_then(|spirit| cx.position(spirit));
        for &spirit in &self.spirits {
            if cx.is_alive(spirit) {
                show_leaving(cx, spirit);
                cx.remove_unit(spirit);
            }
        }
        match place {
            Some(at) if cx.is_alive(hero) => {
                cx.teleport(hero, at);
                cx.show(Slot::Special, at);
            }
            _ => dismiss(cx, hero),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Spirit {
    killer: Unit,
}

impl Status for Spirit {
    const NAME: &str = "elemental-spirit";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::UNFED);
    }

    fn dying(&mut self, _: &mut Context, hit: &mut Hit) {
        self.killer = hit.source;
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        let (hero, spirit) = (cx.caster(), cx.holder());
        if cx.state_of::<Split>(hero).is_some_and(|split| split.survivor(cx).is_none()) {
            if let Some(at) = cx.position(spirit) {
                cx.set_position(hero, at);
            }
            cx.kill_by(self.killer, hero);
        }
        if why == End::Death {
            show_leaving(cx, spirit);
            cx.vanish(spirit);
        }
    }
}

fn show_leaving(cx: &mut Context, spirit: Unit) {
    if let Some(at) = cx.position(spirit) {
        cx.show(Slot::Effect, at);
    }
}
