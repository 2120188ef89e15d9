//! How many fights of one matchup went.

use std::collections::BTreeMap;

use ability_api::{Millis, Player};
use hotcast_model::{Tables, Totals};
use serde_json::{Map, Value, json};

use super::statistics::Share;
use crate::output::{Summary, json};
use crate::time::seconds;
use crate::worker::Fought;

#[derive(Clone, Default)]
pub(crate) struct Record {
    pub(crate) runs: u64,
    /// Of each player who has had a unit in a fight.
    pub(crate) wins: BTreeMap<u8, u64>,
    /// The fights that nobody won.
    pub(crate) draws: u64,
    /// Those of the draws that ran out of time.
    pub(crate) timeouts: u64,
    /// How many fights had each length.
    pub(crate) lengths: BTreeMap<Millis, u64>,
    sum: Totals,
}

impl Record {
    pub(crate) fn add(&mut self, Fought { totals, verdict, length, .. }: &Fought) {
        self.runs += 1;
        let players = totals.types.values().map(|&(_, player)| player);
        for player in players.filter(|&player| player != Player::NEUTRAL_PASSIVE.number()) {
            self.wins.entry(player).or_default();
        }
        verdict.winners.iter().for_each(|&winner| *self.wins.entry(winner).or_default() += 1);
        self.draws += u64::from(verdict.winners.is_empty());
        self.timeouts += u64::from(verdict.winners.is_empty() && verdict.decided_at.is_none());
        *self.lengths.entry(*length).or_default() += 1;
        self.sum.add(totals);
    }

    pub(crate) fn win_rate(&self, player: u8) -> Share {
        Share::of(self.wins.get(&player).copied().unwrap_or(0), self.runs)
    }

    /// A player's wins less its losses, as a share of the fights. It is 0 if they are even.
    pub(crate) fn edge(&self, player: u8) -> f64 {
        let wins = self.wins.get(&player).copied().unwrap_or(0);
        (wins as f64 - (self.runs - self.draws - wins) as f64) / self.runs.max(1) as f64
    }

    /// In seconds.
    pub(crate) fn mean_length(&self) -> f64 {
        let sum: u64 = self.lengths.iter().map(|(length, count)| u64::from(length.0) * count).sum();
        sum as f64 / 1e3 / self.runs.max(1) as f64
    }

    /// The seconds within which this share of the fights were over.
    pub(crate) fn length_at(&self, share: f64) -> f64 {
        let (wanted, mut seen) = ((share * self.runs as f64).ceil() as u64, 0);
        let found = self.lengths.iter().find(|&(_, count)| {
            seen += count;
            seen >= wanted
        });
        found.map_or(0.0, |(&length, _)| seconds(length))
    }

    /// That of an average fight.
    pub(crate) fn summary(&self, tables: &Tables) -> Summary {
        Summary::new(&self.sum.clone().mean(self.runs), tables, None)
    }

    /// All but the totals.
    pub(crate) fn json(&self) -> Map<String, Value> {
        let by_player = |value: &dyn Fn(u8) -> Value| {
            Value::Object(
                self.wins.keys().map(|&player| (player.to_string(), value(player))).collect(),
            )
        };
        let rate = |player| {
            let Share { rate, low, high } = self.win_rate(player);
            json!({"rate": json::figure(rate), "low": json::figure(low), "high": json::figure(high)})
        };
        let lengths = [("min", 0.0), ("p10", 0.1), ("median", 0.5), ("p90", 0.9), ("max", 1.0)];
        let lengths = lengths.map(|(name, share)| (name, self.length_at(share))).into_iter();
        let lengths = [("mean", self.mean_length())].into_iter().chain(lengths);
        Map::from_iter([
            ("runs".into(), self.runs.into()),
            ("wins".into(), by_player(&|player| self.wins[&player].into())),
            ("draws".into(), self.draws.into()),
            ("timeouts".into(), self.timeouts.into()),
            ("win_rates".into(), by_player(&rate)),
            ("length".into(), lengths.map(|(name, length)| (name, json::figure(length))).collect()),
        ])
    }
}
