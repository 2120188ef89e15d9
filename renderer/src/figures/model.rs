//! The bundled models, and which of them a figure is drawn with.

use hotcast_frame::{Figure, Shape, is_blank_model};

use super::mesh_builder::MeshBuilder;
use super::meshes::{buildings, creatures, folk, scenery};
use crate::rng::KeyedRng;

/// The collision radius of a unit that is drawn at its mesh's own size.
const USUAL_RADIUS: f32 = 28.0;

/// How a model is sized and how it dies. `figures.wgsl` numbers these in the same order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Build {
    /// Falls on its back.
    Upright,
    /// Rolls over.
    Animal,
    /// Is felled.
    Tree,
    /// Crumples.
    Frame,
    /// Fills its footprint, and crumbles.
    Masonry,
}

#[derive(Debug)]
pub(super) struct Design {
    /// Its name, and then other words that pick it from the name of a model's file.
    names: &'static str,
    build: Build,
    height: f32,
    girth: f32,
    pub(super) builder: fn(&mut MeshBuilder),
}

macro_rules! models {
    ($($model:ident: $build:ident, $height:literal, $girth:literal, $builder:path, $names:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Model { $($model),* }

        impl Model {
            pub(crate) const ALL: &[Self] = &[$(Self::$model),*];
        }

        const DESIGNS: &[Design] = &[$(Design {
            names: $names, build: Build::$build, height: $height, girth: $girth, builder: $builder,
        }),*];
    };
}

models! {
    Soldier: Upright, 88.0, 28.0, folk::soldier, "soldier footman militia captain";
    Grunt: Upright, 90.0, 32.0, folk::grunt, "grunt raider barbarian";
    Archer: Upright, 88.0, 28.0, folk::archer, "archer rifleman headhunter ranger amazon";
    Mage: Upright, 92.0, 27.0, folk::mage, "mage shaman druid priest sorceress necromancer";
    Acolyte: Upright, 76.0, 24.0, folk::acolyte, "acolyte peasant peon";
    Ghoul: Upright, 66.0, 28.0, folk::ghoul, "ghoul zombie skeleton";
    Brute: Upright, 112.0, 42.0, folk::brute, "brute ogre abomination golem tauren";
    Seer: Upright, 98.0, 30.0, folk::seer, "seer medivh archmage";
    Paladin: Upright, 96.0, 31.0, folk::paladin, "paladin mountainking knight";
    Wolf: Animal, 62.0, 36.0, creatures::wolf, "wolf hound";
    Bear: Animal, 78.0, 46.0, creatures::bear, "bear misha";
    Boar: Animal, 60.0, 36.0, creatures::boar, "boar quilbeast quillbeast";
    Gryphon: Frame, 56.0, 46.0, creatures::gryphon, "gryphon dragon wyvern";
    Hawk: Frame, 40.0, 36.0, creatures::hawk, "hawk eagle phoenix";
    Crow: Frame, 40.0, 36.0, creatures::crow, "crow raven";
    Wisp: Frame, 66.0, 20.0, creatures::wisp, "wisp";
    Catapult: Frame, 76.0, 46.0, buildings::catapult, "catapult demolisher wagon ballista";
    Ward: Upright, 78.0, 20.0, buildings::ward, "ward";
    Trap: Upright, 44.0, 24.0, buildings::trap, "trap stasis";
    Mire: Frame, 24.0, 30.0, scenery::mire, "mire plaguecloud";
    Keep: Masonry, 215.0, 100.0, buildings::keep, "keep townhall castle";
    Tower: Masonry, 240.0, 56.0, buildings::tower, "tower";
    Mine: Masonry, 130.0, 100.0, buildings::mine, "mine";
    HauntedMine: Masonry, 170.0, 100.0, buildings::haunted_mine, "haunted-mine haunted";
    TangledMine: Masonry, 160.0, 100.0, buildings::tangled_mine, "entangled-mine entangled";
    Well: Masonry, 110.0, 64.0, buildings::well, "well fountain";
    Ancient: Masonry, 250.0, 100.0, scenery::ancient, "ancient treeof";
    Pine: Tree, 200.0, 52.0, scenery::pine, "pine";
    Oak: Tree, 170.0, 56.0, scenery::oak, "oak";
    Bush: Tree, 44.0, 36.0, scenery::bush, "bush shrub";
    Rock: Masonry, 56.0, 44.0, scenery::rock, "rock";
    Wall: Masonry, 96.0, 50.0, scenery::wall, "rampart stonewall ruinswall crownwall";
    Crate: Masonry, 50.0, 34.0, scenery::crates, "crate barrel cage barricade";
    Unseen: Frame, 0.0, 0.0, scenery::nothing, "unseen blocker invisible bridge icefloe elevator";
}

impl Model {
    pub(super) fn design(self) -> &'static Design {
        &DESIGNS[self as usize]
    }

    pub(crate) fn build(self) -> Build {
        self.design().build
    }

    #[cfg(test)]
    pub(crate) fn name(self) -> &'static str {
        self.design().names.split(' ').next().unwrap()
    }

    /// The model with the longest name or keyword that is in the last part of a path.
    pub(crate) fn named(path: &str) -> Option<Self> {
        let file = path.rsplit(['/', '\\']).next()?.to_ascii_lowercase();
        // The usual carrier of effects is imported under the second name.
        if is_blank_model(path) || matches!(&*file, "dummy.mdl" | "dummy.mdx") {
            return Some(Self::Unseen);
        }
        let words = Self::ALL
            .iter()
            .flat_map(|&model| model.design().names.split(' ').map(move |word| (word, model)));
        let found = words.filter(|(word, _)| file.contains(word));
        found.max_by_key(|(word, _)| word.len()).map(|(_, model)| model)
    }

    /// Its size on a figure that is scaled by `scale`.
    #[inline]
    pub(super) fn metrics(self, figure: &Figure, scale: f32) -> FigureMetrics {
        let &Design { build, height, girth, .. } = self.design();
        // A collision radius says little about a unit's size, but a footprint has to be filled.
        let bulk = (figure.radius / USUAL_RADIUS).clamp(1.0, 2.5).sqrt();
        let scale = scale
            * match build {
                Build::Masonry => (figure.radius / girth).max(0.5),
                Build::Tree => 0.85 + 0.4 * KeyedRng::new(!figure.id.0).unit(),
                _ if figure.shape == Shape::Hero => bulk * 1.25,
                _ => bulk,
            };
        FigureMetrics { model: self, scale, height: height * scale, girth: girth * scale }
    }

    pub(super) fn shaped(figure: &Figure) -> Self {
        match figure.shape {
            Shape::Soldier => Self::Soldier,
            Shape::Archer => Self::Archer,
            Shape::Hero => Self::Seer,
            Shape::Beast => Self::Wolf,
            Shape::Machine => Self::Catapult,
            Shape::Flyer => Self::Gryphon,
            Shape::Ward => Self::Ward,
            Shape::Structure => Self::Keep,
            Shape::Tree if KeyedRng::new(figure.id.0).with(1).unit() < 0.3 => Self::Oak,
            Shape::Tree => Self::Pine,
            Shape::Rock => Self::Rock,
        }
    }
}

/// What a figure is drawn with, and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FigureMetrics {
    pub(crate) model: Model,
    /// The scale of its mesh.
    pub(crate) scale: f32,
    /// From its feet to its top.
    pub(crate) height: f32,
    /// From its middle to its side.
    pub(crate) girth: f32,
}

impl FigureMetrics {
    /// That of a foot soldier, for which looks are designed.
    pub(crate) const USUAL: Self =
        Self { model: Model::Soldier, scale: 1.0, height: 88.0, girth: 28.0 };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_leads_to_its_own_model() {
        for &model in Model::ALL {
            for word in model.design().names.split(' ') {
                assert_eq!(Model::named(word), Some(model), "{word}");
            }
        }
    }

    #[test]
    fn a_path_is_judged_by_its_file() {
        assert_eq!(Model::named(r"units\orc\SpiritWolf\SpiritWolf"), Some(Model::Wolf));
        assert_eq!(Model::named(r"buildings\undead\HauntedMine.mdl"), Some(Model::HauntedMine));
        assert_eq!(Model::named(r"Doodads\Terrain\LOSBlocker\LOSBlocker"), Some(Model::Unseen));
        assert_eq!(Model::named("wolf/odd"), None);
    }
}
