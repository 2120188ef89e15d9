//! The bounds of a missile's damage, which are fixed when it is made.

use ability_api::diablo::{Blow, Element};
use hotcast_model::diablo::{Damage, Span};
use serde::{Deserialize, Serialize};

use super::{Dice, scaled};

/// The kinds of damage that one missile can pass to another, in the order in which they are rolled.
pub(crate) const KINDS: [Option<Element>; 7] = [
    None,
    Some(Element::Fire),
    Some(Element::Magic),
    Some(Element::Lightning),
    Some(Element::Cold),
    Some(Element::Poison),
    Some(Element::Burn),
];
/// A whole share.
pub(crate) const WHOLE: i32 = 128;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ShotDamage {
    pub(crate) own: Damage,
    pub(crate) share: Option<Box<Share>>,
    /// What its maker added.
    pub(crate) bonus: Bonus,
}

/// In percent.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bonus {
    pub(crate) physical: i32,
    pub(crate) elemental: i32,
}

impl ShotDamage {
    fn bounds(&self, kind: Option<Element>) -> Bounds {
        let element = self
            .own
            .element
            .map(|element| if element == Element::Freeze { Element::Cold } else { element });
        let own = match kind {
            None => Bounds::of(self.own.physical, 0),
            _ if kind == element => Bounds::of(self.own.elemental, self.own.length),
            _ => Bounds::default(),
        };
        let position = KINDS.iter().position(|&other| other == kind);
        let Some((share, position)) = self.share.as_ref().zip(position) else { return own };
        let source = share.source[position];
        // An element's own part is scaled too.
        let mix = |own: i32, source: i32| match kind {
            None => own.saturating_add(scaled(source, share.size, WHOLE)),
            Some(_) => scaled(own.saturating_add(source), share.size, WHOLE),
        };
        let length = match kind {
            Some(Element::Poison) => own.length.saturating_add(source.length),
            _ => mix(own.length, source.length),
        };
        Bounds { min: mix(own.min, source.min), max: mix(own.max, source.max), length }
    }

    /// This many 128ths of all that it carries, for a child.
    pub(crate) fn bequest(&self, size: i32) -> Box<Share> {
        Box::new(Share { size, source: KINDS.map(|kind| self.bounds(kind)), ..Share::default() })
    }

    /// Rolls one kind of damage into a blow.
    pub(crate) fn roll(&self, element: Option<Element>, dice: &mut Dice, blow: &mut Blow) {
        let bounds = self.bounds(if element == Some(Element::Freeze) {
            Some(Element::Cold)
        } else {
            element
        });
        if let Some(amount) = blow.amount_mut(element) {
            let share = self.share.as_ref().filter(|_| element.is_none());
            let bonus = if element.is_none() { self.bonus.physical } else { self.bonus.elemental };
            let percent = bonus.saturating_add(share.map_or(0, |share| share.damage_percent));
            *amount = scaled(bounds.roll(dice), percent.max(-90).saturating_add(100), 100)
                .saturating_mul(1 + i32::from(share.is_some_and(|share| share.is_critical)));
        }
        if let Some(length) = blow.length_mut(element) {
            *length = bounds.length;
        }
    }

    /// Rolls all that it carries.
    pub(crate) fn roll_all(&self, dice: &mut Dice, blow: &mut Blow) {
        let carried = self.own.element;
        for kind in KINDS {
            let freezes = kind == Some(Element::Cold) && carried == Some(Element::Freeze);
            self.roll(if freezes { carried } else { kind }, dice, blow);
        }
        if matches!(
            carried,
            Some(Element::LifeDrain | Element::ManaDrain | Element::StaminaDrain | Element::Stun)
        ) {
            self.roll(carried, dice, blow);
        }
    }
}

/// What comes from the owner's weapon, or from the parent missile.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Share {
    /// In 128ths.
    pub(crate) size: i32,
    /// For each of `KINDS`, before the share is taken.
    pub(crate) source: [Bounds; KINDS.len()],
    pub(crate) damage_percent: i32,
    pub(crate) is_critical: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Bounds {
    pub(crate) min: i32,
    pub(crate) max: i32,
    pub(crate) length: i32,
}

impl Bounds {
    fn of(span: Span, length: i32) -> Self {
        Self { min: span.min.0, max: span.max.0, length }
    }

    /// The most never comes up.
    pub(crate) fn roll(self, dice: &mut Dice) -> i32 {
        let (min, max) = (self.min.min(self.max), self.min.max(self.max));
        if min > 0 { min + dice.below(max - min) } else { 0 }
    }
}
