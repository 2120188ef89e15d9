//! What a script shows: effects, lightning, weather, craters, and how units look. None of it changes an
//! outcome, and nothing that a script learns here depends on which art is installed.

use ability_api::{Effect, Millis, Place, Player, Rawcode, Slot, Unit};
use glam::{Vec2, Vec3};
use hotcast_frame::PulseKind;
use hotcast_model::Weather;
use serde::{Deserialize, Serialize};

use super::Target;
use crate::events::script::ScriptApi;
use crate::presentation::stage::{
    Anchor, ArtOverride, ArtRequest, GroundShake, Lightning, Looks, Played, Styling, TextTag,
};
use crate::world::{Origin, to_point};

/// A handle to something that lasts until it is [removed](ScriptApi::remove_prop).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Prop(pub(crate) u64);

/// What an effect shows.
#[derive(Clone, Copy, Debug)]
pub enum EffectArt<'a> {
    /// A model's path, or a look's name.
    Named(&'a str),
    /// An entry, from 0, of one slot of an ability's or a buff's art.
    Of(Rawcode, Slot, u32),
}

/// What to have a unit play, until it does something else.
#[derive(Clone, Copy, Debug)]
pub enum Animate<'a> {
    /// The sequence that fits these names.
    Play(&'a str),
    /// The same, after the one that it was last told to play.
    Queue(&'a str),
    /// The sequence at that position in its model.
    Index(u16),
    /// Whatever fits what it is doing.
    Reset,
}

impl ScriptApi<'_> {
    /// Shows an effect at a point, or on a unit at an attachment point such as `hand,left`.
    pub fn add_effect(&mut self, art: EffectArt<'_>, at: Target, attachment: Option<&str>) -> Prop {
        let (place, player) = match at {
            Target::Unit(unit) => {
                (Some(Place::Unit(unit)), self.actor(unit).map(|actor| actor.owner()))
            }
            Target::Item(item) => (self.item(item).and_then(|item| item.at).and_then(point), None),
            Target::Point(at) => (point(at), None),
            Target::None => (None, None),
        };
        let (model, alias, slot, index) = match art {
            EffectArt::Named(name) => (Some(name.into()), Rawcode::default(), Slot::Effect, 0),
            EffectArt::Of(alias, slot, index) => (None, alias, slot, index),
        };
        let player = player.unwrap_or_default();
        let request =
            ArtRequest::new(Origin { alias, level: 1, player, ..Origin::default() }, slot, index);
        let sim = &mut *self.0;
        let serial = sim.world.next_serial();
        let effect = Effect::from_bits(serial);
        place
            .into_iter()
            .for_each(|place| sim.stage.show_lasting(effect, request, place, 0.0, &sim.world));
        if let Some(showing) = sim.stage.lasting.get_mut(&effect) {
            let (attachment, styling) =
                (attachment.map(String::from), Some(Styling::new(sim.world.now)));
            showing.naming = Some(Box::new(ArtOverride { model, attachment, styling }));
            sim.stage.props.attached.extend(showing.anchor.unit.map(|unit| (unit, effect)));
        }
        Prop(serial)
    }

    /// The name that an entry of a slot of an ability's or a buff's art comes to, as its rows give it.
    pub fn art_name(&self, alias: Rawcode, slot: Slot, index: u32) -> Option<&str> {
        let origin = Origin { alias, level: 1, ..Origin::default() };
        Some(self.0.rules.model(ArtRequest::new(origin, slot, index))?.name)
    }

    /// The same for its lightning.
    pub fn lightning_name(&self, alias: Rawcode, index: u32) -> Option<Rawcode> {
        self.0.rules.lightning(Origin { alias, level: 1, ..Origin::default() }, index)
    }

    /// Moves an effect that is at a point. The height counts from the ground.
    pub fn move_effect(&mut self, Prop(serial): Prop, to: Vec3) {
        let showing = self.0.stage.lasting.get_mut(&Effect::from_bits(serial));
        if let Some(showing) = showing.filter(|it| to.is_finite() && it.anchor.unit.is_none()) {
            (showing.anchor.at, showing.height) = (to.truncate(), to.z);
        }
    }

    /// Changes how an effect is shown, given the time.
    pub fn style_effect(&mut self, Prop(serial): Prop, change: impl FnOnce(&mut Styling, Millis)) {
        let Some(showing) = self.0.stage.lasting.get_mut(&Effect::from_bits(serial)) else {
            return;
        };
        let Some(naming) = &mut showing.naming else { return };
        let mut styling = naming.styling.clone().unwrap_or_else(|| Styling::new(showing.began));
        change(&mut styling, self.0.world.now);
        if styling.is_finite() {
            naming.styling = Some(styling);
        }
    }

    /// Shows floating text under an id, in place of any that had it, or shows none.
    pub fn show_text_tag(&mut self, id: u8, tag: Option<&TextTag>) {
        match tag {
            Some(tag) => self.0.stage.texts.show_tag(id, tag),
            None => drop(self.0.stage.texts.tags.remove(&id)),
        }
    }

    /// Shows a player some text, with its colour codes, for a time.
    pub fn display(&mut self, player: Player, text: &str, time: Millis) {
        self.0.stage.texts.display(player, text, time, self.0.world.now);
    }

    /// Takes away all that is being displayed.
    pub fn clear_messages(&mut self) {
        self.0.stage.texts.messages.clear();
    }

    /// Shows a bolt of a style of `LightningData.slk` between two points, whose heights count from the ground. Unless it
    /// `ignores_fog`, a player has to see one of its ends.
    pub fn add_lightning(&mut self, style: Rawcode, ends: [Vec3; 2], ignores_fog: bool) -> Prop {
        let (id, began) = (self.0.world.next_serial(), self.0.world.now);
        let anchors = [Anchor { unit: None, at: Vec2::ZERO }; 2];
        let bolt = Lightning {
            id,
            style,
            anchors,
            began,
            ends: Millis::FOREVER,
            heights: None,
            tint: None,
            ignores_fog,
        };
        self.0.stage.props.bolts.insert(id, bolt);
        self.move_lightning(Prop(id), ends);
        Prop(id)
    }

    /// Moves its ends.
    pub fn move_lightning(&mut self, Prop(serial): Prop, ends: [Vec3; 2]) {
        let bolt = self.0.stage.props.bolts.get_mut(&serial);
        if let Some(bolt) = bolt.filter(|_| ends.iter().all(|end| end.is_finite())) {
            bolt.anchors = ends.map(|end| Anchor { unit: None, at: end.truncate() });
            bolt.heights = Some(ends.map(|end| end.z));
        }
    }

    /// Gives it a red, green, blue and opacity in place of its style's.
    pub fn tint_lightning(&mut self, Prop(serial): Prop, tint: [u8; 4]) {
        self.0
            .stage
            .props
            .bolts
            .get_mut(&serial)
            .into_iter()
            .for_each(|bolt| bolt.tint = Some(tint));
    }

    /// Shows weather over a rectangle. As the map begins, it takes the place of the map's own of that art.
    pub fn add_weather(&mut self, art: &str, bounds: [Vec2; 2]) -> Prop {
        let (serial, stage) = (self.0.world.next_serial(), &mut self.0.stage);
        if self.0.scripting.opening.is_some() {
            stage.weather.retain(|weather| weather.art != art);
        }
        if bounds.iter().all(|corner| corner.is_finite()) {
            stage.props.weather.insert(serial, Weather { art: art.into(), bounds });
        }
        Prop(serial)
    }

    /// Moves a circle of ground by up to `height`. `interval` is as [`PulseKind`] says, and `duration` may be
    /// [`Millis::FOREVER`].
    pub fn deform(
        &mut self,
        kind: PulseKind,
        at: Vec2,
        [radius, height]: [f32; 2],
        [interval, duration]: [Millis; 2],
    ) -> Prop {
        let (id, began) = (self.0.world.next_serial(), self.0.world.now);
        if at.extend(radius).extend(height).is_finite() {
            let tremor = GroundShake {
                id,
                kind,
                at,
                radius,
                height,
                interval,
                began,
                ends: began + duration,
            };
            self.0.stage.props.tremors.insert(id, tremor);
        }
        Prop(id)
    }

    /// Ends an effect, a bolt, weather, a deformation or a fog modifier. An effect plays its death.
    pub fn remove_prop(&mut self, Prop(serial): Prop) {
        let sim = &mut *self.0;
        sim.stage.end_effect(Effect::from_bits(serial), &sim.world);
        sim.stage.props.bolts.remove(&serial);
        sim.stage.props.weather.remove(&serial);
        sim.stage.props.tremors.remove(&serial);
        sim.world.fog.modifiers.remove(&serial);
    }

    /// Has a unit or destructable play an animation.
    pub fn animate(&mut self, unit: Unit, animate: Animate<'_>) {
        let Some(ix) = self.slot(unit) else { return };
        let (pose, began) = (self.0.pose(ix).0, self.0.world.now);
        let played = |names: &str, index| Played {
            names: names.to_lowercase(),
            index,
            pose,
            began,
            next: None,
        };
        let playing = &mut self.0.stage.played;
        match (animate, playing.get_mut(&unit)) {
            (Animate::Queue(names), Some(first)) => first.next = Some(names.to_lowercase()),
            (Animate::Play(names) | Animate::Queue(names), _) => {
                drop(playing.insert(unit, played(names, None)))
            }
            (Animate::Index(index), _) => {
                drop(playing.insert(unit, played(pose.names(), Some(index))))
            }
            (Animate::Reset, _) => drop(playing.remove(&unit)),
        }
    }

    /// Adds to the names that its sequences must have, such as `alternate`, or takes from them.
    pub fn require_animation(&mut self, unit: Unit, names: &str, is_required: bool) {
        self.restyle(unit, |looks, _| looks.require(names, is_required));
    }

    /// Sets how fast its animation goes; 1 is usual.
    pub fn set_animation_pace(&mut self, unit: Unit, pace: f32) {
        if pace.is_finite() {
            self.restyle(unit, |looks, now| looks.set_pace(pace.clamp(0.0, 1e3), now));
        }
    }

    /// Sets what its model is scaled by.
    pub fn set_scale(&mut self, unit: Unit, scale: f32) {
        if scale.is_finite() {
            self.restyle(unit, |looks, _| looks.scale = Some(scale.clamp(0.0, 1e3)));
        }
    }

    /// Sets the red, green, blue and opacity that multiply its model's.
    pub fn set_tint(&mut self, unit: Unit, tint: [u8; 4]) {
        self.restyle(unit, |looks, _| looks.tint = Some(tint));
    }

    /// Has it wear the colour of the player with that number, until its owner changes.
    pub fn set_color(&mut self, unit: Unit, color: u8) {
        let owner = self.actor(unit).map(|actor| actor.owner());
        self.restyle(unit, |looks, _| looks.color = owner.map(|owner| (color, owner)));
    }

    fn restyle(&mut self, unit: Unit, change: impl FnOnce(&mut Looks, Millis)) {
        if self.slot(unit).is_some() {
            change(self.0.stage.looks_of(unit), self.0.world.now);
        }
    }
}

fn point(at: Vec2) -> Option<Place> {
    at.is_finite().then(|| Place::Point(to_point(at)))
}
