//! The picture on an ability's or an item's button: the game's own if the data has it, and otherwise a line drawing
//! that suits its name.

use ability_api::Rawcode;
use egui::{
    Color32, ColorImage, Context, Id, Painter, Rect, Shape, TextureHandle, TextureOptions, pos2,
    vec2,
};

use super::theme;
use crate::window::controller::Controller;

struct Motif {
    /// It suits a name that has a word beginning with one of these.
    words: &'static str,
    color: [u8; 3],
    /// Lines through points, each an x and a y from -9 to 9, with y downwards.
    lines: &'static [&'static [i8]],
    /// Circles, each an x, a y and a radius.
    rings: &'static [[i8; 3]],
}

const fn motif(
    color: [u8; 3],
    words: &'static str,
    lines: &'static [&'static [i8]],
    rings: &'static [[i8; 3]],
) -> Motif {
    Motif { words, color, lines, rings }
}

/// The first that suits is drawn.
#[rustfmt::skip]
const MOTIFS: [Motif; 16] = [
    motif([246, 214, 120], "aura command presence", &[], &[[0, 0, 2], [0, 0, 5], [0, 0, 8]]),
    motif([130, 232, 140], "heal holy rejuv restor regen resurr reincarn replen tranq life",
        &[&[-2, -8, 2, -8, 2, -2, 8, -2, 8, 2, 2, 2, 2, 8, -2, 8, -2, 2, -8, 2, -8, -2, -2, -2, -2, -8]], &[]),
    motif([236, 226, 190], "arrow shot knives spear barrage rocket",
        &[&[-8, 8, 7, -7], &[0, -7, 7, -7, 7, 0], &[-8, 4, -4, 4, -4, 8]], &[]),
    motif([140, 200, 255], "lightning storm thunder purge monsoon spark", &[&[3, -9, -6, 1, -1, 1, -3, 9, 6, -2, 1, -2, 3, -9]], &[]),
    motif([255, 150, 70], "fire flam immol inferno lava volcano phoenix incin burn ember scorch",
        &[&[0, -9, 5, -2, 6, 3, 3, 8, -3, 8, -6, 3, -5, -3, -2, 0, 0, -9], &[0, 8, -2, 5, 0, 2, 2, 5, 0, 8]], &[]),
    motif([176, 232, 255], "frost ice cold blizzard freez chill frozen",
        &[&[0, -9, 0, 9], &[-8, -4, 8, 4], &[-8, 4, 8, -4], &[-3, -8, 0, -5, 3, -8], &[-3, 8, 0, 5, 3, 8]], &[]),
    motif([196, 206, 226], "shield armor armour defend shell skin carapace protect evasion ward avatar",
        &[&[0, -8, 7, -6, 6, 3, 0, 9, -6, 3, -7, -6, 0, -8], &[0, -8, 0, 9]], &[]),
    motif([176, 224, 80], "poison acid venom disease plague parasite spray shadow chemical",
        &[&[0, -9, 6, 2, 5, 6, 2, 8, -2, 8, -5, 6, -6, 2, 0, -9]], &[[-1, 3, 1]]),
    motif([204, 150, 255], "death dead dark doom curse soul carrion unholy raise skelet cripple howl sleep hex",
        &[&[-3, 8, -3, 4, -7, 1, -6, -6, 0, -8, 6, -6, 7, 1, 3, 4, 3, 8, -3, 8]], &[[-3, -1, 1], [3, -1, 1]]),
    motif([220, 170, 110], "stomp shockwave earthquake quake slam clap impale pulver boulder stone",
        &[&[-9, 4, -3, 4, 0, 8, 3, 4, 9, 4], &[0, -8, 0, 1], &[-7, -5, -4, 1], &[7, -5, 4, 1]], &[]),
    motif([150, 226, 220], "sight reveal scout sentinel detect flare invis image",
        &[&[-9, 0, -4, -5, 4, -5, 9, 0, 4, 5, -4, 5, -9, 0]], &[[0, 0, 2]]),
    motif([160, 220, 200], "blink teleport wind cyclone tornado speed boots dash haste portal slow",
        &[&[-8, -7, -1, 0, -8, 7], &[1, -7, 8, 0, 1, 7]], &[]),
    motif([150, 200, 130], "summon spirit feral elemental nature root entangl serpent swarm form",
        &[&[0, 0, 5, 5, 3, 8, -3, 8, -5, 5, 0, 0]], &[[-7, -1, 1], [-3, -6, 1], [3, -6, 1], [7, -1, 1]]),
    motif([255, 130, 120], "strike bash blade cleav attack claws bloodlust berserk frenzy rage roar damage",
        &[&[-3, 1, 5, -8, 8, -8, 8, -5, -1, 3], &[-6, -1, 1, 6], &[-3, 3, -8, 8]], &[]),
    motif([120, 176, 255], "mana magic spell dispel potion elixir clarity",
        &[&[-3, -8, 3, -8], &[-2, -8, -2, -3, -7, 7, 7, 7, 2, -3, 2, -8], &[-4, 2, 4, 2]], &[]),
    motif([0, 0, 0], "", &[&[0, -9, 2, -2, 9, 0, 2, 2, 0, 9, -2, 2, -9, 0, -2, -2, 0, -9]], &[]),
];

pub(super) fn paint(
    painter: &Painter,
    rect: Rect,
    controller: &Controller,
    id: Rawcode,
    is_lit: bool,
) {
    let shade = if is_lit { 1.0 } else { 0.5 };
    if let Some(picture) = games_own(painter.ctx(), controller, id) {
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        painter.image(picture.id(), rect, whole, Color32::WHITE.gamma_multiply(shade));
        return;
    }
    let name = controller.view().catalogue.name_of(&id.to_string()).to_lowercase();
    let suits = |motif: &&Motif| {
        name.split([' ', '-'])
            .any(|word| motif.words.split_whitespace().any(|stem| word.starts_with(stem)))
    };
    // Abilities that share a motif differ by a tint of their own.
    let hue = (id.to_u32().wrapping_mul(0x9e37_79b1) >> 24) as f32 / 256.0;
    let own = Color32::from(egui::ecolor::Hsva::new(hue, 0.7, 0.9, 1.0));
    let (motif, color) = match MOTIFS.iter().find(suits) {
        Some(motif @ &Motif { color: [red, green, blue], .. }) => {
            (motif, Color32::from_rgb(red, green, blue))
        }
        None => (&MOTIFS[MOTIFS.len() - 1], own),
    };
    painter.rect_filled(
        rect,
        4,
        theme::WELL.lerp_to_gamma(color.lerp_to_gamma(own, 0.4), 0.3 * shade),
    );

    let unit = rect.width() / 23.0;
    let (stroke, place) = ((unit.max(1.0) * 1.2, color.gamma_multiply(shade)), |x: i8, y: i8| {
        rect.center() + vec2(x.into(), y.into()) * unit
    });
    for line in motif.lines {
        let points = Vec::from_iter(line.chunks_exact(2).map(|point| place(point[0], point[1])));
        painter
            .extend(points.windows(2).map(|ends| Shape::line_segment([ends[0], ends[1]], stroke)));
    }
    for &[x, y, radius] in motif.rings {
        painter.circle_stroke(place(x, y), f32::from(radius) * unit, stroke);
    }
}

/// It is `None` until the picture has been read, in the background.
fn games_own(context: &Context, controller: &Controller, id: Rawcode) -> Option<TextureHandle> {
    let path = controller.view().catalogue.legend.icon(id)?;
    let texture = controller.model_cache().shared()?.texture(path)?;
    let key = Id::unique(("icon", path));
    if let Some((_, picture)) = context
        .data(|data| data.get_temp::<(hotcast_assets::AssetId, TextureHandle)>(key))
        .filter(|(of, _)| *of == texture.id())
    {
        return Some(picture);
    }
    let level = texture.levels().iter().find(|level| level.size.iter().all(|&side| side <= 128))?;
    let image = ColorImage::from_rgba_unmultiplied(
        level.size.map(|side| side as usize),
        level.pixels.as_flattened(),
    );
    let picture = context.load_texture(path, image, TextureOptions::LINEAR);
    context.data_mut(|data| data.insert_temp(key, (texture.id(), picture.clone())));
    Some(picture)
}
