//! A real map's scenery. Without their models, rocks and plants get stand-ins, and the rest are left out.

use std::sync::Arc;

use glam::{Affine3A, Quat};
use hotcast_assets::{Canvas, ModelInstance};
use hotcast_frame::Doodad;

use super::Context;
use super::figure_instances::FigureInstances;
use crate::figures::Model;
use crate::model_cache::LoadState;

/// The largest radius of a doodad at scale 1. Models of doodads further than this from the view are not
/// loaded.
const FURTHEST: f32 = 1200.0;
/// How far a stand-in reaches.
const STAND_IN_REACH: f32 = 250.0;

#[derive(Debug, Default)]
pub(super) struct Doodads {
    /// Indexed by `MapTerrain::sorts`. It is `None` until a doodad with that model comes near the view.
    models: Vec<Option<Sort>>,
}

/// The game's model, and the stand-in for it.
type Sort = (LoadState<Arc<hotcast_assets::Model>>, Option<Model>);

impl Doodads {
    pub(super) fn gather(
        &mut self,
        cx: &Context,
        figure_instances: &mut FigureInstances,
        canvas: &mut Canvas,
    ) {
        self.models.clear();
        let projection = &cx.view.projection;
        let Some(map_terrain) = &projection.terrain.0.map_terrain else { return };
        self.models.resize(map_terrain.sorts.iter().max().map_or(0, |last| last + 1), None);
        for (seed, (doodad, &sort)) in
            (0..).zip(map_terrain.land.doodads.iter().zip(&map_terrain.sorts))
        {
            let size = doodad.scale.abs().max_element();
            if !projection.sees(doodad.at, FURTHEST * size) {
                continue;
            }
            let sort = self.models[sort].get_or_insert_with(|| match &doodad.model {
                Some(name) => {
                    (cx.model_cache.model(name, Some(doodad.variation)), stand_in(doodad))
                }
                None => (cx.model_cache.doodad(&doodad.kind, doodad.variation), stand_in(doodad)),
            });
            match sort {
                (LoadState::Ready(model), _)
                    if projection.sees(doodad.at, model.reach() * size) =>
                {
                    let turn = Quat::from_rotation_z(doodad.facing.to_angle());
                    let placed =
                        Affine3A::from_scale_rotation_translation(doodad.scale, turn, doodad.at);
                    canvas.draw(&ModelInstance::scenery(model, placed, cx.frame.time, seed));
                }
                (LoadState::Missing, Some(model))
                    if projection.sees(doodad.at, STAND_IN_REACH * size) =>
                {
                    figure_instances.plant(*model, doodad, seed);
                }
                _ => {}
            }
        }
    }
}

/// Chooses by the name of the doodad's model if the map gives one. Otherwise it uses the second letter of the
/// doodad's id, which is its category in the game's editor.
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
