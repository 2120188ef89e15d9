//! What the engine's thread tells the window.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use ability_api::Player;
use hotcast_frame::{Frame, Land, Repaint, plain_text};
use hotcast_model::{Event, EventKind};
use hotcast_renderer::Terrain;
use hotcast_sim::Detail;
use miette::Result;

use super::Driver;
use crate::live::{Catalogue, Clock, MapState, Notice, NoticeKind, PackState, Span, View};
use crate::media::Media;
use crate::output::EventReporter;
use crate::worker::WorldView;

/// With more figures and missiles than this, only the events that need attention are kept.
const CROWD: usize = 3_000;
/// A script that keeps changing the ground has the terrain made again for at most one part in this many of the time.
const REPAINT_REST: u32 = 8;

pub(in crate::live) struct WindowChannels {
    pub(in crate::live) view: Arc<Mutex<Arc<View>>>,
    pub(in crate::live) notices: Sender<Notice>,
}

/// The terrain, and what it was made of.
#[derive(Default)]
pub(super) struct TerrainCache {
    land: Option<Arc<Land>>,
    media: Arc<Media>,
    repaints: Vec<Repaint>,
    terrain: Terrain,
    /// Until then it is not made again for a script's sake.
    rests_until: Option<Instant>,
}

impl Driver {
    /// Takes the events that have come since the last tick.
    pub(super) fn take_notices(&mut self) -> Result<()> {
        let mut events = self.session.announce()?;
        // A map's own units are in it from the start, and may be thousands.
        events.retain(|event| !matches!(event.kind, EventKind::Spawn { .. }));
        events.iter().for_each(|event| self.journal.lock().add_notice(event.clone()));
        self.untold.extend(events);
        Ok(())
    }

    pub(super) fn publish(&mut self) -> Result<()> {
        let engine = &mut self.session.engine;
        let WorldView { frame, selected, anatomy, roster, players, items, floaters, spent, .. } =
            if self.paused { engine.preview(&self.focus)? } else { engine.view(&self.focus)? };
        self.update_terrain(&frame.repaints);
        // What a seek runs again is not counted.
        if std::mem::take(&mut self.has_ticked) {
            for (payer, time) in spent {
                let total = self.profile.spent.entry(payer).or_default();
                *total = total.saturating_add(time);
            }
        }
        self.take_notices()?;
        std::mem::take(&mut self.untold).iter().for_each(|event| self.relay(event, &frame));
        let map = MapState {
            has_unsaved_work: self.has_unsaved_work(),
            can_undo: !self.undo.is_empty(),
            unsaved: self.unsaved.latest.clone(),
            takes_fights: self.own_toml_file().is_some(),
            ..self.maps.state()
        };
        let is_crowded = frame.units.len() + frame.missiles.len() > CROWD;
        let engine = &mut self.session.engine;
        engine.set_detail(if is_crowded {
            self.session.reporter.detail()
        } else {
            Detail::Everything
        });
        if !Arc::ptr_eq(&self.catalogue.0, engine.setup()) {
            let catalogue = Catalogue::of(engine.setup(), self.catalogue.1.labels.clone());
            self.catalogue = (engine.setup().clone(), Arc::new(catalogue));
        }

        let (start, end) = engine.reach();
        self.journal.lock().forget(end..);
        let edits = engine
            .commands()
            .iter()
            .filter(|(_, given)| given.iter().any(|it| it.action.is_edit()));
        let clock = Clock {
            now: engine.now(),
            step: engine.step(),
            paused: self.paused,
            speed: self.speed,
            history: Span { start, end },
            looping: self.looping,
        };
        let view = View {
            frame,
            selected,
            anatomy,
            roster,
            players: players.into_iter().chain((0..2).filter_map(Player::new)).collect(),
            journal: self.journal.clone(),
            edit_times: edits.map(|(&time, _)| time).collect(),
            items,
            floaters,
            viewer: engine.viewer(),
            map,
            last_tuning: self.last_tuning,
            catalogue: self.catalogue.1.clone(),
            media: self.session.media().clone(),
            terrain: self.ground.terrain.clone(),
            profile: self.profile.clone(),
            is_crowded,
            has_reloaded: self.reloader.has_reloaded,
            clock,
            packs: self.pack_states(),
        };
        *self.channels.view.lock().unwrap_or_else(PoisonError::into_inner) = Arc::new(view);
        Ok(())
    }

    /// Makes the terrain again if the land, its paint or the art has changed.
    fn update_terrain(&mut self, repaints: &[Repaint]) {
        let (media, ground) = (self.session.media().clone(), &mut self.ground);
        let land = self.session.engine.setup().scenario.land.clone();
        let is_same = land.as_ref().map(Arc::as_ptr) == ground.land.as_ref().map(Arc::as_ptr)
            || land == ground.land;
        let began = Instant::now();
        let is_rested = self.paused || ground.rests_until.is_none_or(|until| until <= began);
        if !is_same
            || !Arc::ptr_eq(&media, &ground.media)
            || (is_rested && repaints != ground.repaints)
        {
            ground.terrain = media.terrain(&mut self.session.engine, repaints);
            ground.repaints = repaints.into();
            ground.rests_until = Some(began + began.elapsed() * REPAINT_REST);
        }
        (ground.land, ground.media) = (land, media);
    }

    fn pack_states(&self) -> Vec<PackState> {
        let states = self.reloader.packs.iter().map(|pack| PackState {
            name: pack.name.clone(),
            watched: Some(pack.location.path().to_owned()),
            building: pack.building.is_some(),
            problem: pack.problem.clone().or_else(|| pack.fault.clone()),
        });
        let mut states: Vec<PackState> = states.collect();
        for (name, problem) in [&self.reloader.data_problem, &self.reloader.media_problem]
            .into_iter()
            .flatten()
            .cloned()
        {
            match states.iter_mut().find(|state| state.name == name) {
                Some(state) => drop(state.problem.get_or_insert(problem)),
                None => states.push(PackState {
                    name,
                    watched: None,
                    building: false,
                    problem: Some(problem),
                }),
            }
        }
        states
    }

    fn relay(&mut self, event: &Event, frame: &Frame) {
        let kind = match &event.kind {
            // What a script displays has a place of its own.
            EventKind::Log { message }
                if frame.messages.iter().any(|shown| plain_text(&shown.text) == *message) =>
            {
                return;
            }
            EventKind::Reload { .. } | EventKind::Retune { .. } | EventKind::Unload { .. } => {
                NoticeKind::Good
            }
            EventKind::Refused { .. } | EventKind::Warning { .. } => NoticeKind::Warning,
            EventKind::ReloadFailed { pack, .. } => {
                // The cause has a panel of its own.
                return self.notify(NoticeKind::Bad, format!("the edit to {pack} cannot be used"));
            }
            EventKind::Fault { pack, message } => {
                let faulty = self.reloader.packs.iter_mut().filter(|watched| watched.name == *pack);
                faulty.for_each(|watched| watched.fault = Some(message.clone()));
                NoticeKind::Bad
            }
            _ => NoticeKind::Plain,
        };
        EventReporter::in_words(event).into_iter().for_each(|text| self.notify(kind, text));
    }

    pub(super) fn notify(&self, kind: NoticeKind, text: String) {
        let _ = self.channels.notices.send(Notice { kind, text });
    }
}
