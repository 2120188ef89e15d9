//! What can be heard.

use ability_api::{Millis, Player};
use glam::Vec2;
use hotcast_frame::Id;
use rustc_hash::FxHashSet;

use super::Family;
use super::effects::UnitsWithArt;
use crate::Sim;
use crate::presentation::stage::FLEETING;
use crate::world::diablo::{FRAME, to_world};

pub(crate) struct LiveSound<'a> {
    pub(crate) id: Id,
    pub(crate) label: &'a str,
    pub(crate) at: Vec2,
    pub(crate) began: Millis,
    pub(crate) looped: bool,
}

impl Sim {
    /// The loops of lasting art and of buffs. A cast's art and its buff on one unit share one.
    pub(super) fn loops<'a>(
        &'a self,
        viewer: Option<Player>,
        units_with_art: &UnitsWithArt,
    ) -> impl Iterator<Item = LiveSound<'a>> {
        let units = &self.world.units;
        let of_art = self.stage.lasting.values().filter_map(|showing| {
            let ((on, at), label) =
                (self.place_of(showing)?, self.rules.looped_sound(showing.art)?);
            Some((
                on,
                LiveSound {
                    id: Family::Staged.id(showing.id),
                    label,
                    at,
                    began: showing.began,
                    looped: true,
                },
            ))
        });
        let of_buffs = units_with_art.iter().flat_map(move |ix| {
            self.shown_buffs(ix).filter_map(move |(buff, status)| {
                let (id, label, at) = (
                    Family::Real.id(status.serial),
                    self.rules.buff_loop(buff)?,
                    units.bodies[ix].at,
                );
                Some((
                    Some(ix),
                    LiveSound { id, label, at, began: status.first_began, looped: true },
                ))
            })
        });
        let mut heard = FxHashSet::default();
        of_art.chain(of_buffs).filter_map(move |(on, sound)| {
            let is_new = heard.insert((sound.label, sound.at.to_array().map(f32::to_bits)));
            (is_new && self.is_shown_at(viewer, on, sound.at)).then_some(sound)
        })
    }

    /// Those, the one-shots, and the sounds of missiles in flight.
    pub(super) fn live_sounds<'a>(
        &'a self,
        viewer: Option<Player>,
        units_with_art: &UnitsWithArt,
    ) -> impl Iterator<Item = LiveSound<'a>> {
        let once = |id, label, at, began| LiveSound { id, label, at, began, looped: false };
        let requested = self.stage.sounds.iter().filter_map(move |sound| {
            Some(once(
                Family::Staged.id(sound.id),
                self.rules.sound(sound.alias, sound.level)?,
                sound.at,
                sound.began,
            ))
        });
        let donned = self.buff_sounds(viewer, units_with_art, requested.clone());
        let cued = self.stage.scenery.sounds.iter();
        let cued = cued.map(move |cue| {
            once(Family::Scenery.id(cue.serial), cue.name.as_str(), cue.place, cue.began)
        });
        let travelling = self.shown_shots().filter_map(|(id, shot, _, look)| {
            let label = self.rules.tables.diablo[shot.row].sounds.travel.as_deref()?;
            // The game's table of sounds says which repeat, and so do their names.
            let (began, looped) =
                (self.world.now - FRAME * look.age as f32, label.contains("loop"));
            let is_heard = looped || self.world.now - began <= FLEETING;
            is_heard.then(|| LiveSound { id, label, at: to_world(shot.motion.at), began, looped })
        });
        let others = requested.chain(cued).chain(travelling);
        self.loops(viewer, units_with_art)
            .chain(donned)
            .chain(others.filter(move |sound| self.is_shown_at(viewer, None, sound.at)))
    }

    /// The sounds of buffs that have just been put on. One that began with the same as another, or as one
    /// of `requested`, is left out: a cast with no sound of its own plays its buff's.
    fn buff_sounds<'a>(
        &'a self,
        viewer: Option<Player>,
        units_with_art: &UnitsWithArt,
        requested: impl Iterator<Item = LiveSound<'a>>,
    ) -> impl Iterator<Item = LiveSound<'a>> {
        let mut heard = FxHashSet::from_iter(requested.map(|sound| (sound.label, sound.began.0)));
        let worn =
            units_with_art.iter().flat_map(|ix| self.shown_buffs(ix).map(move |worn| (ix, worn)));
        worn.filter_map(move |(ix, (buff, status))| {
            let began =
                Some(status.first_began).filter(|&began| self.world.now - began <= FLEETING)?;
            let (id, label) = (Family::Donned.id(status.serial), self.rules.buff_sound(buff)?);
            let at = self.world.units.bodies[ix].at;
            (self.is_shown(viewer, ix) && heard.insert((label, began.0))).then_some(LiveSound {
                id,
                label,
                at,
                began,
                looped: false,
            })
        })
    }
}
