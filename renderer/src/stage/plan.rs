//! The draw calls of a prepared frame.

use bytemuck::Pod;

use super::{Cover, Finish, Run, Stage};
use crate::Quality;
use crate::figures::{Model, Prop};

/// How many times glow halves the picture. It draws once for each on the way down, and once on the way up.
pub(crate) const GLOW_LEVELS: usize = 5;
/// In plain quality, more figures than this cast no shadows.
const MOST_PLAIN_SHADOWS: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    Relief,
    Zones,
    Light,
    Shadow,
    World,
    Overlay,
}

/// A pair of shaders, and the state that they are drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Program {
    Relief,
    Heave,
    Plot,
    Lamp,
    Gaze,
    Light,
    FigureShadow,
    PropShadow,
    Ground(Cover),
    Grass,
    /// A real map's ground, which may have zones painted on it.
    Land {
        is_zoned: bool,
    },
    Lake,
    Decal,
    Circle,
    Figure,
    Prop,
    Particle,
    Strand,
    Bar,
    PartShadow,
    Part(Finish),
    Splat {
        multiplies: bool,
    },
    Quad {
        multiplies: bool,
    },
}

impl Program {
    pub(crate) fn pass(self) -> Pass {
        match self {
            Self::Relief | Self::Heave => Pass::Relief,
            Self::Plot => Pass::Zones,
            Self::Lamp | Self::Gaze | Self::Light => Pass::Light,
            Self::FigureShadow | Self::PropShadow | Self::PartShadow => Pass::Shadow,
            Self::Bar => Pass::Overlay,
            _ => Pass::World,
        }
    }
}

/// A list of instances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum List {
    Heaves,
    Plots,
    Lamps,
    Gazes,
    Lights,
    Blocks(Cover),
    Parcels,
    WetParcels,
    WideDecals,
    NarrowDecals,
    Circles,
    Figures(Model),
    Props(Prop),
    Particles,
    Strands,
    Bars,
    Parts,
    Splats,
    Quads,
    Streaks,
}

/// The vertices of one instance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Geometry {
    /// A strip of four.
    Quad,
    /// This many that the shader makes up.
    Loose(u32),
    Block,
    /// A square that bends over the ground.
    Drape,
    /// The corners of that square alone.
    Tile,
    Model(Model),
    Prop(Prop),
    /// The mesh of the draw's run.
    Mesh,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Draw {
    pub(crate) program: Program,
    pub(crate) geometry: Geometry,
    /// `None` for a single instance with no attributes.
    pub(crate) list: Option<List>,
    /// The place of the [`Run`] that it draws. With none it draws the whole list.
    pub(crate) run: Option<usize>,
}

impl Stage {
    /// A list's length and its bytes.
    pub(crate) fn list(&self, list: List) -> (u32, &[u8]) {
        fn of<T: Pod>(items: &[T]) -> (u32, &[u8]) {
            (items.len() as u32, bytemuck::cast_slice(items))
        }
        match list {
            List::Heaves => of(&self.land.heaves),
            List::Plots => of(&self.land.plots),
            List::Lamps => of(&self.land.lamps),
            List::Gazes => of(&self.land.gazes),
            List::Lights => of(&self.sprays.lights),
            List::Blocks(cover) => of(self.ground.blocks(cover)),
            List::Parcels => of(&self.parcels.ground),
            List::WetParcels => of(&self.parcels.water),
            List::WideDecals => of(&self.sprays.wide_decals),
            List::NarrowDecals => of(&self.sprays.narrow_decals),
            List::Circles => of(&self.circles),
            List::Figures(model) => of(&self.crowd.figures[model as usize]),
            List::Props(prop) => of(&self.sprays.props[prop as usize]),
            List::Particles => of(&self.sprays.air),
            List::Strands => of(&self.strands),
            List::Bars => of(&self.crowd.bars),
            List::Parts => of(&self.troupe.parts),
            List::Splats => of(&self.troupe.splats),
            List::Quads => of(self.troupe.canvas.quads()),
            List::Streaks => of(&self.troupe.streaks),
        }
    }

    /// Fills [`Self::draws`], and counts them with those of glow.
    pub(super) fn plan(&mut self) -> usize {
        self.draws.clear();
        let is_full = self.quality == Quality::Full;
        self.plan_ground();

        let shadows = is_full || self.crowd.units <= MOST_PLAIN_SHADOWS;
        let solids =
            [(Program::FigureShadow, Program::PropShadow), (Program::Figure, Program::Prop)];
        for (figures, props) in solids.into_iter().skip(usize::from(!shadows)) {
            for &model in Model::ALL {
                self.draw(figures, Geometry::Model(model), Some(List::Figures(model)));
            }
            for prop in Prop::ALL {
                self.draw(props, Geometry::Prop(prop), Some(List::Props(prop)));
            }
        }
        if shadows {
            self.draw_runs(List::Parts, |_, run| {
                run.paint.blend.is_solid().then_some(Program::PartShadow)
            });
        }

        // Water goes over what is solid, and under what can be seen through.
        let is_solid = |run: &Run| run.list == List::Parts && run.paint.depth_write;
        let solid = self.troupe.runs.iter().rposition(is_solid).map_or(0, |last| last + 1);
        let part = |run: &Run| Program::Part(Finish::of(&run.paint));
        self.draw_runs(List::Parts, |place, run| (place < solid).then(|| part(run)));
        self.draw(Program::Lake, Geometry::Block, Some(List::WetParcels));
        self.draw_runs(List::Parts, |place, run| (place >= solid).then(|| part(run)));
        for list in [List::Quads, List::Streaks] {
            self.draw_runs(list, |_, run| Some(Program::Quad { multiplies: multiplies(run) }));
        }
        self.draw(Program::Particle, Geometry::Quad, Some(List::Particles));
        self.draw(Program::Strand, Geometry::Quad, Some(List::Strands));
        self.draw(Program::Bar, Geometry::Quad, Some(List::Bars));
        self.draws.len() + if is_full { GLOW_LEVELS * 2 } else { 0 }
    }

    /// The charts, the ground and what lies on it.
    fn plan_ground(&mut self) {
        let is_meadow = self.terrain.land().is_none();
        if is_meadow {
            self.draw(Program::Relief, Geometry::Quad, None);
        }
        self.draw(Program::Heave, Geometry::Quad, Some(List::Heaves));
        self.draw(Program::Plot, Geometry::Quad, Some(List::Plots));
        self.draw(Program::Lamp, Geometry::Quad, Some(List::Lamps));
        self.draw(Program::Gaze, Geometry::Quad, Some(List::Gazes));
        self.draw(Program::Light, Geometry::Quad, Some(List::Lights));
        for cover in Cover::all() {
            self.draw(Program::Ground(cover), Geometry::Block, Some(List::Blocks(cover)));
        }
        if is_meadow {
            self.draw(Program::Grass, Geometry::Loose(self.globals.grass_vertices()), None);
        }
        let is_zoned = !self.land.plots.is_empty();
        self.draw(Program::Land { is_zoned }, Geometry::Block, Some(List::Parcels));
        self.draw_runs(List::Splats, |_, run| Some(Program::Splat { multiplies: multiplies(run) }));
        self.draw(Program::Decal, Geometry::Drape, Some(List::WideDecals));
        self.draw(Program::Decal, Geometry::Tile, Some(List::NarrowDecals));
        self.draw(Program::Circle, Geometry::Drape, Some(List::Circles));
    }

    fn draw(&mut self, program: Program, geometry: Geometry, list: Option<List>) {
        if geometry != Geometry::Loose(0) && list.is_none_or(|list| self.list(list).0 > 0) {
            self.draws.push(Draw { program, geometry, list, run: None });
        }
    }

    /// Draws those runs of a list that `program` has one for, given their places.
    fn draw_runs(&mut self, list: List, program: impl Fn(usize, &Run) -> Option<Program>) {
        let geometry = match list {
            List::Parts => Geometry::Mesh,
            List::Splats => Geometry::Drape,
            _ => Geometry::Quad,
        };
        let runs = self.troupe.runs.iter().enumerate().filter(|(_, run)| run.list == list);
        self.draws.extend(runs.filter_map(|(place, run)| {
            Some(Draw {
                program: program(place, run)?,
                geometry,
                list: Some(list),
                run: Some(place),
            })
        }));
    }
}

fn multiplies(run: &Run) -> bool {
    Finish::of(&run.paint).multiplies
}
