//! Finds the look for a piece of art.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::layer::Layer;
use crate::color::Color;
use crate::dice::Dice;
use crate::figures::Attachment;

/// How one piece of art is drawn.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Look {
    /// Lower-case words, any of which picks this look for a path that holds it.
    #[serde(default)]
    keywords: Vec<String>,
    /// Where it goes when the effect names no attachment.
    #[serde(default)]
    pub(super) attach: Attachment,
    pub(super) layers: Vec<Layer>,
}

/// What an art name comes to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Choice {
    /// A position in [`Table::looks`], or `None` for a stand-in.
    look: Option<usize>,
    pub(super) tint: Color,
}

impl Choice {
    /// For something that names no art.
    pub(super) const NAMELESS: Self = Self { look: None, tint: Color::hex(0xffe2b0) };
}

#[derive(Debug)]
pub(super) struct Table {
    looks: Vec<(String, Look)>,
    stand_in: StandIns,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct StandIns {
    effect: Look,
    missile: Look,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct File {
    look: BTreeMap<String, Look>,
    stand_in: StandIns,
}

impl Table {
    pub(super) fn bundled() -> Self {
        let file: File = toml::from_str(include_str!("../../art/looks.toml"))
            .unwrap_or_else(|error| panic!("art/looks.toml is wrong: {error}"));
        Self { looks: file.look.into_iter().collect(), stand_in: file.stand_in }
    }

    /// The look of that name; or else the one with the longest keyword that is in the name; or else a
    /// stand-in, in a colour that the name decides.
    pub(super) fn choose(&self, name: &str) -> Choice {
        let name = name.to_ascii_lowercase();
        let by_keyword = || {
            let matches = self.looks.iter().enumerate().flat_map(|(place, (_, look))| {
                let found = look.keywords.iter().filter(|keyword| name.contains(*keyword));
                found.map(move |keyword| (keyword.len(), place))
            });
            matches.max().map(|(_, place)| place)
        };
        let look = self.looks.iter().position(|(own, _)| *own == name).or_else(by_keyword);
        let tint = match look {
            Some(_) => Color::WHITE,
            None => Color::hue(name.bytes().map(u64::from).fold(Dice::new(0), Dice::with).unit()),
        };
        Choice { look, tint }
    }

    pub(super) fn effect(&self, choice: Choice) -> &Look {
        choice.look.map_or(&self.stand_in.effect, |place| &self.looks[place].1)
    }

    pub(super) fn missile(&self, choice: Choice) -> &Look {
        choice.look.map_or(&self.stand_in.missile, |place| &self.looks[place].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look_for(art: &str) -> Option<String> {
        let table = Table::bundled();
        table.choose(art).look.map(|place| table.looks[place].0.clone())
    }

    #[test]
    fn a_name_finds_its_own_look_before_any_keyword() {
        assert_eq!(look_for("purge-burst").unwrap(), "purge-burst");
    }

    #[test]
    fn a_path_finds_the_look_with_the_longest_keyword() {
        let holy_bolt = r"Abilities\Spells\Human\HolyBolt\HolyBoltSpecialArt.mdl";
        assert_eq!(look_for(holy_bolt).unwrap(), "holy-light");
        assert_eq!(look_for("StormBolt/StormBoltMissile.mdl").unwrap(), "storm-bolt");
        assert_eq!(look_for("StormBolt/StormBoltTarget.mdl").unwrap(), "stun");
    }

    #[test]
    fn unknown_art_gets_a_stand_in_whose_colour_follows_its_name() {
        let table = Table::bundled();
        let [one, same, other] = ["Odd.mdl", "ODD.MDL", "Even.mdl"].map(|art| table.choose(art));
        assert_eq!((one.look, one), (None, same));
        assert_ne!(one.tint, other.tint);
    }

    #[test]
    fn every_keyword_leads_to_its_own_look() {
        let table = Table::bundled();
        for (place, (_, look)) in table.looks.iter().enumerate() {
            for keyword in &look.keywords {
                assert_eq!(table.choose(&format!("{keyword}.mdl")).look, Some(place), "{keyword}");
            }
        }
    }
}
