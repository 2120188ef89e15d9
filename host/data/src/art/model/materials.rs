//! Materials, their layers and their pictures.

use hotcast_assets::Blend;
use hotcast_assets::parts::{Image, ImageSource, Layer, Material, Parts};
use wc3::model::animation::Animatable;
use wc3::model::materials::{self as file, LayerFilterMode, LayerShadingFlags};
use wc3::model::{CommonModelAccess as _, DynamicModel, ModelVersion, visit_model};

use super::{Fault, Reader};

/// The texture under `ReplaceableTextures` that usually fills each replaceable id.
const USUAL: [(u32, &str); 8] = [
    (11, "Cliff\\Cliff0"),
    (31, "LordaeronTree\\LordaeronSummerTree"),
    (32, "AshenvaleTree\\AshenTree"),
    (33, "BarrensTree\\BarrensTree"),
    (34, "NorthrendTree\\NorthTree"),
    (35, "Mushroom\\MushroomTree"),
    (36, "RuinsTree\\RuinsTree"),
    (37, "OutlandMushroomTree\\MushroomTree"),
];

/// What is needed of a layer, in any version of the format.
struct FileLayer<'a> {
    filter: LayerFilterMode,
    flags: LayerShadingFlags,
    image: &'a Animatable<u32>,
    scroll: u32,
    alpha: &'a Animatable<f32>,
}

/// An HD material's first layer, or its layer's first picture, is its colour. The rest are for a shader.
fn file_layers<V: ModelVersion>(material: &file::Material<V>) -> Vec<FileLayer<'_>> {
    let is_hd = material.try_shader().is_ok_and(|shader| shader.contains("_HD_"));
    let layers = material.layers.iter().take(if is_hd { 1 } else { usize::MAX });
    Vec::from_iter(layers.map(|layer| {
        let slot = layer.try_texture_slots().ok().and_then(<[_]>::first);
        let mut flags = layer.shading_flags;
        flags.set_two_sided(flags.two_sided() || (is_hd && material.render_mode.two_sided()));
        FileLayer {
            filter: layer.filter_mode,
            flags,
            image: slot.map_or(&layer.texture_id, |slot| &slot.texture_id),
            scroll: layer.texture_animation_id,
            alpha: &layer.alpha,
        }
    }))
}

impl Reader<'_> {
    pub(super) fn materials(&self, file: &DynamicModel, parts: &mut Parts) -> Result<(), Fault> {
        for it in file.texture_animations() {
            parts.scrolls.push(self.motion(&it.translation, &it.rotation, &it.scaling)?);
        }
        visit_model!(file, |model| for material in model.materials() {
            let layers = self.layers(&file_layers(&material), parts.scrolls.len())?;
            parts.materials.push(Material { layers, priority: material.priority_plane });
        });
        Ok(())
    }

    fn layers(&self, file_layers: &[FileLayer<'_>], scrolls: usize) -> Result<Vec<Layer>, Fault> {
        let layer = |file_layer: &FileLayer<'_>| {
            let blend = match file_layer.filter {
                LayerFilterMode::None | LayerFilterMode::Unknown(_) => Blend::Opaque,
                LayerFilterMode::Transparent => Blend::Cutout,
                LayerFilterMode::Blend => Blend::Alpha,
                LayerFilterMode::Additive | LayerFilterMode::AddAlpha => Blend::Add,
                LayerFilterMode::Modulate => Blend::Modulate,
                LayerFilterMode::Modulate2x => Blend::Modulate2x,
            };
            Ok(Layer {
                image: self.position(file_layer.image)?,
                // Editors leave this pointing at an animation that has been deleted.
                scroll: Some(file_layer.scroll as usize).filter(|&scroll| scroll < scrolls),
                alpha: self.number(file_layer.alpha, 1.0)?,
                blend,
                lit: !file_layer.flags.unshaded() && !file_layer.flags.unlit(),
                two_sided: file_layer.flags.two_sided(),
                depth_test: !file_layer.flags.no_depth_test(),
                depth_write: blend.is_solid() && !file_layer.flags.no_depth_set(),
            })
        };
        file_layers.iter().map(layer).collect()
    }

    pub(super) fn image(&self, texture: &file::Texture) -> Image {
        let name = texture.path.text();
        let source = self.replaceable(texture.replaceable_id).unwrap_or_else(|| {
            let is_named = !name.trim().is_empty();
            ImageSource::File(is_named.then(|| self.art.needed_texture(&name, self.path)).flatten())
        });
        Image { source, wrap: [texture.flags.wrap_width(), texture.flags.wrap_height()] }
    }

    pub(super) fn replaceable(&self, id: u32) -> Option<ImageSource> {
        let usual = || {
            let (_, name) = USUAL.iter().find(|(usual, _)| *usual == id)?;
            self.art.find_texture(&format!("ReplaceableTextures\\{name}"))?
        };
        match id {
            0 => None,
            1 => Some(ImageSource::Team),
            2 => Some(ImageSource::TeamGlow),
            _ => Some(ImageSource::Replaceable(usual())),
        }
    }
}
