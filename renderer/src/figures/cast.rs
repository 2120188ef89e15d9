//! What each of a frame's figures is drawn with, and how large.

use std::sync::Arc;

use hotcast_assets::Texture;
use hotcast_frame::{Art, Figure, Frame};
use rustc_hash::FxHashMap;

use super::{Model, Stature};
use crate::Wardrobe;

/// The most that a figure is scaled by.
const LARGEST: f32 = 50.0;
/// The least height and girth of one of the game's models, so that a tiny one can be clicked on.
const SLIGHTEST: f32 = 16.0;

#[derive(Debug, Default)]
pub(crate) struct Cast {
    /// The bundled model that each of the frame's art names asks for.
    bundled: Vec<Lookup>,
    /// The game's, by name and variation.
    worn: FxHashMap<(Art, Option<u8>), Option<Arc<hotcast_assets::Model>>>,
    textures: FxHashMap<Art, Option<Arc<Texture>>>,
}

#[derive(Clone, Copy, Debug)]
enum Lookup {
    Unused,
    Done(Option<Model>),
}

impl Cast {
    pub(crate) fn of(frame: &Frame, wardrobe: &Wardrobe) -> Self {
        let mut cast = Self { bundled: vec![Lookup::Unused; frame.art.len()], ..Self::default() };
        for art in frame.units.iter().filter_map(|figure| figure.model) {
            if let Some(slot @ Lookup::Unused) = cast.bundled.get_mut(art.0 as usize) {
                *slot = Lookup::Done(Model::named(frame.art_name(art)));
            }
        }
        if wardrobe.gallery().is_some() {
            frame.units.iter().for_each(|figure| cast.dress(figure, frame, wardrobe));
            cast.worn.retain(|_, model| model.is_some());
        }
        cast
    }

    fn dress(&mut self, figure: &Figure, frame: &Frame, wardrobe: &Wardrobe) {
        let Some(art) = figure.model else { return };
        let model = || wardrobe.model(frame.art_name(art), figure.variation).ready();
        let is_worn = self.worn.entry((art, figure.variation)).or_insert_with(model).is_some();
        if let Some(art) = figure.texture.filter(|_| is_worn) {
            self.textures
                .entry(art)
                .or_insert_with(|| wardrobe.texture(frame.art_name(art)).ready());
        }
    }

    /// A figure's model, if it is one of the game's.
    #[inline]
    pub(crate) fn worn(&self, figure: &Figure) -> Option<&Arc<hotcast_assets::Model>> {
        if self.worn.is_empty() {
            return None;
        }
        self.worn.get(&(figure.model?, figure.variation))?.as_ref()
    }

    pub(crate) fn texture(&self, art: Art) -> Option<&Arc<Texture>> {
        self.textures.get(&art)?.as_ref()
    }

    pub(crate) fn stature(&self, figure: &Figure) -> Stature {
        let model = match figure.model.and_then(|art| self.bundled.get(art.0 as usize)) {
            Some(&Lookup::Done(Some(model))) => model,
            _ => Model::shaped(figure),
        };
        let scale = figure.scale.clamp(0.0, LARGEST);
        let Some(worn) = self.worn(figure) else { return model.stature(figure, scale) };
        let [height, girth] =
            [worn.height(), worn.radius()].map(|size| (size * scale).max(SLIGHTEST));
        Stature { model, scale, height, girth }
    }
}
