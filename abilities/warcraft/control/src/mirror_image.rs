use std::f32::consts::TAU;

use ability_api::prelude::*;
use warcraft_common::Withheld;

use crate::illusion::{self, IllusionRow, Illusory};

/// Takes the caster out of the world for a moment, which sheds its buffs, its old images and the missiles on their way
/// to it. It then stands among new images of itself in a ring of radius `Rng`, at a random place in that ring.
///
/// Its side sees `Area` round the spot meanwhile.
pub(crate) struct MirrorImage;

columns! {
    const IMAGES: Field<u32> = Field::data('A');
    const DAMAGE_DEALT: Field<f32> = Field::data('B').optional();
    const DAMAGE_TAKEN: Field<f32> = Field::data('C');
    const DELAY: Field<Millis> = Field::data('D').optional();
}

/// No row makes more, whatever it says.
const MOST_IMAGES: u32 = 256;

impl Ability for MirrorImage {
    const CODE: Rawcode = rawcode!("AOmi");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[
        Export::task::<Splitting>(),
        Export::missile::<Reflection>(),
        Export::status::<Withheld>(),
        Export::status::<Illusory<Self>>(),
    ];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let caster = cx.caster();
        cx.summons().for_each(|image| cx.vanish(image));
        cx.dispel(caster);
        cx.dodge(caster);
        cx.after(DELAY, Splitting);
    }
}

impl IllusionRow for MirrorImage {
    const NAME: &str = "mirror-image";
    const DAMAGE_DEALT: Field<f32> = DAMAGE_DEALT;
    const DAMAGE_TAKEN: Field<f32> = DAMAGE_TAKEN;
}

#[derive(Default, Serialize, Deserialize)]
struct Splitting;

impl Task for Splitting {
    const NAME: &str = "splitting";

    fn start(&mut self, cx: &mut Context) {
        let Some(at) = cx.position(cx.caster()) else { return };
        cx.apply_with(cx.caster(), Withheld, Terms::default().hidden().while_this_lasts());
        cx.reveal(cx.player(), at, cx.get(Field::AREA), false);
        cx.show_lasting(Slot::Special, at);
        cx.sound(at);
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let caster = cx.caster();
        cx.release(caster);
        let stance = cx.position(caster).zip(cx.facing(caster)).filter(|_| cx.is_alive(caster));
        let Some((centre, facing)) = stance else { return Next::Stop };
        let (places, radius) = (cx.get(IMAGES).min(MOST_IMAGES) + 1, cx.get(Field::RANGE));
        let place = |index: u32| {
            centre + Point::polar(radius, facing + TAU * (0.25 + index as f32 / places as f32))
        };
        let own = (cx.random() * places as f32) as u32 % places;
        cx.teleport(caster, place(own));
        for index in 0..places {
            cx.launch_from(centre, place(index), Reflection);
            if index != own {
                illusion::conjure::<MirrorImage>(cx, caster, place(index));
            }
        }
        Next::Stop
    }
}

/// A streak to each place in the ring, the caster's too. It is only seen.
#[derive(Default, Serialize, Deserialize)]
struct Reflection;

impl Missile for Reflection {
    const NAME: &str = "reflection";
}
