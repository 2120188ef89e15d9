//! Which of a model's sequences a figure plays. Reports choose among the clips of a unit's row, and the
//! renderer among those of its model, by these same rules.

use serde::{Deserialize, Serialize};

use crate::{Art, Figure, Frame};

/// Which sequence a figure is to play, and how far it has got. Names are in lower case, with spaces between
/// them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AnimationState {
    /// What to play, if not the figure's pose.
    pub names: Option<Art>,
    /// The names that every sequence of its present form has, such as `alternate`.
    pub required: Option<Art>,
    /// The position of a sequence among its model's, which a script may ask for in place of names.
    pub index: Option<u16>,
    /// How far it has played.
    pub time: f32,
    /// The time to play it once in, if it is stretched to fit.
    pub once_in: Option<f32>,
}

/// Names to choose sequences by.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// The first is the family, such as `walk`. Any others are preferred if the model has them.
    pub names: &'a str,
    /// Names that outrank the preferred ones.
    pub required: &'a str,
}

impl Frame {
    /// What a figure asks of its model.
    pub fn request_of(&self, figure: &Figure) -> Request<'_> {
        let AnimationState { names, required, .. } = figure.animation;
        Request {
            names: names.map_or(figure.pose.names(), |names| self.art_name(names)),
            required: required.map_or("", |required| self.art_name(required)),
        }
    }
}

impl<'a> Request<'a> {
    /// The positions of the sequences that fit best, among these lower-case names: the numbered variants
    /// of one family. A model that lacks the family stands, and one that cannot stand gives none.
    pub fn choose<'s>(self, sequences: impl Iterator<Item = &'s str> + Clone) -> Vec<usize> {
        let required = self.required_of(sequences.clone());
        let wishes = Vec::from_iter(words(self.names));
        let of_family = |family| {
            sequences.clone().enumerate().filter(move |(_, name)| words(name).next() == family)
        };
        let wanted = wishes.first().copied();
        // A name such as `slam`, given without a family, finds the first sequence that has it.
        let tagged = wanted.filter(|name| !is_family(name)).and_then(|tag| {
            words(sequences.clone().find(|name| words(name).any(|word| word == tag))?).next()
        });
        let has_family = of_family(wanted).next().is_some();
        let family = wanted.filter(|_| has_family).or(tagged).or(Some("stand"));
        // Required names count most, then having no name that was not asked for, then preferred names.
        let fit = |name| {
            let tags = words(name).skip(1);
            let count = |among: &[&str]| tags.clone().filter(|tag| among.contains(tag)).count();
            let unasked =
                tags.clone().filter(|tag| !required.contains(tag) && !wishes.contains(tag));
            (count(&required), -(unasked.count() as isize), count(&wishes))
        };
        let best = of_family(family).map(|(_, name)| fit(name)).max();
        let variants = of_family(family).filter(|(_, name)| Some(fit(name)) == best);
        variants.map(|(position, _)| position).collect()
    }

    /// The name of the sequence in a model that has every one but `alternateex`.
    pub fn ideal(self) -> String {
        let names = words(self.names).chain(self.required_of(std::iter::empty()));
        Vec::from_iter(names).join(" ")
    }

    /// Models share one `alternate` set between both names, unless they have a real `alternateex`.
    fn required_of<'s>(self, sequences: impl Iterator<Item = &'s str>) -> Vec<&'a str> {
        let is_distinct = sequences.flat_map(words).any(|word| word == "alternateex");
        let shared = |name| if name == "alternateex" && !is_distinct { "alternate" } else { name };
        words(self.required).map(shared).collect()
    }
}

/// Whether a name is one of those that the game's sequences begin with, rather than one that narrows them.
pub fn is_family(name: &str) -> bool {
    const FAMILIES: &str =
        "birth death decay dissipate stand walk attack morph sleep spell portrait cinematic";
    FAMILIES.split(' ').any(|family| family == name)
}

/// Which of some variants is playing after `time`, and how far into it, when each plays to its end before
/// the next begins. Lengths and times are in any one unit.
pub fn in_turn(lengths: impl Iterator<Item = u32> + Clone, time: u32) -> (usize, u32) {
    let round: u64 = lengths.clone().map(u64::from).sum();
    let mut left = (u64::from(time) % round.max(1)) as u32;
    for (position, length) in lengths.enumerate() {
        match left.checked_sub(length) {
            Some(rest) => left = rest,
            None => return (position, left),
        }
    }
    (0, 0)
}

/// A sequence's names, without its variant's number.
fn words(name: &str) -> impl Iterator<Item = &str> + Clone {
    name.split([' ', '-', ',']).filter(|word| word.contains(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::*;

    const RAVEN: &[&str] =
        &["stand", "walk", "walk 2", "morph", "stand alternate", "walk alternate"];

    fn chosen<'s>(sequences: &[&'s str], names: &str, required: &str) -> Vec<&'s str> {
        let positions = Request { names, required }.choose(sequences.iter().copied());
        positions.into_iter().map(|position| sequences[position]).collect()
    }

    #[test]
    fn required_names_pick_the_tagged_sequence_and_only_then() {
        assert_eq!(chosen(RAVEN, "stand", ""), ["stand"]);
        assert_eq!(chosen(RAVEN, "stand", "alternate"), ["stand alternate"]);
        assert_eq!(chosen(RAVEN, "morph", "alternate"), ["morph"]);
    }

    #[test]
    fn alternateex_falls_back_only_when_the_model_has_none() {
        assert_eq!(chosen(RAVEN, "walk", "alternateex"), ["walk alternate"]);
        let genuine = ["stand", "stand alternate", "stand alternateex"];
        assert_eq!(chosen(&genuine, "stand", "alternateex"), ["stand alternateex"]);
    }

    #[test]
    fn a_variant_plays_to_its_end_before_the_next() {
        assert_eq!(chosen(RAVEN, "walk", ""), ["walk", "walk 2"]);
        let turns = [200, 600, 1000, 1600].map(|time| in_turn([800, 800].into_iter(), time));
        assert_eq!(turns, [(0, 200), (0, 600), (1, 200), (0, 0)]);
    }

    #[test]
    fn a_name_without_its_family_finds_the_sequence_that_has_it() {
        let hero = ["stand", "attack", "attack slam", "spell channel"];
        assert_eq!(chosen(&hero, "slam", ""), ["attack slam"]);
        assert_eq!(chosen(&hero, "channel", ""), ["spell channel"]);
        assert_eq!(chosen(&hero, "nonsense", ""), ["stand"]);
    }

    #[test]
    fn a_missing_family_stands_and_an_ideal_model_has_everything() {
        assert_eq!(chosen(RAVEN, "spell channel", "alternate"), ["stand alternate"]);
        let request = Request { names: "spell channel", required: "alternateex" };
        assert_eq!(request.ideal(), "spell channel alternate");
    }
}
