//! The sounds that models make.

use std::sync::Arc;

use hotcast_frame::{Art, Frame, Id, Sound};

use crate::model::parts::EventAction;
use crate::{AssetSource, Model, ModelInstance, placement};

/// How many sounds a frame's models may add.
const MOST: usize = 4096;

/// Adds the sounds that the models of `frame` began in the last second to the art and sounds of `heard`.
pub fn add_sounds(assets: &dyn AssetSource, frame: &Frame, heard: &mut Frame) {
    let mut models = vec![None; frame.art.len()];
    let mut model = |art: Option<Art>| -> Option<Arc<Model>> {
        let art = art?;
        let load = || assets.model(frame.art_name(art), None).filter(|model| is_audible(model));
        models.get_mut(art.0 as usize)?.get_or_insert_with(load).clone()
    };
    let mut collector = SoundCollector { heard, labels: Vec::new(), effort: MOST };
    for figure in &frame.units {
        if let Some(model) = model(figure.model) {
            collector.listen(&ModelInstance::figure(&model, frame, figure, figure.at));
        }
    }
    for effect in frame.effects.iter().chain(&frame.afterglow) {
        if let Some(model) = model(Some(effect.art)) {
            collector.listen(&ModelInstance::styled_effect(
                &model,
                frame,
                effect,
                placement(effect.at, effect.facing, 1.0),
            ));
        }
    }
    for missile in &frame.missiles {
        if let Some(model) = model(missile.art) {
            collector.listen(&ModelInstance::missile(&model, missile, missile.at));
        }
    }
}

fn is_audible(model: &Model) -> bool {
    model.parts.events.iter().any(|event| !matches!(event.action, EventAction::Splat(_)))
}

struct SoundCollector<'a> {
    heard: &'a mut Frame,
    labels: Vec<(Arc<str>, Art)>,
    /// How many more sounds and spawned models it will attend to.
    effort: usize,
}

impl SoundCollector<'_> {
    fn listen(&mut self, instance: &ModelInstance<'_>) {
        for event in instance.model.parts.events.iter().enumerate() {
            let seconds = match &event.1.action {
                EventAction::Sound(_) => Sound::LISTED_FOR,
                EventAction::Spawn(child) if is_audible(child) => child.lingers(),
                _ => continue,
            };
            for happened in instance.event_hits(event, seconds) {
                let Some(effort) = self.effort.checked_sub(1) else { return };
                self.effort = effort;
                let (hit, place) = &happened;
                match &event.1.action {
                    EventAction::Spawn(child) => self.listen(&instance.child(child, &happened)),
                    // A corpse's death sounds were already played when it died.
                    EventAction::Sound(label) if hit.time >= 0.0 => {
                        let (id, at) = (Id(hit.seed.0), place.translation.into());
                        let (label, age) = (self.label(label), hit.age);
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
