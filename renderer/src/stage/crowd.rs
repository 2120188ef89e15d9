//! Figures and walls, as `figures.wgsl` takes them.

use std::f32::consts::TAU;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3};
use hotcast_assets::Canvas;
use hotcast_frame::{Doodad, Figure, Frame, Pose, Shape, ZoneKind};

use super::bars::Bar;
use super::{Context, actors};
use crate::art::Look;
use crate::color::Color;
use crate::dice::Dice;
use crate::figures::{Build, Model, Stature, is_alive};
use crate::vertex::Attributes;
use crate::{is_actor, team_color};

/// The leaves of trees, which take the place of a team's colour.
const FOLIAGE: [[u8; 3]; 5] =
    [[48, 116, 70], [66, 134, 62], [40, 104, 78], [96, 146, 58], [56, 124, 80]];
const STONES: [u32; 3] = [0xb4aea2, 0xa8a6a0, 0xbcb4a4];
/// Trees are planted on a grid, which a wood should not show.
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
    /// From 0 to 1, which keeps a crowd from moving as one; or negative if it is held still.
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
struct Affliction {
    dye: [u8; 4],
    still: bool,
}

#[derive(Debug, Default)]
pub(super) struct Crowd {
    /// For each model.
    pub(super) figures: Vec<Vec<Instance>>,
    pub(super) bars: Vec<Bar>,
    /// How many of the frame's figures are listed.
    pub(super) units: usize,
    /// For each of the frame's figures.
    afflictions: Vec<Affliction>,
}

impl Crowd {
    pub(super) fn begin(&mut self, frame: &Frame) {
        self.figures.resize_with(Model::ALL.len(), Vec::new);
        self.figures.iter_mut().for_each(Vec::clear);
        self.bars.clear();
        self.units = 0;
        self.afflictions.clear();
        self.afflictions.resize(frame.units.len(), Affliction::default());
    }

    /// Notes that a look is on the figure at a place in the frame, with a strength from 0 to 1.
    pub(super) fn afflict(&mut self, place: usize, look: &Look, strength: f32) {
        let affliction = &mut self.afflictions[place];
        affliction.still |= look.still && strength > 0.5;
        if let Some(dye) = look.dye.map(|dye| dye.pack(strength))
            && dye[3] >= affliction.dye[3]
        {
            affliction.dye = dye;
        }
    }

    /// Adds a doodad's stand-in.
    pub(super) fn plant(&mut self, model: Model, doodad: &Doodad, seed: u64) {
        let mut dice = Dice::new(seed);
        let leaves = Color::bytes(dice.pick(&FOLIAGE));
        self.figures[model as usize].push(Instance {
            at: doodad.at.with_z(0.0),
            scale: doodad.scale.clamp(Vec3::splat(0.3), Vec3::splat(3.0)),
            facing: doodad.facing,
            quirk: dice.unit(),
            team: leaves.pack(1.0),
            tint: [u8::MAX; 4],
            build: model.build() as u16,
            ..Instance::zeroed()
        });
    }

    pub(super) fn gather(&mut self, cx: &Context, canvas: &mut Canvas) {
        let lens = &cx.view.lens;
        for (figure, &affliction) in cx.frame.units.iter().zip(&self.afflictions) {
            let (stature, feet) = (cx.cast.stature(figure), lens.terrain.lift(figure.at));
            let worn = cx.cast.worn(figure);
            let reach = worn.map_or(0.0, |model| model.reach() * stature.scale);
            // Its shadow may be in view when it is not.
            if !lens.sees(feet, ((figure.at.z + stature.height + stature.girth) * 1.5).max(reach)) {
                continue;
            }
            self.units += 1;
            if let Some(model) = worn {
                actors::figure(cx, figure, model, affliction.dye, canvas);
            } else if figure.tint[3] > 0 && stature.model != Model::Unseen {
                self.figures[stature.model as usize]
                    .push(Instance::of(figure, stature, affliction));
            }
            if is_actor(figure) || (is_alive(figure) && figure.life < 1.0) {
                self.bars.extend(Bar::over(figure, feet, stature, lens));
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
    fn of(figure: &Figure, stature: Stature, affliction: Affliction) -> Self {
        let mut dice = Dice::new(figure.id.0);
        let (quirk, build) = (dice.unit(), stature.model.build());
        let (mut at, mut facing, mut color) = (figure.at, figure.facing, team_color(figure.team));
        if matches!(figure.shape, Shape::Tree | Shape::Rock) {
            facing = Vec2::from_angle(dice.unit() * TAU);
        }
        if build == Build::Tree {
            color = dice.pick(&FOLIAGE);
            at += Vec3::new(dice.signed(), dice.signed(), 0.0) * TREE_STRAY;
        }
        let still = affliction.still && is_alive(figure);
        let [red, green, blue] = color;
        Self {
            at,
            scale: Vec3::splat(stature.scale),
            facing,
            pose_time: figure.pose_time,
            quirk: if still { -1.0 } else { quirk },
            team: [red, green, blue, if figure.veiled || figure.tint[3] < FAINT { 0 } else { 255 }],
            tint: figure.tint,
            dye: affliction.dye,
            pose: if still { Pose::Stand } else { figure.pose } as u16,
            build: build as u16,
        }
    }

    fn wall(at: Vec2, size: Vec2) -> Self {
        let mut dice = Dice::new(at.x.to_bits().into()).with(at.y.to_bits().into());
        Self {
            at: at.extend(0.0),
            scale: (size / WALL_PIECE).extend(1.0 + dice.signed() * 0.04),
            facing: Vec2::X * dice.signed().signum(),
            team: Color::hex(dice.pick(&STONES)).pack(1.0),
            tint: [u8::MAX; 4],
            build: Build::Masonry as u16,
            ..Self::zeroed()
        }
    }
}
