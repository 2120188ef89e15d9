//! Effects and projectiles, drawn from the looks that `art/looks.toml` describes.

mod layer;
mod table;

use std::collections::HashMap;

use glam::Vec3;
use hotcast_frame::{Art, Effect, Frame, Projectile};

use self::layer::Emitter;
use self::table::{Choice, Table};
use crate::Lens;
use crate::dice::Dice;
use crate::figures::{Attachment, Roster, Stature};
use crate::sprites::Sprites;

/// No look reaches further than this from its anchor.
const REACH: f32 = 700.0;
/// The seconds over which an effect fades in.
const BIRTH: f32 = 0.1;

/// The table of looks, and what art names have come to in it.
#[derive(Debug)]
pub(crate) struct Looks {
    table: Table,
    known: HashMap<String, Choice>,
    /// For each of the latest frame's names.
    choices: Vec<Choice>,
}

impl Looks {
    pub(crate) fn bundled() -> Self {
        Self { table: Table::bundled(), known: HashMap::new(), choices: Vec::new() }
    }

    /// Draws a frame's effects and projectiles.
    pub(crate) fn draw(&mut self, frame: &Frame, roster: Roster, lens: &Lens, out: &mut Sprites) {
        self.choices.clear();
        for name in &frame.art {
            if !self.known.contains_key(name) {
                self.known.insert(name.clone(), self.table.choose(name));
            }
            self.choices.push(self.known[name]);
        }
        for effect in frame.effects.iter().filter(|effect| lens.sees(effect.at, REACH)) {
            self.draw_effect(effect, frame, roster, lens, out);
        }
        for missile in frame.missiles.iter().filter(|missile| lens.sees(missile.at, REACH)) {
            self.draw_missile(missile, frame.time, lens, out);
        }
    }

    fn choice(&self, art: Option<Art>) -> Choice {
        let chosen = art.and_then(|art| self.choices.get(art.0 as usize));
        chosen.copied().unwrap_or(Choice::NAMELESS)
    }

    fn draw_effect(
        &self,
        effect: &Effect,
        frame: &Frame,
        roster: Roster,
        lens: &Lens,
        out: &mut Sprites,
    ) {
        let choice = self.choice(Some(effect.art));
        let look = self.table.effect(choice);
        let stature = effect.on.and_then(|id| roster.get(id)).map_or(Stature::USUAL, Stature::of);
        let asked = effect.attachment.and_then(|art| Attachment::named(frame.art_name(art)));
        let emitter = Emitter {
            anchor: effect.at + Vec3::Z * stature.height_of(asked.unwrap_or(look.attach)),
            feet: effect.at,
            velocity: Vec3::ZERO,
            scale: (stature.girth / Stature::USUAL.girth).sqrt(),
            age: effect.age,
            opacity: opacity(effect),
            tint: choice.tint,
            dice: Dice::new(effect.id.0),
        };
        emitter.draw(&look.layers, lens, out);
    }

    fn draw_missile(&self, missile: &Projectile, time: f32, lens: &Lens, out: &mut Sprites) {
        let choice = self.choice(missile.art);
        let emitter = Emitter {
            anchor: missile.at,
            feet: missile.at,
            velocity: missile.velocity,
            scale: 1.0,
            // A projectile has no age, so its trail is drawn as if it had long been flying.
            age: time + 10.0,
            opacity: 1.0,
            tint: choice.tint,
            dice: Dice::new(missile.id.0),
        };
        emitter.draw(&self.table.missile(choice).layers, lens, out);
    }
}

/// A one-shot plays for most of its second. A lasting effect goes quickly once it ends, so that it does
/// not seem to outstay its status.
fn opacity(effect: &Effect) -> f32 {
    let left = match effect.ending {
        None => 1.0,
        Some(ending) if effect.age - ending < BIRTH => (1.0 - ending) / 0.45,
        Some(ending) => 1.0 - ending / 0.3,
    };
    left.min(0.4 + effect.age / BIRTH).clamp(0.0, 1.0)
}
