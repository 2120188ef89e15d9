//! Turns a scene into lists of instances, on the CPU alone.

mod actors;
mod bars;
mod casting;
mod crowd;
mod doodads;
mod effects;
mod ground;
mod land;
mod lightning;
mod marks;
mod missiles;
mod parcels;
mod plan;
mod sprays;
#[cfg(test)]
mod tests;
mod troupe;
mod view;
mod weather;

use glam::{UVec2, Vec3};
use hotcast_frame::{Figure, Frame, Id};

pub(crate) use self::bars::Bar;
use self::casting::Casting;
use self::crowd::Crowd;
pub(crate) use self::crowd::Instance;
use self::doodads::Doodads;
use self::ground::Ground;
pub(crate) use self::ground::{BLOCK_SIDE, Block, Cover};
use self::land::Land;
pub(crate) use self::land::{Gaze, Heave, Lamp, Plot};
pub(crate) use self::lightning::Strand;
pub(crate) use self::marks::Circle;
pub use self::marks::Mark;
pub(crate) use self::parcels::Parcel;
use self::parcels::Parcels;
pub(crate) use self::plan::{Draw, GLOW_LEVELS, Geometry, List, Pass, Program};
use self::sprays::Sprays;
pub(crate) use self::sprays::{Emitter, MOST_EMITTERS, Mote};
use self::troupe::Troupe;
pub(crate) use self::troupe::{Finish, Part, Run, Splat};
pub(crate) use self::view::Globals;
use self::view::View;
use crate::art::Pages;
use crate::figures::{Cast, Roster, Stature};
use crate::{Artbook, Camera, Quality, Terrain, Wardrobe};

/// What is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The world.
    pub frame: &'a Frame,
    /// Where it is seen from.
    pub camera: Camera,
    /// Signs to the player.
    pub marks: &'a [Mark],
}

/// How much a prepared frame draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// The figures in view.
    pub units: usize,
    /// The particles of the effects, missiles and weather in view, with their decals and lights.
    pub particles: usize,
    /// The draw calls of all passes. They grow with the kinds of thing in view, and never with their number.
    pub draw_calls: usize,
}

/// Does all of a frame's work that needs no GPU. Its lists keep their memory from frame to frame.
#[derive(Debug, Default)]
pub struct Stage {
    pub(crate) quality: Quality,
    pub(crate) art: Artbook,
    pub(crate) terrain: Terrain,
    wardrobe: Wardrobe,
    pub(crate) troupe: Troupe,
    pub(crate) globals: Globals,
    /// The latest frame's calls, in order.
    pub(crate) draws: Vec<Draw>,
    roster: Roster,
    casting: Casting,
    ground: Ground,
    parcels: Parcels,
    land: Land,
    crowd: Crowd,
    doodads: Doodads,
    sprays: Sprays,
    strands: Vec<Strand>,
    circles: Vec<Circle>,
}

/// What each step of preparing a frame reads.
struct Context<'a> {
    frame: &'a Frame,
    view: View,
    art: &'a Pages,
    wardrobe: &'a Wardrobe,
    cast: Cast,
    roster: &'a Roster,
}

impl Context<'_> {
    /// A figure, with its place in the frame.
    fn figure(&self, id: Id) -> Option<(usize, &Figure, Stature)> {
        let place = self.roster.place_of(id)?;
        let figure = &self.frame.units[place];
        Some((place, figure, self.cast.stature(figure)))
    }

    /// Whether anything within `reach` of a point of the frame can be in the picture.
    fn sees(&self, point: Vec3, reach: f32) -> bool {
        self.view.lens.sees(self.view.lens.terrain.lift(point), reach)
    }
}

impl Stage {
    /// A stage with the bundled art and the default terrain.
    pub fn new(quality: Quality) -> Self {
        Self { quality, ..Self::default() }
    }

    /// Draws with other art from the next frame on.
    pub fn set_art(&mut self, art: Artbook) {
        self.art = art;
        self.casting.forget();
    }

    /// Draws with these models and textures of the game's from the next frame on.
    pub fn set_wardrobe(&mut self, wardrobe: Wardrobe) {
        self.wardrobe = wardrobe;
    }

    /// Draws other ground from the next frame on. Pick with [`Camera::lens_over`] the same terrain.
    pub fn set_terrain(&mut self, terrain: Terrain) {
        self.terrain = terrain;
    }

    /// The names of effects, missiles and weather that have got a stand-in since this was last called. No
    /// name is given twice.
    pub fn take_stand_ins(&mut self) -> Vec<String> {
        self.casting.take_stand_ins()
    }

    /// Lists all that a picture of `size` pixels shows.
    pub fn prepare(&mut self, scene: &Scene, size: UVec2) -> Counts {
        let frame = scene.frame;
        self.roster.update(&frame.units);
        let view = View::new(scene, &self.terrain, size, self.quality);
        let (art, wardrobe, roster) = (&*self.art.0, &self.wardrobe, &self.roster);
        let cx = Context { frame, view, art, wardrobe, cast: Cast::of(frame, wardrobe), roster };

        self.casting.begin(frame);
        self.crowd.begin(frame);
        self.sprays.begin(frame, self.quality);
        self.ground.gather(&cx, self.quality.chart_cells());
        self.parcels.gather(&cx, self.quality);
        self.land.gather(&cx);
        self.troupe.begin(&cx.view.lens);
        let (casting, sprays, canvas) =
            (&mut self.casting, &mut self.sprays, &mut self.troupe.canvas);
        effects::gather(&cx, casting, sprays, &mut self.crowd, canvas);
        missiles::gather(&cx, casting, sprays, &mut self.land, canvas);
        self.crowd.gather(&cx, canvas);
        self.doodads.gather(&cx, &mut self.crowd, canvas);
        weather::gather(&cx, casting, sprays, canvas);
        self.strands.clear();
        for bolt in &frame.lightning {
            lightning::gather(
                &cx,
                bolt,
                &mut self.strands,
                &mut self.troupe,
                sprays,
                &mut self.land,
            );
        }
        self.troupe.finish();
        self.circles.clear();
        scene.marks.iter().for_each(|mark| mark.gather(&cx, &mut self.circles));

        self.globals = cx.view.globals(frame, self.quality);
        let draw_calls = self.plan();
        let particles = self.sprays.particles + self.troupe.canvas.quads().len();
        Counts { units: self.crowd.units, particles, draw_calls }
    }

    pub(crate) fn emitters(&self) -> &[Emitter] {
        &self.sprays.emitters
    }
}
