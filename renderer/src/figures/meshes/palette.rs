//! The paints that meshes share.

use crate::figures::mesh_builder::Paint;

pub(super) const TEAM: Paint = Paint::Team(0xffffff);
pub(super) const TEAM_DARK: Paint = Paint::Team(0xb4b4b4);
pub(super) const STEEL: Paint = Paint::Metal(0xb9c2cf);
pub(super) const IRON: Paint = Paint::Metal(0x636a78);
pub(super) const GOLD: Paint = Paint::Metal(0xf0bf4c);
pub(super) const SKIN: Paint = Paint::Matte(0xedb98e);
pub(super) const LEATHER: Paint = Paint::Matte(0x6b4a30);
pub(super) const WOOD: Paint = Paint::Matte(0x9a6c3e);
pub(super) const BARK: Paint = Paint::Matte(0x5a3e2a);
pub(super) const BONE: Paint = Paint::Matte(0xece3cb);
pub(super) const FUR: Paint = Paint::Matte(0x9299a8);
pub(super) const STONE: Paint = Paint::Matte(0xaaa69c);
pub(super) const DARK_STONE: Paint = Paint::Matte(0x7b7c7e);
pub(super) const LEAF: Paint = Paint::Matte(0x4f9648);
pub(super) const MAGIC: Paint = Paint::Light(0xbdf3ff);
pub(super) const EMBER: Paint = Paint::Light(0xffd470);

/// Multipliers of y for the left and the right.
pub(super) const SIDES: [f32; 2] = [1.0, -1.0];

/// Multipliers of x and y for four corners.
pub(super) const CORNERS: [(f32, f32); 4] = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)];
