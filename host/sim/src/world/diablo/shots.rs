//! A shot, and the list that holds them.
//!
//! Every frame reads every [`Shot`] and closes up their list, so one is no larger than a cache line. The rest of
//! it is in its [`Details`], which most frames never read.

use std::ops::{Index, IndexMut, RangeInclusive};

use ability_api::diablo::Cell;
use ability_api::{Player, Unit};
use hotcast_model::diablo::{MissileId, SkillId};
use serde::{Deserialize, Serialize, Serializer};

use super::{Dice, Motion, ShotDamage, ShotRoute, Tag};

/// A function can multiply a number from a table by any of these.
pub(crate) const LEVELS: RangeInclusive<i32> = 1..=1000;

/// Which cells a shot marks as holding a missile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Marks {
    #[default]
    Nothing,
    Cell,
    Shape,
}

/// What plain flight needs.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Shot {
    pub(crate) motion: Motion,
    pub(crate) age: i32,
    pub(crate) left: i32,
    /// Its cell when its latest frame began.
    pub(crate) was: Cell,
    pub(crate) player: Player,

    #[serde(skip)]
    pub(crate) row: MissileId,
    #[serde(skip)]
    pub(crate) is_gone: bool,
    /// Whether its Do function has said that calling it would change nothing. It is not saved, because a save
    /// may be loaded under other code or rows.
    #[serde(skip)]
    pub(crate) is_coasting: bool,
    /// Where its list keeps its details.
    #[serde(skip)]
    place: u32,
}

const _: () = assert!(size_of::<Shot>() <= 64);

impl Shot {
    pub(crate) fn new(row: MissileId, player: Player, motion: Motion, life: i32) -> Self {
        Self { row, player, motion, left: life, was: motion.cell(), ..Self::default() }
    }

    /// Whether a save's numbers are ones that a missile can have.
    pub(crate) fn is_sound(&self, details: &Details) -> bool {
        self.motion.is_sound() && self.age >= 0 && self.left >= 0 && LEVELS.contains(&details.level)
    }
}

/// The rest of a shot, which is read when it touches something or its function runs.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Details {
    pub(crate) serial: u64,
    pub(crate) name: Tag,
    /// The skill that made it.
    pub(crate) skill_name: Option<Tag>,
    pub(crate) level: i32,
    pub(crate) owner: Unit,
    pub(crate) target: Unit,
    pub(crate) route: ShotRoute,
    /// Whether its speed came from its row, and so follows an edit of that.
    pub(crate) has_row_speed: bool,
    /// The same for its life.
    pub(crate) has_row_life: bool,
    pub(crate) last_touched: Unit,
    pub(crate) pierces: u8,
    pub(crate) marks: Marks,
    pub(crate) dice: Dice,
    pub(crate) memory: [i32; 4],
    pub(crate) payload: ShotDamage,
    /// Its `Activate`, if not its row's.
    pub(crate) activate: Option<i32>,

    #[serde(skip)]
    pub(crate) skill: Option<SkillId>,
}

/// Shots, oldest first. They are saved as a list of pairs, which shows nothing of where the details were kept.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "Vec<(Shot, Details)>")]
pub(crate) struct Shots {
    shots: Vec<Shot>,
    /// In the same order, among those of shots that have been swept away.
    details: Vec<Details>,
}

impl Shots {
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.shots.len()
    }

    #[inline]
    pub(crate) fn details(&self, index: usize) -> &Details {
        &self.details[self.shots[index].place as usize]
    }

    #[inline]
    pub(crate) fn whole_mut(&mut self, index: usize) -> (&mut Shot, &mut Details) {
        let shot = &mut self.shots[index];
        let details = &mut self.details[shot.place as usize];
        (shot, details)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&Shot, &Details)> {
        self.shots.iter().map(|shot| (shot, &self.details[shot.place as usize]))
    }

    pub(crate) fn as_mut_slice(&mut self) -> &mut [Shot] {
        &mut self.shots
    }

    #[inline]
    pub(crate) fn push(&mut self, shot: Shot, details: Details) {
        self.shots.push(Shot { place: self.details.len() as u32, ..shot });
        self.details.push(details);
    }

    /// Drops the shots that have gone. Their details wait until they outnumber the others.
    pub(crate) fn sweep(&mut self) {
        self.shots.retain(|shot| !shot.is_gone);
        if self.details.len() > 2 * self.shots.len() {
            for (place, shot) in (0..).zip(&mut self.shots) {
                self.details.swap(place as usize, shot.place as usize);
                shot.place = place;
            }
            self.details.truncate(self.shots.len());
        }
    }
}

impl Index<usize> for Shots {
    type Output = Shot;

    #[inline]
    fn index(&self, index: usize) -> &Shot {
        &self.shots[index]
    }
}

impl IndexMut<usize> for Shots {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut Shot {
        &mut self.shots[index]
    }
}

impl From<Vec<(Shot, Details)>> for Shots {
    fn from(pairs: Vec<(Shot, Details)>) -> Self {
        let mut shots = Self::default();
        pairs.into_iter().for_each(|(shot, details)| shots.push(shot, details));
        shots
    }
}

impl Serialize for Shots {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_shot_keeps_its_details_and_its_order_as_others_come_and_go() {
        let (mut shots, mut expected) = (Shots::default(), Vec::new());
        for serial in 0..200 {
            let shot = Shot { age: serial, ..Shot::default() };
            shots.push(shot, Details { serial: serial as u64, ..Details::default() });
            expected.push(serial);
            if serial % 4 != 0 {
                let index = serial as usize * 7 % expected.len();
                shots[index].is_gone = true;
                expected.remove(index);
            }
            shots.sweep();
            let found = shots.iter().map(|(shot, details)| [shot.age, details.serial as i32]);
            assert!(found.eq(expected.iter().map(|&serial| [serial; 2])), "{serial}");
            assert!(shots.details.len() <= 2 * shots.len());
        }
    }
}
