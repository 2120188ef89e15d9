//! The art that is showing: what was requested, and what buffs, states and missiles bring.

use ability_api::{Millis, Player, Rawcode};
use glam::Vec2;
use hotcast_frame::{Id, is_blank_model};
use smallvec::SmallVec;

use super::Family;
use crate::Sim;
use crate::presentation::stage::{EffectRequest, FLEETING, Model, Styling};
use crate::world::{Instance, UnitIx};

/// An effect whose art exists and whose unit is still in the world.
pub(crate) struct LiveEffect<'a> {
    pub(crate) id: Id,
    pub(crate) model: Model<'a>,
    pub(crate) on: Option<UnitIx>,
    pub(crate) at: Vec2,
    pub(crate) height: f32,
    pub(crate) facing: Vec2,
    pub(crate) player: Player,
    pub(crate) radius: f32,
    pub(crate) began: Millis,
    pub(crate) ends: Option<Millis>,
    pub(crate) styling: Option<&'a Styling>,
}

/// The units in the world that have a buff or a state. Most have neither, and their states are not read.
pub(crate) struct UnitsWithArt(Vec<UnitIx>);

impl UnitsWithArt {
    pub(crate) fn iter(&self) -> impl Iterator<Item = UnitIx> {
        self.0.iter().copied()
    }
}

impl Sim {
    /// With a viewer, only those that they can see.
    pub(super) fn live_effects<'a>(
        &'a self,
        viewer: Option<Player>,
        units_with_art: &UnitsWithArt,
    ) -> impl Iterator<Item = LiveEffect<'a>> {
        let units = &self.world.units;
        let requested = self.stage.lasting.values().chain(&self.stage.fleeting);
        let worn = units_with_art.iter().flat_map(move |ix| {
            let of_buffs = self.shown_buffs(ix).flat_map(move |(buff, status)| {
                (0..).zip(self.rules.buff_models(buff)).map(move |(position, model): (u64, _)| {
                    let id = Family::Worn.id(status.serial << 3 | position);
                    let effect = self.worn(ix, id, model, status.first_began);
                    LiveEffect { player: status.origin.player, ..effect }
                })
            });
            of_buffs.chain(self.state_overlays(ix))
        });
        let overlays = self.stage.scenery.overlays.iter().filter_map(|cue| {
            let ix = units.find(cue.place).filter(|&ix| units.is_somewhere(ix))?;
            let effect = self.worn(
                ix,
                Family::Scenery.id(cue.serial),
                Model { name: &cue.name, attachment: "" },
                cue.began,
            );
            Some(LiveEffect { ends: Some(cue.began + FLEETING), ..effect })
        });
        let all =
            requested.filter_map(|showing| self.requested(showing)).chain(worn).chain(overlays);
        all.filter(move |effect| self.is_shown_at(viewer, effect.on, effect.at))
    }

    pub(super) fn units_with_art(&self) -> UnitsWithArt {
        let units = &self.world.units;
        let mut has_buff = vec![false; units.indices().count()];
        for (_, status) in self.world.instances.iter().filter(|(_, status)| status.buff.is_some()) {
            units.find(status.holder).into_iter().for_each(|ix| has_buff[ix.0 as usize] = true);
        }
        let wears = move |ix: UnitIx| has_buff[ix.0 as usize] || units.stats[ix].has_states;
        UnitsWithArt(units.indices().filter(|&ix| wears(ix) && units.is_somewhere(ix)).collect())
    }

    /// Each buff on a unit once, with the oldest status that shows it.
    pub(super) fn shown_buffs(&self, ix: UnitIx) -> impl Iterator<Item = (Rawcode, &Instance)> {
        let mut shown: SmallVec<[Rawcode; 4]> = SmallVec::new();
        self.world.statuses(ix).filter_map(move |status| {
            let buff = status.buff.filter(|buff| !shown.contains(buff))?;
            shown.push(buff);
            Some((buff, status))
        })
    }

    /// Where requested art is, unless its unit has left the world.
    pub(super) fn place_of(&self, showing: &EffectRequest) -> Option<(Option<UnitIx>, Vec2)> {
        Some(self.locate(showing.anchor))
            .filter(|(on, _)| on.is_some() || showing.anchor.unit.is_none())
    }

    /// The effects that have gone, of those that may be a model's.
    pub(super) fn afterglow(&self, viewer: Option<Player>) -> impl Iterator<Item = LiveEffect<'_>> {
        let gone = self.stage.afterglow.iter().filter_map(|showing| self.requested(showing));
        gone.filter(|effect| effect.model.name.contains(['.', '\\', '/']))
            .filter(move |effect| self.is_shown_at(viewer, effect.on, effect.at))
    }

    fn requested<'a>(&'a self, showing: &'a EffectRequest) -> Option<LiveEffect<'a>> {
        let (on, at) = self.place_of(showing)?;
        let usual = on.map_or(Vec2::X, |ix| self.world.units.bodies[ix].facing);
        let naming = showing.naming.as_deref();
        let model = match naming.and_then(|naming| naming.model.as_deref()) {
            Some(name) => Model { name, attachment: "" },
            None => self.rules.model(showing.art)?,
        };
        if is_blank_model(model.name) {
            return None;
        }
        let styling = naming.and_then(|naming| naming.styling.as_ref());
        let yaw = styling.filter(|_| on.is_none()).map(|styling| styling.yaw_pitch_roll.x);
        // An ability with no target art of its own falls back on its buff's, which is not shown twice.
        if naming.is_none() && on.is_some_and(|ix| self.wears(ix, model)) {
            return None;
        }
        let attachment = naming.and_then(|naming| naming.attachment.as_deref());
        Some(LiveEffect {
            id: Family::Staged.id(showing.id),
            model: Model { attachment: attachment.unwrap_or(model.attachment), ..model },
            on,
            at,
            height: showing.height,
            facing: yaw.or(showing.facing).map_or(usual, Vec2::from_angle),
            player: showing.art.player,
            radius: self.rules.marked_radius(showing.art),
            began: showing.began,
            ends: showing.ends,
            styling,
        })
    }

    fn wears(&self, ix: UnitIx, model: Model<'_>) -> bool {
        self.shown_buffs(ix).any(|(buff, _)| self.rules.buff_models(buff).any(|worn| worn == model))
    }

    fn state_overlays(&self, ix: UnitIx) -> impl Iterator<Item = LiveEffect<'_>> {
        let tables = &self.rules.tables.diablo;
        let states =
            self.world.states(ix).iter().filter_map(|state| {
                Some((state, self.rules.diablo_index.states.get(&state.name)?))
            });
        states.flat_map(move |(state, row)| {
            (0..).zip(tables[row].overlays).filter_map(move |(position, overlay): (u64, _)| {
                let model = Model { name: tables[overlay?].art(), attachment: "" };
                Some(self.worn(
                    ix,
                    Family::Overlaid.id(state.serial << 2 | position),
                    model,
                    state.began,
                ))
            })
        })
    }

    fn worn<'a>(&self, ix: UnitIx, id: Id, model: Model<'a>, began: Millis) -> LiveEffect<'a> {
        let body = &self.world.units.bodies[ix];
        let (at, facing, player) = (body.at, body.facing, body.owner);
        LiveEffect {
            id,
            model,
            on: Some(ix),
            at,
            height: 0.0,
            facing,
            player,
            radius: 0.0,
            began,
            ends: None,
            styling: None,
        }
    }
}
