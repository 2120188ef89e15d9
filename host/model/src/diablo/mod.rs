//! Diablo II's missiles, and the skills, states and overlays that they link to.
//!
//! Links are row positions and calcs are compiled, so using a row needs no name. Time is in frames, 25 to
//! the second, and distance in sub-tiles. An [`Evaluator`] gives the numbers that depend on a level.

mod calc;
mod damage;
mod evaluator;
mod function;
mod missile;
mod skill;
mod stat;
mod state;

use std::collections::{BTreeSet, VecDeque};
use std::ops::Index;

use ability_api::diablo::Path;
use serde::{Deserialize, Serialize};

pub use ability_api::diablo::{Element, HitFlags, MissileFlags, ResultFlags, SkillFlags};
pub use calc::{
    Calc, Curve, DamageValue, End, MissileValue, Op, Operator, Portion, SkillValue, Unbalanced,
};
pub use damage::{Amount, Damage, DamageColumns, Span, SpanColumns, Tiers};
pub use evaluator::{Context, Evaluator, Novice};
pub use function::{Function, Meaning, Slot};
pub use hotcast_frame::Blend;
pub use missile::{Animation, Behaviour, CollideType, Holy, Light, Missile, Motion, Sounds};
pub use skill::{Aura, AuraEvent, ManaColumns, Skill, StatBonus, Summon};
pub use stat::Stat;
pub use state::{Overlay, State};

/// The four tables, each in the order of its ids. Every link in them is to a row that exists.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Diablo {
    /// `Missiles.txt`.
    pub missiles: Vec<Missile>,
    /// `Skills.txt`.
    pub skills: Vec<Skill>,
    /// `States.txt`.
    pub states: Vec<State>,
    /// `Overlay.txt`.
    pub overlays: Vec<Overlay>,
    /// The name of each stat that the rows mention, in lower case.
    pub stats: Vec<String>,
}

impl Diablo {
    /// Each missile with its id.
    pub fn missiles(&self) -> impl Iterator<Item = (MissileId, &Missile)> {
        (0..).map(MissileId).zip(&self.missiles)
    }

    /// The first missile of that name, in any case.
    pub fn missile_named(&self, name: &str) -> Option<MissileId> {
        self.missiles().find(|(_, row)| row.name.eq_ignore_ascii_case(name)).map(|(id, _)| id)
    }

    /// The skill that is taken to have made a missile when its maker names none: the row's own, or else the
    /// first that fires it. A row that deals its maker's damage is not given one by guesswork.
    pub fn usual_skill(&self, id: MissileId) -> Option<SkillId> {
        let mut skills = self.skills();
        let is_guessable = !self[id].flags.contains(MissileFlags::MISSILE_SKILL);
        self[id].skill.or_else(|| {
            skills
                .find(|(_, skill)| is_guessable && skill.missiles.contains(&Some(id)))
                .map(|(id, _)| id)
        })
    }

    /// How a missile flies when its maker does not say: lobbed if it is the `srvmissile` of a skill with `lob`.
    pub fn usual_path(&self, id: MissileId, maker: Option<SkillId>) -> Path {
        let skill = maker.or_else(|| self.usual_skill(id)).map(|skill| &self[skill]);
        let lobs =
            |skill: &Skill| skill.flags.contains(SkillFlags::LOB) && skill.missiles[0] == Some(id);
        if skill.is_some_and(lobs) { Path::Lob } else { Path::Straight }
    }

    /// These missiles, and then all that their server functions lead to, each once.
    pub fn family(&self, first: impl IntoIterator<Item = MissileId>) -> Vec<MissileId> {
        let (mut family, mut seen) = (Vec::new(), BTreeSet::new());
        let mut waiting = VecDeque::from_iter(first);
        while let Some(id) = waiting.pop_front() {
            if seen.insert(id.index()) {
                family.push(id);
                for slot in [Slot::SrvDo, Slot::SrvHit] {
                    waiting.extend(self[id].behaviour(slot).offspring());
                }
            }
        }
        family
    }

    /// Each skill with its id.
    pub fn skills(&self) -> impl Iterator<Item = (SkillId, &Skill)> {
        (0..).map(SkillId).zip(&self.skills)
    }

    /// The first skill of that name, in any case.
    pub fn skill_named(&self, name: &str) -> Option<SkillId> {
        let mut skills = self.skills();
        skills.find(|(_, row)| row.name.eq_ignore_ascii_case(name)).map(|(id, _)| id)
    }
}

macro_rules! row_ids {
    ($($id:ident: $table:ident[$row:ty]),*) => {$(
        #[doc = concat!("A position in the `", stringify!($table), "` of [`Diablo`].")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $id(pub u32);

        impl $id {
            /// The position, for indexing a list that runs parallel to the table.
            #[inline]
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl Index<$id> for Diablo {
            type Output = $row;

            #[inline]
            fn index(&self, id: $id) -> &$row {
                &self.$table[id.index()]
            }
        }
    )*};
}

row_ids! {
    MissileId: missiles[Missile],
    SkillId: skills[Skill],
    StateId: states[State],
    OverlayId: overlays[Overlay],
    StatId: stats[String]
}
