//! Presentation: what has been asked to be seen and heard. It is saved but not hashed, and gameplay never
//! reads it. It holds requests rather than art, so edited art shows at once.

mod art;
mod floaters;
mod looks;
mod scenery;
mod shot_look;
mod slides;
mod styling;
mod texts;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use ability_api::host::Animating;
use ability_api::{Effect, Millis, Place, Rawcode, Unit};
use glam::Vec2;
use hotcast_frame::{AFTERGLOW, PulseKind, Repaint};
use hotcast_model::{Floater, UnitType, Weather};
use serde::{Deserialize, Serialize};

use crate::world::{InstanceId, Origin, World, finite};

pub(crate) use art::{ArtRequest, Model};
pub(crate) use looks::{Looks, Played};
pub(crate) use scenery::{Scenery, Shake};
pub(crate) use shot_look::Look;
pub use styling::Styling;
pub use texts::TextTag;

/// How long a one-shot, and the end of a lasting effect, are shown.
pub(crate) const FLEETING: Millis = Millis::SECOND;
/// Requests beyond this many at once are dropped.
const CAPACITY: usize = 1_000_000;
/// How many effects that have gone are kept.
const MOST_AFTERGLOW: usize = 1024;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Stage {
    pub(crate) lasting: BTreeMap<Effect, EffectRequest>,
    /// One-shots and endings, in the order in which they go.
    pub(crate) fleeting: VecDeque<EffectRequest>,
    /// Those that have gone, oldest first. They are kept only while somebody watches.
    pub(crate) afterglow: VecDeque<EffectRequest>,
    pub(crate) bolts: Vec<Lightning>,
    pub(crate) lasting_bolts: BTreeMap<Effect, Lightning>,
    pub(crate) sounds: VecDeque<SoundRequest>,
    /// By unit, and then by the status or task that asked.
    pub(crate) animations: BTreeMap<(Unit, InstanceId), Animation>,
    pub(crate) tremors: Vec<GroundShake>,
    pub(crate) weather: Vec<Weather>,
    pub(crate) scenery: Scenery,
    pub(crate) looks: BTreeMap<Unit, Looks>,
    /// What a script has told units to play.
    pub(crate) played: BTreeMap<Unit, Played>,
    pub(crate) props: Props,
    pub(crate) slides: slides::Slides,
    pub(crate) texts: texts::Texts,
    /// The ground that a script has changed, by corner.
    pub(crate) repaints: BTreeMap<u32, Repaint>,
    /// Oldest first. They are kept only while somebody watches.
    #[serde(skip)]
    pub(crate) floaters: VecDeque<(Unit, Floater)>,
    last_id: u64,
}

/// What a script shows, by the world's serial numbers.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Props {
    /// Those of the lasting effects that it has put on units. Nothing else would end them with their units.
    pub(crate) attached: BTreeSet<(Unit, Effect)>,
    pub(crate) bolts: BTreeMap<u64, Lightning>,
    pub(crate) weather: BTreeMap<u64, Weather>,
    pub(crate) tremors: BTreeMap<u64, GroundShake>,
}

/// A unit to follow, or a point. The point is also where the unit was at first.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Anchor {
    pub(crate) unit: Option<Unit>,
    pub(crate) at: Vec2,
}

impl Anchor {
    fn new(place: Place, world: &World) -> Option<Self> {
        Some(match place {
            Place::Unit(unit) => {
                Self { unit: Some(unit), at: world.units.bodies[world.units.find(unit)?].at }
            }
            Place::Point(point) => Self { unit: None, at: finite(point)? },
        })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct EffectRequest {
    pub(crate) id: u64,
    pub(crate) art: ArtRequest,
    pub(crate) anchor: Anchor,
    pub(crate) height: f32,
    /// In radians, if it does not face as its unit does.
    pub(crate) facing: Option<f32>,
    pub(crate) began: Millis,
    pub(crate) ends: Option<Millis>,
    pub(crate) naming: Option<Box<ArtOverride>>,
}

/// What a script gives in place of what a row would.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ArtOverride {
    pub(crate) model: Option<String>,
    pub(crate) attachment: Option<String>,
    #[serde(default)]
    pub(crate) styling: Option<Styling>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Lightning {
    pub(crate) id: u64,
    pub(crate) style: Rawcode,
    pub(crate) anchors: [Anchor; 2],
    /// Of its ends above the ground, if they are not at chest height.
    pub(crate) heights: Option<[f32; 2]>,
    pub(crate) tint: Option<[u8; 4]>,
    /// Whether it shows to those who see neither end.
    #[serde(default)]
    pub(crate) ignores_fog: bool,
    pub(crate) began: Millis,
    pub(crate) ends: Millis,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SoundRequest {
    pub(crate) id: u64,
    pub(crate) alias: Rawcode,
    pub(crate) level: u32,
    pub(crate) at: Vec2,
    pub(crate) began: Millis,
}

/// Ground that heaves.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct GroundShake {
    pub(crate) id: u64,
    pub(crate) kind: PulseKind,
    pub(crate) at: Vec2,
    pub(crate) radius: f32,
    pub(crate) height: f32,
    pub(crate) interval: Millis,
    pub(crate) began: Millis,
    pub(crate) ends: Millis,
}

/// What one status or task asks of its holder's animation.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Animation {
    pub(crate) played: Option<Playing>,
    pub(crate) required: String,
}

/// The clip that it has the holder play.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Playing {
    pub(crate) names: String,
    /// Whether it plays once, in the time that its owner has, and without the unit's required names.
    pub(crate) is_exact: bool,
    pub(crate) began: Millis,
}

impl Stage {
    pub(crate) fn show_once(&mut self, art: ArtRequest, at: Place, height: f32, world: &World) {
        if let Some(showing) = self.showing(art, at, height, world) {
            self.fleeting.push_back(EffectRequest { ends: Some(world.now + FLEETING), ..showing });
        }
    }

    pub(crate) fn show_lasting(
        &mut self,
        effect: Effect,
        art: ArtRequest,
        at: Place,
        height: f32,
        world: &World,
    ) {
        if let Some(showing) = self.showing(art, at, height, world) {
            self.lasting.insert(effect, showing);
        }
    }

    pub(crate) fn end_effect(&mut self, effect: Effect, world: &World) {
        self.lasting_bolts.remove(&effect);
        if let Some(showing) = self.lasting.remove(&effect) {
            self.props.attached.remove(&(showing.anchor.unit.unwrap_or_default(), effect));
            self.fleeting.push_back(EffectRequest { ends: Some(world.now + FLEETING), ..showing });
        }
    }

    pub(crate) fn strike(
        &mut self,
        style: Rawcode,
        ends: [Place; 2],
        duration: Millis,
        world: &World,
    ) {
        let bolt = self.bolt(style, ends, duration, world);
        self.bolts.extend(bolt);
    }

    pub(crate) fn strike_lasting(
        &mut self,
        effect: Effect,
        style: Rawcode,
        ends: [Place; 2],
        world: &World,
    ) {
        let bolt = self.bolt(style, ends, Millis::FOREVER, world);
        self.lasting_bolts.extend(bolt.map(|bolt| (effect, bolt)));
    }

    fn bolt(
        &mut self,
        style: Rawcode,
        [from, to]: [Place; 2],
        duration: Millis,
        world: &World,
    ) -> Option<Lightning> {
        let anchors =
            [Anchor::new(from, world)?, Anchor::new(to, world).filter(|_| self.has_room())?];
        let (id, began) = (self.next_id(), world.now);
        Some(Lightning {
            id,
            style,
            anchors,
            heights: None,
            tint: None,
            ignores_fog: false,
            began,
            ends: began + duration,
        })
    }

    pub(crate) fn sound(&mut self, Origin { alias, level, .. }: Origin, at: Place, world: &World) {
        if let Some(Anchor { at, .. }) = Anchor::new(at, world)
            && self.has_room()
        {
            let id = self.next_id();
            self.sounds.push_back(SoundRequest { id, alias, level, at, began: world.now });
        }
    }

    pub(crate) fn quake(
        &mut self,
        at: Place,
        [radius, height]: [f32; 2],
        [interval, time]: [Millis; 2],
        world: &World,
    ) {
        if let Some(Anchor { at, .. }) = Anchor::new(at, world)
            && self.has_room()
        {
            let (id, began) = (self.next_id(), world.now);
            self.tremors.push(GroundShake {
                id,
                kind: PulseKind::Random,
                at,
                radius,
                height,
                interval,
                began,
                ends: began + time,
            });
        }
    }

    pub(crate) fn animate(
        &mut self,
        owner: InstanceId,
        names: &str,
        how: Animating,
        world: &World,
    ) {
        let animation = self.animations.entry((world.instances[owner].holder, owner)).or_default();
        let (names, is_exact) = (names.to_lowercase(), how == Animating::PlayExactly);
        match how {
            Animating::Require => animation.required = names,
            _ => animation.played = Some(Playing { names, is_exact, began: world.now }),
        }
    }

    /// Has the clip that a status or task plays go on as if that much time had not passed.
    pub(crate) fn postpone_animation(&mut self, owner: InstanceId, by: Millis, world: &World) {
        let animation = self.animations.get_mut(&(world.instances[owner].holder, owner));
        if let Some(playing) = animation.and_then(|animation| animation.played.as_mut()) {
            playing.began += by;
        }
    }

    pub(crate) fn looks_of(&mut self, unit: Unit) -> &mut Looks {
        self.looks.entry(unit).or_default()
    }

    /// Sets how a unit's statuses have it drawn.
    pub(crate) fn disguise(&mut self, unit: Unit, look: Option<UnitType>, tint: Option<[u8; 4]>) {
        if look.is_some() || tint.is_some() || self.looks.contains_key(&unit) {
            let looks = self.looks_of(unit);
            (looks.disguise, looks.status_tint) = (look, tint);
        }
    }

    /// Moves a lasting effect.
    pub(crate) fn move_effect(&mut self, effect: Effect, to: Place, world: &World) {
        if let Some((showing, anchor)) = self.lasting.get_mut(&effect).zip(Anchor::new(to, world)) {
            showing.anchor = anchor;
        }
    }

    /// Drops what it holds about a unit that has left the world.
    pub(crate) fn forget(&mut self, unit: Unit) {
        self.looks.remove(&unit);
        self.played.remove(&unit);
        let own = (unit, Effect::default())..=(unit, Effect::from_bits(u64::MAX));
        for (_, effect) in self.props.attached.extract_if(own, |_| true) {
            self.lasting.remove(&effect);
        }
    }

    /// Drops what the ticks before `now` have seen the end of.
    pub(crate) fn expire(&mut self, now: Millis, is_watched: bool) {
        while let Some(gone) = self.fleeting.pop_front_if(|showing| showing.ends < Some(now)) {
            self.afterglow.extend(Some(gone).filter(|_| is_watched));
        }
        let faded = Some(now - Millis::from_seconds(AFTERGLOW));
        self.afterglow.drain(..self.afterglow.len().saturating_sub(MOST_AFTERGLOW));
        while self.afterglow.pop_front_if(|showing| showing.ends < faded).is_some() {}
        self.props.tremors.retain(|_, tremor| tremor.ends >= now);
        while self.sounds.pop_front_if(|sound| sound.began + FLEETING < now).is_some() {}
        self.bolts.retain(|bolt| bolt.ends >= now);
        self.tremors.retain(|tremor| tremor.ends >= now);
        self.scenery.expire(now);
        self.slides.expire(now);
        self.texts.expire(now);
        while self
            .floaters
            .pop_front_if(|(_, floater)| floater.time + Floater::LIFE < now)
            .is_some()
        {}
    }

    fn showing(
        &mut self,
        art: ArtRequest,
        at: Place,
        height: f32,
        world: &World,
    ) -> Option<EffectRequest> {
        let anchor = Anchor::new(at, world).filter(|_| self.has_room())?;
        Some(EffectRequest {
            id: self.next_id(),
            art,
            anchor,
            height,
            facing: None,
            began: world.now,
            ends: None,
            naming: None,
        })
    }

    fn has_room(&self) -> bool {
        self.lasting.len()
            + self.fleeting.len()
            + self.bolts.len()
            + self.lasting_bolts.len()
            + self.sounds.len()
            + self.tremors.len()
            < CAPACITY
    }

    fn next_id(&mut self) -> u64 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }
}
