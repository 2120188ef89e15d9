//! A file of looks, as it is written and as it is kept.

use std::collections::BTreeMap;
use std::path::Path;

use hotcast_assets::TomlFile;
use hotcast_diagnostic::FileError;
use serde::Deserialize;
use toml::Spanned;

use super::layer::{Layer, Phase, Run};
use super::values::{Keyword, Size};
use super::{ArtTables, Role};
use crate::color::Color;
use crate::figures::Attachment;

const MOST_KIB: usize = 1024;
/// The most layers of one look, and of all together.
const MOST_LAYERS: usize = 32;
const MOST_ROWS: usize = 2048;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(default)]
    look: BTreeMap<Spanned<String>, Written>,
}

/// `docs/reference/art.md` explains each key.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Written {
    keywords: Option<Vec<Keyword>>,
    cels: Option<Vec<Keyword>>,
    weather: Option<Vec<Keyword>>,
    stands_in_for: Vec<Role>,
    attach: Attachment,
    radius: Size,
    dye: Option<Color>,
    still: bool,
    birth: Vec<Spanned<Layer>>,
    stand: Vec<Spanned<Layer>>,
    death: Vec<Spanned<Layer>>,
    flight: Vec<Spanned<Layer>>,
}

/// The kind of thing that an art name is used for. Each has its own keywords, since a word such as `poison`
/// means one thing in a model's path and another in a missile's.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Usage {
    Model,
    Cel,
    Weather,
}

/// How one piece of art is drawn.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Look {
    pub(super) name: String,
    /// For each [`Usage`].
    pub(super) keywords: [Vec<String>; 3],
    /// Where it goes when the effect names no attachment.
    pub(crate) attach: Attachment,
    /// The radius of the area that it is drawn for, or 0 if it keeps its size.
    pub(crate) radius: f32,
    /// The colour that it gives the figure that it is on.
    pub(crate) dye: Option<Color>,
    /// Whether that figure stops moving.
    pub(crate) still: bool,
    pub(crate) as_effect: LayerGroup,
    pub(crate) as_missile: LayerGroup,
}

impl Look {
    /// Whether its particles are strewn over an area.
    pub(crate) fn is_weather(&self) -> bool {
        !self.keywords[Usage::Weather as usize].is_empty()
    }
}

/// Layers that play together.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LayerGroup {
    pub(crate) runs: Vec<Run>,
    /// The furthest [`Run::reach`] and the longest [`Run::trail`].
    pub(crate) reach: f32,
    pub(crate) trail: f32,
    /// The seconds until the last layer of its birth is over.
    pub(crate) birth: f32,
}

impl LayerGroup {
    fn new(runs: Vec<Run>) -> Self {
        let most = |of: fn(&Run) -> f32| runs.iter().map(of).fold(0.0, f32::max);
        let birth = most(|run| if run.phase == Phase::Birth { run.times[1] } else { 0.0 });
        Self { reach: most(|run| run.reach), trail: most(|run| run.trail), birth, runs }
    }
}

impl ArtTables {
    /// Adds a file's looks, each in place of any earlier one of its name.
    pub(super) fn read_looks(&mut self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        let file = TomlFile::decode(path, bytes, MOST_KIB)?;
        let mut looks = Vec::from_iter(file.parse::<File>()?.look);
        looks.sort_by_key(|(name, _)| name.span().start);
        for (name, look) in looks {
            self.add_look(&name, look).map_err(|(offset, cause)| {
                file.error_at(offset, &format!("in the look `{}`, {cause}", name.get_ref()))
            })?;
        }
        Ok(())
    }

    /// An error has the offset of its cause.
    fn add_look(&mut self, name: &Spanned<String>, look: Written) -> Result<(), (usize, String)> {
        let layers = look.birth.len() + look.stand.len() + look.death.len() + look.flight.len();
        if layers > MOST_LAYERS {
            return Err((
                name.span().start,
                format!("{layers} layers are more than {MOST_LAYERS}"),
            ));
        }
        if self.rows.len() + layers > MOST_ROWS {
            let cause = format!("all looks together come to more than {MOST_ROWS} layers");
            return Err((name.span().start, cause));
        }
        // Stand layers are drawn first, under those of birth and death.
        let mut runs = self.add_layers(&look.stand, Phase::Stand)?;
        runs.extend(self.add_layers(&look.birth, Phase::Birth)?);
        runs.extend(self.add_layers(&look.death, Phase::Death)?);
        let flight = self.add_layers(&look.flight, Phase::Stand)?;

        let name = name.get_ref().to_ascii_lowercase();
        let place = self.looks.iter().position(|look| look.name == name);
        let mut keywords = place.map(|old| self.looks[old].keywords.clone()).unwrap_or_default();
        for (kept, given) in keywords.iter_mut().zip([look.keywords, look.cels, look.weather]) {
            if let Some(given) = given {
                *kept = given.into_iter().map(|keyword| keyword.0).collect();
            }
        }
        let place = place.unwrap_or(self.looks.len());
        self.roles.extend(look.stands_in_for.into_iter().map(|role| (role, place)));
        let look = Look {
            name,
            keywords,
            attach: look.attach,
            radius: look.radius.0,
            dye: look.dye,
            still: look.still,
            as_missile: LayerGroup::new(if flight.is_empty() { runs.clone() } else { flight }),
            as_effect: LayerGroup::new(runs),
        };
        match self.looks.get_mut(place) {
            Some(old) => *old = look,
            None => self.looks.push(look),
        }
        Ok(())
    }

    fn add_layers(
        &mut self,
        layers: &[Spanned<Layer>],
        phase: Phase,
    ) -> Result<Vec<Run>, (usize, String)> {
        let add = |layer: &Spanned<Layer>| {
            let (run, row) = layer
                .get_ref()
                .compile(phase, self.rows.len() as u16, |name| self.texture_named(name))
                .map_err(|cause| (layer.span().start, cause))?;
            self.rows.push(row);
            Ok(run)
        };
        layers.iter().map(add).collect()
    }
}
