//! A real map's scenery. Without their models, rocks and plants get stand-ins, and the rest are left out.

use std::sync::Arc;

use glam::{Affine3A, Quat};
use hotcast_assets::{Actor, Canvas};
use hotcast_frame::Doodad;

use super::Context;
use super::crowd::Crowd;
use crate::figures::Model;
use crate::wardrobe::Found;

/// No doodad reaches further than this at its own size, so those further from the picture are not read.
const FURTHEST: f32 = 1200.0;
/// How far a stand-in reaches.
const STAND_IN_REACH: f32 = 250.0;

#[derive(Debug, Default)]
pub(super) struct Doodads {
    /// For each of the land's sorts of doodad that is near the picture.
    models: Vec<Option<Sort>>,
}

/// The game's model, and the stand-in for it.
type Sort = (Found<Arc<hotcast_assets::Model>>, Option<Model>);

impl Doodads {
    pub(super) fn gather(&mut self, cx: &Context, crowd: &mut Crowd, canvas: &mut Canvas) {
        self.models.clear();
        let lens = &cx.view.lens;
        let Some(country) = &lens.terrain.0.country else { return };
        self.models.resize(country.sorts.iter().max().map_or(0, |last| last + 1), None);
        for (seed, (doodad, &sort)) in (0..).zip(country.land.doodads.iter().zip(&country.sorts)) {
            let size = doodad.scale.abs().max_element();
            if !lens.sees(doodad.at, FURTHEST * size) {
                continue;
            }
            let sort = self.models[sort].get_or_insert_with(|| match &doodad.model {
                Some(name) => (cx.wardrobe.model(name, Some(doodad.variation)), stand_in(doodad)),
                None => (cx.wardrobe.doodad(&doodad.kind, doodad.variation), stand_in(doodad)),
            });
            match sort {
                (Found::Ready(model), _) if lens.sees(doodad.at, model.reach() * size) => {
                    let turn = Quat::from_rotation_z(doodad.facing.to_angle());
                    let placed =
                        Affine3A::from_scale_rotation_translation(doodad.scale, turn, doodad.at);
                    canvas.draw(&Actor::scenery(model, placed, cx.frame.time, seed));
                }
                (Found::Missing, Some(model)) if lens.sees(doodad.at, STAND_IN_REACH * size) => {
                    crowd.plant(*model, doodad, seed);
                }
                _ => {}
            }
        }
    }
}

/// It goes by the name of a doodad's model if the map gives one, or else by the second letter of its kind,
/// which is its category in the game's editor.
fn stand_in(doodad: &Doodad) -> Option<Model> {
    let Some(name) = &doodad.model else {
        return match doodad.kind.as_bytes().get(1)? {
            b'R' => Some(Model::Rock),
            b'P' => Some(Model::Bush),
            _ => None,
        };
    };
    let tree = name.to_ascii_lowercase().contains("tree").then_some(Model::Pine);
    tree.or(
        Model::named(name).filter(|model| [Model::Rock, Model::Bush, Model::Crate].contains(model))
    )
}
