//! What a script writes on the screen: floating text, and messages to players.

use std::collections::{BTreeMap, VecDeque};

use ability_api::{Millis, Player};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::world::Players;

/// More messages than this push out the oldest.
const MOST_MESSAGES: usize = 32;

/// Floating text. Its sizes are shares of the picture's height, and its times are seconds.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct TextTag {
    /// Tells it from those that have had its id before.
    pub serial: u64,
    /// What it says, with its colour codes.
    pub text: String,
    /// The height of a line.
    pub height: f32,
    /// Where it starts. Its height counts from the ground.
    pub at: Vec3,
    /// How far it drifts in a second, to the right and upwards.
    pub velocity: Vec2,
    /// Red, green, blue and opacity.
    pub color: [u8; 4],
    /// Whether it is drawn.
    pub is_visible: bool,
    /// Whether it neither fades nor ends.
    pub is_permanent: bool,
    /// The age at which it begins to fade.
    pub fade_point: f32,
    /// The age at which it ends.
    pub life_span: f32,
    is_suspended: bool,
    /// Its age at `since`.
    age: f32,
    since: Millis,
}

impl Default for TextTag {
    fn default() -> Self {
        Self {
            serial: 0,
            text: String::new(),
            height: 0.0,
            at: Vec3::ZERO,
            velocity: Vec2::ZERO,
            color: [u8::MAX; 4],
            is_visible: true,
            is_permanent: true,
            fade_point: 0.0,
            life_span: 100.0,
            is_suspended: false,
            age: 0.0,
            since: Millis::ZERO,
        }
    }
}

impl TextTag {
    /// One that says nothing yet, as the game makes them.
    pub fn new(serial: u64, now: Millis) -> Self {
        Self { serial, since: now, ..Self::default() }
    }

    /// How old it is, which may be less than nothing.
    pub fn age(&self, now: Millis) -> f32 {
        self.age + if self.is_suspended { 0.0 } else { (now - self.since).seconds() }
    }

    /// Has it go on from another age.
    pub fn set_age(&mut self, age: f32, now: Millis) {
        (self.age, self.since) = (age, now);
    }

    /// Whether it has stopped ageing.
    pub fn is_suspended(&self) -> bool {
        self.is_suspended
    }

    /// Stops its ageing, or lets that go on.
    pub fn suspend(&mut self, is_suspended: bool, now: Millis) {
        self.set_age(self.age(now), now);
        self.is_suspended = is_suspended;
    }

    /// How long ago it ended, if it has.
    pub fn overdue(&self, now: Millis) -> Option<f32> {
        let is_timed = !self.is_permanent && !self.is_suspended;
        Some(self.age(now) - self.life_span).filter(|&time| is_timed && time >= 0.0)
    }

    pub(crate) fn opacity(&self, now: Millis) -> u8 {
        let age = self.age(now);
        let is_held = self.is_suspended && self.color[3] != u8::MAX;
        if self.is_permanent || is_held || age <= self.fade_point {
            return self.color[3];
        }
        ((self.life_span - age) / (self.life_span - self.fade_point) * 255.0).round() as u8
    }

    fn is_finite(&self) -> bool {
        let times = Vec3::new(self.fade_point, self.life_span, self.age);
        self.velocity.extend(self.height).is_finite() && self.at.is_finite() && times.is_finite()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Message {
    pub(crate) text: String,
    /// A bit for each player who is told.
    pub(crate) players: u32,
    began: Millis,
    pub(crate) ends: Millis,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Texts {
    /// By the script's ids, of which there are few.
    pub(crate) tags: BTreeMap<u8, TextTag>,
    /// Oldest first.
    pub(crate) messages: VecDeque<Message>,
}

impl Texts {
    pub(crate) fn show_tag(&mut self, id: u8, tag: &TextTag) {
        if tag.is_finite() {
            self.tags.insert(id, tag.clone());
        }
    }

    /// Text that is displayed to one player after another is one message.
    pub(crate) fn display(&mut self, player: Player, text: &str, time: Millis, now: Millis) {
        let bit = Players::bit(player);
        match self.messages.back_mut() {
            Some(last) if last.began == now && last.text == text && last.players & bit == 0 => {
                last.players |= bit;
            }
            _ => {
                let message =
                    Message { text: text.into(), players: bit, began: now, ends: now + time };
                self.messages.push_back(message);
            }
        }
        if self.messages.len() > MOST_MESSAGES {
            self.messages.pop_front();
        }
    }

    pub(crate) fn expire(&mut self, now: Millis) {
        self.tags.retain(|_, tag| tag.overdue(now).is_none());
        self.messages.retain(|message| message.ends > now);
    }
}
