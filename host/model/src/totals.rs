//! What a fight came to, added up from its events.

use std::collections::BTreeMap;

use ability_api::Millis;
use serde::{Deserialize, Serialize};

use crate::{Event, EventKind, HitStages, TraceValue};

/// Declares a struct of figures, which can be listed by name and added up.
macro_rules! figures {
    ($(#[$doc:meta])* $name:ident { $($(#[$field_doc:meta])* $field:ident,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
        pub struct $name {
            $($(#[$field_doc])* pub $field: f64,)*
        }

        impl $name {
            /// Each figure, with its name in JSON.
            pub fn figures(&self) -> Vec<(&'static str, f64)> {
                vec![$((stringify!($field), self.$field)),*]
            }

            fn merge(&mut self, other: &Self, with: impl Fn(f64, f64) -> f64) {
                $(self.$field = with(self.$field, other.$field);)*
            }
        }
    };
}

figures! {
    /// What one ability, or `attack`, did.
    AbilityTotals {
        /// The times that it took effect.
        casts,
        /// Its hits that took life.
        hits,
        /// Those that missed, or were evaded or blocked.
        misses,
        /// The life that they took.
        damage,
        /// What shields took of them.
        absorbed,
        /// The life that it restored.
        healing,
        /// The units that it killed, other than its user's friends.
        kills,
        /// The mana that it cost.
        mana,
        /// The seconds for which it kept enemies disabled, added up over them.
        disabled,
    }
}

figures! {
    /// What one unit did, and what was done to it.
    UnitTotals {
        /// The life that it took from others.
        dealt,
        /// The life that it lost to damage.
        taken,
        /// The life that it restored, to itself or others.
        healed,
        /// The life that anyone restored to it.
        regained,
        /// The units that it killed, other than its friends.
        kills,
        /// The times that it died.
        deaths,
        /// The abilities that it cast.
        casts,
        /// The mana that they cost.
        mana,
        /// The seconds for which enemies kept it disabled.
        disabled,
    }
}

/// The figures of a fight, or of several.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    /// By what a trace calls the cause.
    pub abilities: BTreeMap<String, AbilityTotals>,
    /// By name.
    pub units: BTreeMap<String, UnitTotals>,
    /// The type and the first owner of each unit that was seen to enter the world.
    pub types: BTreeMap<String, (String, u8)>,
}

impl Totals {
    /// Adds those of another fight.
    pub fn add(&mut self, other: &Self) {
        for (id, figures) in &other.abilities {
            entry(&mut self.abilities, id).merge(figures, |own, other| own + other);
        }
        for (name, figures) in &other.units {
            entry(&mut self.units, name).merge(figures, |own, other| own + other);
        }
        for (name, unit) in &other.types {
            if !self.types.contains_key(name) {
                self.types.insert(name.clone(), unit.clone());
            }
        }
    }

    /// Those of an average fight, if these are the sum of that many.
    pub fn mean(mut self, fights: u64) -> Self {
        let share = |own, _| own / fights.max(1) as f64;
        self.abilities.values_mut().for_each(|it| it.merge(&AbilityTotals::default(), share));
        self.units.values_mut().for_each(|it| it.merge(&UnitTotals::default(), share));
        self
    }
}

/// Who won a fight.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The tick at whose end only allies were first left, if the run saw it.
    pub decided_at: Option<Millis>,
    /// Their players. There are none if everyone died, or if enemies are left.
    pub winners: Vec<u8>,
}

/// Adds events up into [`Totals`].
#[derive(Clone, Debug, Default)]
pub struct Meter {
    totals: Totals,
    /// The units that are disabled now: since when it is counted, and by what.
    disabled: BTreeMap<String, (Millis, Vec<String>)>,
    verdict: Verdict,
}

impl Meter {
    /// Counts the next event.
    pub fn note(&mut self, Event { time, kind }: &Event) {
        let Totals { abilities, units, types } = &mut self.totals;
        let absorbed = |stages: &HitStages| f64::from(stages.armor - stages.absorb).max(0.0);
        match kind {
            EventKind::Spawn { unit, r#type, player } => {
                types.entry(unit.clone()).or_insert_with(|| (r#type.clone(), *player));
            }
            EventKind::Cast { unit, ability, mana } => {
                let (ability, unit) = (entry(abilities, ability), entry(units, unit));
                (ability.casts, unit.casts) = (ability.casts + 1.0, unit.casts + 1.0);
                ability.mana += f64::from(*mana);
                unit.mana += f64::from(*mana);
            }
            EventKind::ManaSpent { unit, amount, by } => {
                entry(abilities, by).mana += f64::from(*amount);
                entry(units, unit).mana += f64::from(*amount);
            }
            EventKind::Damage { source, target, amount, by, stages, .. } => {
                let (ability, amount) = (entry(abilities, by), f64::from(*amount));
                ability.hits += 1.0;
                ability.damage += amount;
                ability.absorbed += absorbed(stages);
                entry(units, target).taken += amount;
                source.iter().for_each(|source| entry(units, source).dealt += amount);
            }
            EventKind::Harmless { by, stages, .. } => {
                entry(abilities, by).absorbed += absorbed(stages);
            }
            EventKind::Fields { event, fields } if event == "miss" => {
                let by = fields.iter().find(|(name, _)| name == "by");
                if let Some((_, TraceValue::Text(by))) = by {
                    entry(abilities, by).misses += 1.0;
                }
            }
            EventKind::Heal { source, target, amount, by } => {
                let amount = f64::from(*amount);
                entry(abilities, by).healing += amount;
                entry(units, target).regained += amount;
                source.iter().for_each(|source| entry(units, source).healed += amount);
            }
            EventKind::Death { unit, killer, by, is_kill, .. } => {
                entry(units, unit).deaths += 1.0;
                if *is_kill {
                    by.iter().for_each(|by| entry(abilities, by).kills += 1.0);
                    killer.iter().for_each(|killer| entry(units, killer).kills += 1.0);
                }
            }
            EventKind::Disabled { unit, by } | EventKind::DisabledEnd { unit, by } => {
                let (since, mut causes) = self.disabled.remove(unit).unwrap_or_default();
                count_disabled(&mut self.totals, unit, &causes, *time - since);
                causes.retain(|cause| cause != by);
                causes.extend(matches!(kind, EventKind::Disabled { .. }).then(|| by.clone()));
                if !causes.is_empty() {
                    self.disabled.insert(unit.clone(), (*time, causes));
                }
            }
            EventKind::Decided { winners } if self.verdict.decided_at.is_none() => {
                self.verdict = Verdict { decided_at: Some(*time), winners: winners.clone() };
            }
            _ => {}
        }
    }

    /// Whether it has seen the fight decided.
    pub fn is_decided(&self) -> bool {
        self.verdict.decided_at.is_some()
    }

    /// The first decision stands. Without one, the winners are those of the world now, if it has any.
    pub fn verdict(&self, winners_now: Option<Vec<u8>>) -> Verdict {
        match self.is_decided() {
            true => self.verdict.clone(),
            false => Verdict { decided_at: None, winners: winners_now.unwrap_or_default() },
        }
    }

    /// What the events so far come to, if it is now that time.
    pub fn totals(&self, now: Millis) -> Totals {
        let mut totals = self.totals.clone();
        for (unit, (since, causes)) in &self.disabled {
            count_disabled(&mut totals, unit, causes, now - *since);
        }
        totals
    }
}

/// Causes that overlap each count in full, and count once for the unit.
fn count_disabled(totals: &mut Totals, unit: &str, causes: &[String], time: Millis) {
    let seconds = f64::from(time.0) / 1000.0;
    causes.iter().for_each(|by| entry(&mut totals.abilities, by).disabled += seconds);
    if !causes.is_empty() {
        entry(&mut totals.units, unit).disabled += seconds;
    }
}

/// It allocates only for a new key.
fn entry<'a, T: Default>(map: &'a mut BTreeMap<String, T>, key: &str) -> &'a mut T {
    if !map.contains_key(key) {
        map.insert(key.to_owned(), T::default());
    }
    map.get_mut(key).expect("it is there now")
}
