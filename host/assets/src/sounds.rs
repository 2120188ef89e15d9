//! The sounds that models make.

use std::sync::Arc;

use hotcast_frame::{Art, Frame, Id, Sound};

use crate::model::parts::Happening;
use crate::{Actor, Gallery, Model, placement};

/// How many sounds a frame's models may add.
const MOST: usize = 4096;

/// Adds the sounds that the models of `frame` began in the last second to the art and sounds of `heard`.
pub fn add_sounds(gallery: &dyn Gallery, frame: &Frame, heard: &mut Frame) {
    let mut models = vec![None; frame.art.len()];
    let mut model = |art: Option<Art>| -> Option<Arc<Model>> {
        let art = art?;
        let load = || gallery.model(frame.art_name(art), None).filter(|model| is_audible(model));
        models.get_mut(art.0 as usize)?.get_or_insert_with(load).clone()
    };
    let mut ear = Ear { heard, labels: Vec::new(), effort: MOST };
    for figure in &frame.units {
        if let Some(model) = model(figure.model) {
            ear.listen(&Actor::figure(&model, frame, figure, figure.at));
        }
    }
    for effect in frame.effects.iter().chain(&frame.afterglow) {
        if let Some(model) = model(Some(effect.art)) {
            ear.listen(&Actor::effect(&model, effect, placement(effect.at, effect.facing, 1.0)));
        }
    }
    for missile in &frame.missiles {
        if let Some(model) = model(missile.art) {
            ear.listen(&Actor::missile(&model, missile, missile.at));
        }
    }
}

fn is_audible(model: &Model) -> bool {
    model.parts.events.iter().any(|event| !matches!(event.happening, Happening::Splat(_)))
}

struct Ear<'a> {
    heard: &'a mut Frame,
    labels: Vec<(Arc<str>, Art)>,
    /// How many more sounds and spawned models it will attend to.
    effort: usize,
}

impl Ear<'_> {
    fn listen(&mut self, actor: &Actor<'_>) {
        for event in actor.model.parts.events.iter().enumerate() {
            let seconds = match &event.1.happening {
                Happening::Sound(_) => Sound::LISTED_FOR,
                Happening::Spawn(child) if is_audible(child) => child.lingers(),
                _ => continue,
            };
            for happened in actor.happenings(event, seconds) {
                let Some(effort) = self.effort.checked_sub(1) else { return };
                self.effort = effort;
                let (strike, place) = &happened;
                match &event.1.happening {
                    Happening::Spawn(child) => self.listen(&actor.child(child, &happened)),
                    // What a corpse did as it died was heard then.
                    Happening::Sound(label) if strike.time >= 0.0 => {
                        let (id, at) = (Id(strike.seed.0), place.translation.into());
                        let (label, age) = (self.label(label), strike.age);
                        self.heard.sounds.push(Sound { id, label, at, age, looped: false });
                    }
                    _ => {}
                }
            }
        }
    }

    fn label(&mut self, label: &Arc<str>) -> Art {
        if let Some((_, art)) = self.labels.iter().find(|(known, _)| known == label) {
            return *art;
        }
        let art = Art(self.heard.art.len() as u32);
        self.heard.art.push(label.to_string());
        self.labels.push((Arc::clone(label), art));
        art
    }
}
