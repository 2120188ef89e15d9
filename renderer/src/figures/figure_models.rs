//! What each of a frame's figures is drawn with, and how large.

use std::sync::Arc;

use hotcast_assets::Texture;
use hotcast_frame::{Art, Figure, Frame};
use rustc_hash::FxHashMap;

use super::{FigureMetrics, Model};
use crate::ModelCache;

/// The most that a figure is scaled by.
const LARGEST: f32 = 50.0;
/// The least height and girth of one of the game's models, so that a tiny one can be clicked on.
const SLIGHTEST: f32 = 16.0;

#[derive(Debug, Default)]
pub(crate) struct FigureModels {
    /// The bundled model that each of the frame's art names asks for.
    bundled: Vec<Lookup>,
    /// The game's models, by name and variation.
    game_models: FxHashMap<(Art, Option<u8>), Option<Arc<hotcast_assets::Model>>>,
    textures: FxHashMap<Art, Option<Arc<Texture>>>,
}

#[derive(Clone, Copy, Debug)]
enum Lookup {
    Unused,
    Done(Option<Model>),
    /// The same for the model of a spell or a missile, which maps give to their dummies.
    Spell(Option<Model>),
}

impl Lookup {
    fn of(path: &str) -> Self {
        let folders = ["abilities\\", "environment\\", "objects\\spawnmodels\\", "sharedmodels\\"];
        let folded = path.to_ascii_lowercase().replace('/', "\\");
        let is_spell = folders.iter().any(|folder| folded.starts_with(folder));
        (if is_spell { Self::Spell } else { Self::Done })(Model::named(path))
    }
}

impl FigureModels {
    pub(crate) fn of(frame: &Frame, model_cache: &ModelCache) -> Self {
        let mut figure_models =
            Self { bundled: vec![Lookup::Unused; frame.art.len()], ..Self::default() };
        for art in frame.units.iter().filter_map(|figure| figure.model) {
            if let Some(slot @ Lookup::Unused) = figure_models.bundled.get_mut(art.0 as usize) {
                *slot = Lookup::of(frame.art_name(art));
            }
        }
        if model_cache.assets().is_some() {
            frame
                .units
                .iter()
                .for_each(|figure| figure_models.add_game_model(figure, frame, model_cache));
            figure_models.game_models.retain(|_, model| model.is_some());
        }
        figure_models
    }

    fn add_game_model(&mut self, figure: &Figure, frame: &Frame, model_cache: &ModelCache) {
        let Some(art) = figure.model else { return };
        let model = || model_cache.model(frame.art_name(art), figure.variation).ready();
        let has_game_model =
            self.game_models.entry((art, figure.variation)).or_insert_with(model).is_some();
        if let Some(art) = figure.texture.filter(|_| has_game_model) {
            self.textures
                .entry(art)
                .or_insert_with(|| model_cache.texture(frame.art_name(art)).ready());
        }
    }

    /// A figure's model, if it is one of the game's.
    #[inline]
    pub(crate) fn game_model(&self, figure: &Figure) -> Option<&Arc<hotcast_assets::Model>> {
        if self.game_models.is_empty() {
            return None;
        }
        self.game_models.get(&(figure.model?, figure.variation))?.as_ref()
    }

    pub(crate) fn texture(&self, art: Art) -> Option<&Arc<Texture>> {
        self.textures.get(&art)?.as_ref()
    }

    /// The figures that are drawn with the look of a spell, for want of its model, each with that art.
    pub(crate) fn spells<'a>(
        &'a self,
        frame: &'a Frame,
    ) -> impl Iterator<Item = (&'a Figure, Art)> {
        let has_any = self.bundled.iter().any(|lookup| matches!(lookup, Lookup::Spell(_)));
        let figures = if has_any { &frame.units[..] } else { &[] };
        figures.iter().filter_map(|figure| {
            let art = figure.model.filter(|_| figure.is_intangible)?;
            let is_spell = matches!(self.bundled.get(art.0 as usize), Some(Lookup::Spell(_)));
            (is_spell && self.game_model(figure).is_none()).then_some((figure, art))
        })
    }

    /// Whether a figure is only there to carry effects.
    pub(crate) fn is_bodiless(&self, figure: &Figure, metrics: FigureMetrics) -> bool {
        let game_model = self.game_model(figure);
        game_model.map_or(metrics.model == Model::Unseen, |model| model.vertices().is_empty())
    }

    pub(crate) fn metrics(&self, figure: &Figure) -> FigureMetrics {
        let model = match figure.model.and_then(|art| self.bundled.get(art.0 as usize)) {
            Some(Lookup::Spell(_)) if figure.is_intangible => Model::Unseen,
            Some(&(Lookup::Done(Some(model)) | Lookup::Spell(Some(model)))) => model,
            _ => Model::shaped(figure),
        };
        let scale = figure.scale.clamp(0.0, LARGEST);
        let Some(game_model) = self.game_model(figure) else { return model.metrics(figure, scale) };
        let [height, girth] =
            [game_model.height(), game_model.radius()].map(|size| (size * scale).max(SLIGHTEST));
        FigureMetrics { model, scale, height, girth }
    }
}
