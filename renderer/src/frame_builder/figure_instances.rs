//! Figures and walls, as `figures.wgsl` takes them.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use hotcast_assets::Canvas;
use hotcast_frame::{Doodad, Figure, Frame, Pose, Shape, ZoneKind};

use super::bars::Bar;
use super::{Context, game_models};
use crate::art::Look;
use crate::color::Color;
use crate::figures::{Build, FigureMetrics, Model, is_alive};
use crate::rng::KeyedRng;
use crate::vertex::Attributes;
use crate::{is_live_unit, team_color};

/// The leaves of trees, which take the place of a team's colour.
const FOLIAGE: [[u8; 3]; 5] =
    [[48, 116, 70], [66, 134, 62], [40, 104, 78], [96, 146, 58], [56, 124, 80]];
const STONES: [u32; 3] = [0xb4aea2, 0xa8a6a0, 0xbcb4a4];
/// How far a tree is shifted at random, to hide the grid that trees are placed on.
const TREE_STRAY: f32 = 22.0;
/// A figure less opaque than this is drawn as a veiled one is.
const FAINT: u8 = 192;
/// The side of a wall's mesh.
const WALL_PIECE: f32 = 100.0;
const MOST_WALL_PIECES_ACROSS: f32 = 96.0;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Instance {
    /// With z counted from the ground.
    at: Vec3,
    scale: Vec3,
    facing: Vec2,
    pose_time: f32,
    /// A random animation phase from 0 to 1, so that figures do not move in step. It is negative for a frozen
    /// figure.
    quirk: f32,
    /// Its colour, and whether it is solid.
    team: [u8; 4],
    /// A colour over all of it, and how strong that is.
    dye: [u8; 4],
    tint: [u8; 4],
    pose: u16,
    build: u16,
}

impl Attributes for Instance {
    const FIELDS: &[wgpu::VertexAttribute] = &wgpu::vertex_attr_array![
        0 => Float32x3, 1 => Float32x3, 2 => Float32x2, 3 => Float32, 4 => Float32,
        5 => Unorm8x4, 6 => Unorm8x4, 13 => Unorm8x4, 7 => Uint16x2,
    ];
}

/// What the effects on a figure do to it.
#[derive(Clone, Copy, Debug, Default)]
struct StatusLook {
    dye: [u8; 4],
    still: bool,
}

#[derive(Debug, Default)]
pub(super) struct FigureInstances {
    /// For each model.
    pub(super) figures: Vec<Vec<Instance>>,
    pub(super) bars: Vec<Bar>,
    /// How many of the frame's figures are listed.
    pub(super) units: usize,
    /// For each of the frame's figures.
    status_looks: Vec<StatusLook>,
}

impl FigureInstances {
    pub(super) fn begin(&mut self, frame: &Frame) {
        self.figures.resize_with(Model::ALL.len(), Vec::new);
        self.figures.iter_mut().for_each(Vec::clear);
        self.bars.clear();
        self.units = 0;
        self.status_looks.clear();
        self.status_looks.resize(frame.units.len(), StatusLook::default());
    }

    /// Applies a look's dye and freezing to the figure at an index in the frame, with a strength from 0 to 1.
    pub(super) fn apply_look(&mut self, place: usize, look: &Look, strength: f32) {
        let status_look = &mut self.status_looks[place];
        status_look.still |= look.still && strength > 0.5;
        if let Some(dye) = look.dye.map(|dye| dye.pack(strength))
            && dye[3] >= status_look.dye[3]
        {
            status_look.dye = dye;
        }
    }

    /// Adds a doodad's stand-in.
    pub(super) fn plant(&mut self, model: Model, doodad: &Doodad, seed: u64) {
        let mut rng = KeyedRng::new(seed);
        let leaves = Color::bytes(rng.pick(&FOLIAGE));
        self.figures[model as usize].push(Instance {
            at: doodad.at.with_z(0.0),
            scale: doodad.scale.clamp(Vec3::splat(0.3), Vec3::splat(3.0)),
            facing: doodad.facing,
            quirk: rng.unit(),
            team: leaves.pack(1.0),
            tint: [u8::MAX; 4],
            build: model.build() as u16,
            ..Instance::zeroed()
        });
    }

    pub(super) fn gather(&mut self, cx: &Context, canvas: &mut Canvas) {
        let projection = &cx.view.projection;
        for (figure, &status_look) in cx.frame.units.iter().zip(&self.status_looks) {
            let (metrics, feet) =
                (cx.figure_models.metrics(figure), projection.terrain.lift(figure.at));
            let game_model = cx.figure_models.game_model(figure);
            let reach = game_model.map_or(0.0, |model| model.reach() * metrics.scale);
            // Its shadow may be in view when it is not.
            if !projection
                .sees(feet, ((figure.at.z + metrics.height + metrics.girth) * 1.5).max(reach))
            {
                continue;
            }
            self.units += 1;
            if let Some(model) = game_model {
                game_models::figure(cx, figure, model, status_look.dye, canvas);
            } else if figure.tint[3] > 0 && metrics.model != Model::Unseen {
                self.figures[metrics.model as usize].push(Instance::of(
                    figure,
                    metrics,
                    status_look,
                ));
            }
            if is_live_unit(figure)
                || (is_alive(figure) && !figure.is_intangible && figure.life < 1.0)
            {
                self.bars.extend(Bar::over(figure, feet, metrics, projection));
            }
        }
        for zone in cx.frame.zones.iter().filter(|zone| zone.kind == ZoneKind::Wall) {
            let pieces = cx.view.tiles(zone.bounds, WALL_PIECE, MOST_WALL_PIECES_ACROSS);
            let pieces =
                pieces.filter(|(_, at, size)| cx.sees(at.extend(0.0), size.length() + 150.0));
            let walls = &mut self.figures[Model::Wall as usize];
            walls.extend(pieces.map(|(_, at, size)| Instance::wall(at, size)));
        }
    }
}

impl Instance {
    fn of(figure: &Figure, metrics: FigureMetrics, status_look: StatusLook) -> Self {
        let mut rng = KeyedRng::new(figure.id.0);
        let (quirk, build) = (rng.unit(), metrics.model.build());
        let (mut at, mut facing) = (figure.at, figure.facing);
        let mut color = team_color(figure.color.unwrap_or(figure.team));
        if matches!(figure.shape, Shape::Tree | Shape::Rock) {
            facing = Vec2::from_angle(rng.unit() * TAU);
        }
        if build == Build::Tree {
            color = rng.pick(&FOLIAGE);
            at += Vec3::new(rng.signed(), rng.signed(), 0.0) * TREE_STRAY;
        }
        let still = status_look.still && is_alive(figure);
        let [red, green, blue] = color;
        Self {
            at,
            scale: Vec3::splat(metrics.scale),
            facing,
            pose_time: figure.pose_time,
            quirk: if still { -1.0 } else { quirk },
            team: [red, green, blue, if figure.veiled || figure.tint[3] < FAINT { 0 } else { 255 }],
            tint: figure.tint,
            dye: status_look.dye,
            pose: if still { Pose::Stand } else { figure.pose } as u16,
            build: build as u16,
        }
    }

    fn wall(at: Vec2, size: Vec2) -> Self {
        let mut rng = KeyedRng::new(at.x.to_bits().into()).with(at.y.to_bits().into());
        Self {
            at: at.extend(0.0),
            scale: (size / WALL_PIECE).extend(1.0 + rng.signed() * 0.04),
            facing: Vec2::X * rng.signed().signum(),
            team: Color::hex(rng.pick(&STONES)).pack(1.0),
            tint: [u8::MAX; 4],
            build: Build::Masonry as u16,
            ..Self::zeroed()
        }
    }
}
