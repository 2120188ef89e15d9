//! What the player has selected, is aiming and is looking at, and the controls that their input comes to.
//! Nothing here needs a window.

mod card;
mod chat;
mod editing;
mod intent;
mod orders;
mod pointer;
mod selection;
#[cfg(test)]
mod tests;
mod time_controls;
mod tools;

use std::sync::Arc;

use ability_api::Player;
use glam::Vec2;
use hotcast_frame::{Id, Shape};
use hotcast_model::{Action, Inspection};
use hotcast_renderer::{Camera, ModelCache, Projection, units_within};
use winit::keyboard::NamedKey;

pub(super) use self::card::{Order, Slot, card, learning_key, skill_keys};
use self::chat::Chat;
pub(super) use self::intent::Intent;
use self::orders::Ping;
use self::pointer::Pointer;
use self::selection::Selection;
pub(super) use self::time_controls::{TimeAction, TimeControls};
pub(super) use self::tools::{DOCK_WIDTH, Tool};
use super::input::{Input, Key};
use crate::live::{Control, SaveFightOptions, View};

/// The keys that pan, and the way that each moves the camera.
const ARROWS: [(NamedKey, Vec2); 4] = [
    (NamedKey::ArrowLeft, Vec2::NEG_X),
    (NamedKey::ArrowRight, Vec2::X),
    (NamedKey::ArrowUp, Vec2::Y),
    (NamedKey::ArrowDown, Vec2::NEG_Y),
];
/// How far they pan in a second, as a share of the camera's distance.
const PAN_SPEED: f32 = 0.8;
/// A map with no units is seen from at least this far, which leaves room to place two sides.
const EMPTY_MAP_DISTANCE: f32 = 2600.0;

#[derive(Debug, Default)]
pub(super) struct Controller {
    view: Arc<View>,
    /// The window's size in points.
    size: Vec2,
    /// `None` until there is a map to frame.
    camera: Option<Camera>,
    /// That of the view, but it never keeps the window waiting.
    model_cache: ModelCache,
    pointer: Pointer,
    arrows: [bool; ARROWS.len()],
    shift: bool,
    selection: Selection,
    /// The order that waits for a click on its target.
    aiming: Option<Order>,
    /// Whether the next key picks a skill to learn.
    is_learning: bool,
    chat: Chat,
    ping: Option<Ping>,
    time_controls: TimeControls,
    help: bool,
    tools: Vec<Tool>,
    /// What the inspector lists units by, while it lists them.
    search: Option<String>,
    naming: Option<SaveFightOptions>,
    /// Where a unit has been spawned that is not in the view yet.
    spawned_at: Option<Vec2>,
    controls: Vec<Control>,
}

impl Controller {
    pub(super) fn view(&self) -> &Arc<View> {
        &self.view
    }

    pub(super) fn camera(&self) -> Camera {
        self.camera.unwrap_or_else(|| self.opening())
    }

    fn opening(&self) -> Camera {
        let mut camera =
            Projection::opening(&self.view.frame, &self.view.terrain, self.world_size());
        if self.view.frame.units.is_empty() {
            camera.distance = camera.distance.max(EMPTY_MAP_DISTANCE);
        }
        camera
    }

    pub(super) fn set_model_cache(&mut self, model_cache: ModelCache) {
        self.model_cache = model_cache;
    }

    pub(super) fn model_cache(&self) -> &ModelCache {
        &self.model_cache
    }

    pub(super) fn selection(&self) -> &Selection {
        &self.selection
    }

    /// The selected unit whose card is shown, once the engine has described it.
    pub(super) fn leader(&self) -> Option<&Inspection> {
        let id = self.selection.leader()?;
        self.view.selected.iter().find(|unit| unit.id == id)
    }

    pub(super) fn aiming(&self) -> Option<Order> {
        self.aiming
    }

    pub(super) fn is_learning(&self) -> bool {
        self.is_learning && self.leader().is_some_and(|leader| leader.skill_points > 0)
    }

    pub(super) fn chat(&self) -> &Chat {
        &self.chat
    }

    pub(super) fn time_controls(&self) -> &TimeControls {
        &self.time_controls
    }

    pub(super) fn shows_help(&self) -> bool {
        self.help
    }

    pub(super) fn search(&self) -> Option<&str> {
        self.search.as_deref()
    }

    /// What the engine has to be told since this was last called.
    pub(super) fn take_controls(&mut self) -> Vec<Control> {
        std::mem::take(&mut self.controls)
    }

    /// Takes the engine's latest view. The first of each map is framed, and the first hero in sight selected.
    pub(super) fn follow(&mut self, view: Arc<View>) {
        if view.map.openings != self.view.map.openings {
            self.reselect(|selection| selection.replace(None));
            (self.camera, self.time_controls, self.chat, self.spawned_at) = Default::default();
        }
        self.select_spawned(&view);
        self.view = Arc::clone(&view);
        let [low, high] = view.frame.bounds;
        if self.camera.is_none() && low != high {
            self.camera = Some(self.opening());
            let projection = self.projection();
            let mut units = units_within(
                &view.frame,
                &self.model_cache,
                &projection,
                [Vec2::ZERO, self.world_size()],
            );
            let hero = units.find(|figure| figure.shape == Shape::Hero);
            self.reselect(|selection| selection.replace(hero));
        }
        self.reselect(|selection| selection.keep_living(&view.frame));
    }

    /// Lets real seconds pass, and says whether that changed the picture.
    pub(super) fn advance(&mut self, seconds: f32) -> bool {
        let held = ARROWS.iter().zip(self.arrows).filter(|(_, held)| *held);
        let pan = held.map(|((_, way), _)| *way).sum::<Vec2>().normalize_or_zero();
        let Camera { focus, distance } = self.camera();
        self.move_camera(|_| Camera {
            focus: focus + pan * distance * PAN_SPEED * seconds,
            distance,
        });

        let pinging = self.ping.is_some();
        self.ping = self.ping.and_then(|ping| ping.after(seconds));
        pinging || pan != Vec2::ZERO
    }

    pub(super) fn input(&mut self, input: Input) {
        match input {
            Input::Resized(size) => self.size = size,
            Input::Moved { to, over_panel } => self.point_at(to, over_panel),
            Input::Pressed(button) => self.press(button),
            Input::Released(button) => self.release(button),
            Input::Scrolled(notches) => self.scroll(notches),
            Input::Typed(typed) => self.chat.append(typed),
            Input::KeyDown { key, repeat } if self.chat.line().is_some() => {
                if let Key::Named(key) = key {
                    self.edit_chat(key, repeat);
                }
            }
            Input::KeyDown { key, repeat } => {
                self.hold(key, true);
                let skill = self
                    .leader()
                    .filter(|_| self.is_learning())
                    .and_then(|leader| Intent::of_skill_key(key, leader));
                let intent = skill.or_else(|| Intent::of_key(key, self.shift, self.leader()));
                if let Some(intent) = intent.filter(|intent| !repeat || intent.repeats()) {
                    self.act(intent);
                }
            }
            Input::KeyUp(key) => self.hold(key, false),
            Input::Shift(held) => self.shift = held,
            Input::Unfocused => (self.arrows, self.shift) = Default::default(),
        }
    }

    /// Does what a key or a panel's button asks.
    pub(super) fn act(&mut self, intent: Intent) {
        match intent {
            Intent::Order(order) => self.begin(order),
            Intent::SwitchAutocast(alias) => self.switch_autocast(alias),
            Intent::Lead(id) => self.reselect(|selection| selection.lead_with(id)),
            Intent::NextLeader => self.reselect(Selection::rotate),
            Intent::Cancel if self.naming.is_some() => self.naming = None,
            Intent::Cancel if self.aiming.is_none() && !self.help && !self.is_learning() => {
                self.tell_script(Action::Escape(self.chat.speaker()));
            }
            Intent::Cancel => (self.aiming, self.help, self.is_learning) = (None, false, false),
            Intent::OpenChat => self.open_chat(),
            Intent::ToggleLearning => (self.is_learning, self.aiming) = (!self.is_learning(), None),
            Intent::LearnSkill(alias) => self.learn_skill(alias),
            Intent::FrameAction => {
                self.camera = Some(Projection::framing(
                    &self.view.frame,
                    &self.view.terrain,
                    self.world_size(),
                ));
            }
            Intent::ToggleHelp => self.help = !self.help,
            Intent::Time(action) => {
                self.time_controls.act(action, self.view.clock, &mut self.controls)
            }
            Intent::Toggle(tool) => self.toggle_tool(tool),
            Intent::Search(text) => self.search_units(text),
            Intent::GoTo(id) => self.go_to(id),
            Intent::LookAt(focus) => {
                let distance = self.camera().distance;
                self.move_camera(|_| Camera { focus, distance });
            }
            Intent::NewMap => self.new_map(),
            Intent::Edit(edit) => self.edit_selection(&edit),
            Intent::Duplicate => self.duplicate_selection(),
            Intent::Keep(keeping) => self.keep(keeping),
            Intent::KeepAs => self.naming = Some(SaveFightOptions::default()),
            Intent::Teach(alias, level) => self.teach(alias, level),
            Intent::Control(control) => {
                if let Control::Viewer(Some(player)) = control
                    && player < Player::NEUTRAL_HOSTILE
                {
                    self.chat.speak_as(player);
                }
                self.controls.push(control);
            }
        }
    }

    /// Selects a unit, and looks at it.
    fn go_to(&mut self, id: Id) {
        let view = Arc::clone(&self.view);
        if let Some(unit) = view.frame.units.iter().find(|unit| unit.id == id) {
            self.reselect(|selection| selection.replace([unit]));
            self.act(Intent::LookAt(unit.at.truncate()));
        }
    }

    fn hold(&mut self, key: Key, held: bool) {
        if let Some(arrow) = ARROWS.iter().position(|&(name, _)| key == Key::Named(name)) {
            self.arrows[arrow] = held;
        }
    }

    pub(super) fn projection(&self) -> Projection {
        self.camera().projection_over(&self.view.terrain, self.world_size())
    }

    /// Changes the camera, given what it sees now, and keeps it on the map.
    fn move_camera(&mut self, moved: impl FnOnce(&Projection) -> Camera) {
        if self.camera.is_some() {
            let mut camera = moved(&self.projection());
            camera.confine(self.view.frame.bounds);
            self.camera = Some(camera);
        }
    }

    /// Changes the selection, and tells the engine if that made a difference.
    fn reselect(&mut self, change: impl FnOnce(&mut Selection)) {
        let before = self.selection.clone();
        change(&mut self.selection);
        if self.selection.leader() != before.leader() {
            (self.aiming, self.is_learning) = (None, false);
        }
        if self.selection != before {
            self.controls.push(Control::Select(self.selection.ids().to_vec()));
        }
    }
}
