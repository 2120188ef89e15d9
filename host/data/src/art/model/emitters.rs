//! Particle emitters and ribbons.

use hotcast_assets::Blend;
use hotcast_assets::parts::{Cells, Emitter, Image, ImageSource, Look, Parts, Ribbon, SpriteSheet};
use wc3::model::emitters::{Particle2FilterMode, Particle2Frames, ParticleEmitter2, RibbonEmitter};
use wc3::model::{CommonModelAccess as _, DynamicModel};

use super::{Fault, Reader};
use crate::art::rows::MOST_SECONDS;

impl Reader<'_> {
    /// The images must have been read.
    pub(super) fn emitters(&self, file: &DynamicModel, parts: &mut Parts) -> Result<(), Fault> {
        for emitter in file.particle_emitters2() {
            parts.emitters.push(self.emitter(&emitter, &parts.images)?);
        }
        for ribbon in file.ribbon_emitters() {
            parts.ribbons.push(self.ribbon(&ribbon)?);
        }
        Ok(())
    }

    fn emitter(&self, emitter: &ParticleEmitter2, images: &[Image]) -> Result<Emitter, Fault> {
        let number = |number| self.number(number, 0.0);
        Ok(Emitter {
            node: emitter.node.object_id as usize,
            look: self.look(emitter, images),
            priority: emitter.priority_plane.cast_signed(),
            visibility: self.visibility(&emitter.visibility)?,
            rate: number(&emitter.emission_rate)?,
            squirts: emitter.squirt_enabled(),
            speed: number(&emitter.speed)?,
            variation: number(&emitter.variation)?,
            latitude: number(&emitter.latitude)?,
            fans: emitter.flags().line_emitter(),
            gravity: number(&emitter.gravity)?,
            area: [number(&emitter.length)?, number(&emitter.width)?],
            carries: emitter.flags().model_space(),
        })
    }

    fn look(&self, emitter: &ParticleEmitter2, images: &[Image]) -> Look {
        let own = images.get(emitter.texture_id as usize).map(|image| image.source.clone());
        let source = self.replaceable(emitter.replaceable_id).or(own);
        let source = source.unwrap_or(ImageSource::File(None));
        // A stand-in is not divided into cells.
        let is_missing = matches!(source, ImageSource::File(None));
        let sheet = SpriteSheet { columns: emitter.columns, rows: emitter.rows };
        let [head, head_decay, tail, tail_decay] =
            emitter.uv_animations.map(|[first, last, repeats]| Cells { first, last, repeats });
        let color = |stage: usize| {
            let alpha = f32::from(emitter.alpha[stage]) / 255.0;
            self.fixed_color(emitter.segment_colors[stage]).extend(alpha)
        };
        let has_tail = matches!(emitter.frames, Particle2Frames::Tail | Particle2Frames::Both);
        Look {
            image: Image { source, wrap: [false; 2] },
            sheet: if is_missing { SpriteSheet::default() } else { sheet },
            blend: match emitter.filter_mode {
                Particle2FilterMode::Blend | Particle2FilterMode::Unknown(_) => Blend::Alpha,
                Particle2FilterMode::Additive => Blend::Add,
                Particle2FilterMode::Modulate => Blend::Modulate,
                Particle2FilterMode::Modulate2x => Blend::Modulate2x,
                Particle2FilterMode::AlphaKey => Blend::Cutout,
            },
            lit: !emitter.flags().unshaded(),
            life: emitter.life_span.clamp(0.0, MOST_SECONDS),
            middle: emitter.time,
            colors: [0, 1, 2].map(color),
            sizes: emitter.particle_scaling,
            head: (emitter.frames != Particle2Frames::Tail).then_some([head, head_decay]),
            tail: has_tail.then_some([tail, tail_decay]),
            tail_length: emitter.tail_length,
            level: emitter.flags().xy_quad(),
        }
    }

    fn ribbon(&self, ribbon: &RibbonEmitter) -> Result<Ribbon, Fault> {
        let height = |height| self.number(height, 0.0);
        Ok(Ribbon {
            node: ribbon.node.object_id as usize,
            material: ribbon.material_id as usize,
            sheet: SpriteSheet { columns: ribbon.columns, rows: ribbon.rows },
            cell: self.position(&ribbon.texture_slot)?,
            visibility: self.visibility(&ribbon.visibility)?,
            heights: [height(&ribbon.height_above)?, height(&ribbon.height_below)?],
            color: self.color(&ribbon.color, |color| self.fixed_color(color))?,
            alpha: self.number(&ribbon.alpha, 1.0)?,
            rate: ribbon.emission_rate as f32,
            life: ribbon.life_span.clamp(0.0, MOST_SECONDS),
            gravity: ribbon.gravity,
        })
    }
}
