//! Clicks, drags and the wheel.

use std::sync::Arc;

use glam::Vec2;
use hotcast_frame::{Figure, Id};
use hotcast_renderer::{figure_at, is_live_unit, units_within};
use winit::event::MouseButton;

use super::Controller;

/// A press that moves fewer points than this is a click.
const CLICK_SLOP: f32 = 5.0;
/// How much closer one notch of the wheel comes.
const ZOOM_STEP: f32 = 1.12;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pointer {
    at: Vec2,
    /// Whether it is over the world, rather than over a panel or yet to be seen.
    in_world: bool,
    /// Where the left button went down, while it is held.
    box_from: Option<Vec2>,
    /// The unit that it went down on, if that can be dragged, and the ground that was under it then.
    held: Option<(Id, Vec2)>,
    panning: bool,
}

impl Pointer {
    fn drag(&self) -> Option<[Vec2; 2]> {
        self.box_from
            .filter(|from| from.distance(self.at) >= CLICK_SLOP)
            .map(|from| [from, self.at])
    }
}

impl Controller {
    /// The corners of the selection box that is being dragged out.
    pub(crate) fn selection_box(&self) -> Option<[Vec2; 2]> {
        self.pointer.drag().filter(|_| self.pointer.held.is_none())
    }

    /// The unit that is being dragged, and how far.
    pub(super) fn dragged_unit(&self) -> Option<(Id, Vec2)> {
        let (held, from) = self.pointer.drag().and(self.pointer.held)?;
        Some((held, self.ground_under_pointer()? - from))
    }

    /// While the fight runs, only a selected unit can be dragged, so that a box can begin on any other.
    fn begin_drag(&mut self) {
        let unit = self.figure_under_pointer().filter(|unit| is_live_unit(unit) && !self.shift);
        let held = unit
            .map(|unit| unit.id)
            .filter(|id| self.view.clock.paused || self.selection.ids().contains(id));
        (self.pointer.box_from, self.pointer.held) =
            (Some(self.pointer.at), held.zip(self.ground_under_pointer()));
    }

    pub(super) fn pointer_in_world(&self) -> Option<Vec2> {
        self.pointer.in_world.then_some(self.pointer.at)
    }

    pub(super) fn figure_under_pointer(&self) -> Option<&Figure> {
        figure_at(&self.view.frame, &self.model_cache, &self.projection(), self.pointer_in_world()?)
    }

    /// The nearest ground on the map, unless the pointer is over a panel.
    pub(super) fn ground_under_pointer(&self) -> Option<Vec2> {
        let [low, high] = self.view.frame.bounds;
        self.pointer
            .in_world
            .then(|| self.projection().ground_at(self.pointer.at).max(low).min(high))
    }

    pub(super) fn point_at(&mut self, to: Vec2, over_panel: bool) {
        let from = std::mem::replace(&mut self.pointer.at, to);
        self.pointer.in_world = !over_panel;
        if self.pointer.panning {
            self.move_camera(|projection| projection.dragged(from, to));
        }
    }

    pub(super) fn press(&mut self, button: MouseButton) {
        if !self.pointer.in_world {
            return;
        }
        match (button, self.aiming) {
            (MouseButton::Left, Some(order)) => self.aim(order),
            (MouseButton::Left, None) => self.begin_drag(),
            (MouseButton::Right, Some(_)) => self.aiming = None,
            (MouseButton::Right, None) => self.move_or_attack(),
            (MouseButton::Middle, _) => self.pointer.panning = true,
            _ => {}
        }
    }

    pub(super) fn release(&mut self, button: MouseButton) {
        match button {
            MouseButton::Left if self.pointer.box_from.is_some() => {
                match self.dragged_unit() {
                    Some((held, offset)) => self.drop_units(held, offset),
                    // A unit that is let go over a panel stays where it was.
                    None if self.pointer.drag().and(self.pointer.held).is_some() => {}
                    None => self.select(),
                }
                (self.pointer.box_from, self.pointer.held) = (None, None);
            }
            MouseButton::Middle => self.pointer.panning = false,
            _ => {}
        }
    }

    pub(super) fn scroll(&mut self, notches: f32) {
        if let Pointer { at, in_world: true, .. } = self.pointer {
            self.move_camera(|projection| projection.zoomed(ZOOM_STEP.powf(notches), at));
        }
    }

    fn select(&mut self) {
        let (view, projection, adding) = (Arc::clone(&self.view), self.projection(), self.shift);
        if let Some(corners) = self.selection_box() {
            let units = units_within(&view.frame, &self.model_cache, &projection, corners);
            self.reselect(
                |selection| if adding { selection.add(units) } else { selection.replace(units) },
            );
        } else {
            let unit = figure_at(&view.frame, &self.model_cache, &projection, self.pointer.at)
                .filter(|hit| is_live_unit(hit));
            self.reselect(|selection| match (adding, unit) {
                (true, Some(unit)) => selection.toggle(unit.id),
                (true, None) => {}
                (false, unit) => selection.replace(unit),
            });
        }
    }
}
