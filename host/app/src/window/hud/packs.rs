//! Each pack's state: what to edit, whether it is building, and why an edit is not running.

use std::path::Path;

use egui::{Align2, Context, Frame, Label, Rect, RichText, ScrollArea, Sense, Spinner, Ui, Vec2};

use super::theme::{self, MARGIN};
use crate::live::PackState;

/// The most of the window's height that a problem's text may cover.
const PROBLEM_SHARE: f32 = 0.4;

/// Gives how far down the window the next panel can go.
pub(super) fn show(context: &Context, within: Rect, packs: &[PackState]) -> f32 {
    let lines = with_bundled_as_one(packs);
    if lines.is_empty() {
        return within.top() + MARGIN;
    }
    let room = Vec2::new(within.width() - MARGIN * 4.0, within.height() * PROBLEM_SHARE);
    let shown =
        theme::area("packs", within, Align2::LEFT_TOP, Vec2::splat(MARGIN)).show(context, |ui| {
            theme::panel().show(ui, |ui| {
                ui.set_max_size(Vec2::new(room.x, within.height()));
                for pack in &lines {
                    ui.horizontal(|ui| summary(ui, pack));
                    if let Some(problem) = &pack.problem {
                        ui.push_id(&pack.name, |ui| show_problem(ui, problem, room));
                    }
                }
            });
        });
    shown.response.rect.bottom() + MARGIN
}

/// There are dozens of bundled packs, so those with nothing wrong share a line.
fn with_bundled_as_one(packs: &[PackState]) -> Vec<PackState> {
    let is_quiet =
        |pack: &PackState| hotcast_packs::is_bundled(&pack.name) && pack.problem.is_none();
    let (quiet, mut lines): (Vec<_>, Vec<_>) = packs.iter().cloned().partition(is_quiet);
    if quiet.len() <= 1 {
        return packs.into();
    }
    let folders = Vec::from_iter(quiet.iter().filter_map(|pack| pack.watched.as_deref()));
    let mut outwards = folders.iter().take(1).flat_map(|folder| folder.ancestors());
    lines.push(PackState {
        name: format!("{} bundled packs", quiet.len()),
        watched: outwards
            .find(|outer| folders.iter().all(|it| it.starts_with(outer)))
            .map(Path::to_owned),
        building: quiet.iter().any(|pack| pack.building),
        problem: None,
    });
    lines
}

fn summary(ui: &mut Ui, pack: &PackState) {
    let (color, state) = match (&pack.watched, &pack.problem) {
        _ if pack.building => (theme::ACCENT, "building…".into()),
        (_, Some(_)) => (theme::BAD, "the last edit is not running".into()),
        (Some(path), None) if path.is_file() => {
            (theme::GOOD, format!("watching {}", shortened(path).display()))
        }
        (Some(path), None) => (theme::GOOD, format!("edit {} and save", shortened(path).display())),
        (None, None) => (theme::FAINT, "not watched".into()),
    };
    let (light, _) = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover());
    if pack.building {
        Spinner::new().color(color).paint_at(ui, light);
    } else {
        ui.painter().circle_filled(light.center(), 4.5, color);
    }
    ui.add(Label::new(&pack.name).extend());
    if let Some(problem) = &pack.problem
        && ui.small_button("Copy").on_hover_text("Copy the error").clicked()
    {
        ui.ctx().copy_text(problem.clone());
    }
    ui.add(Label::new(theme::aside(state)).truncate());
}

/// A path from the working folder, if it is inside it.
pub(super) fn shortened(path: &Path) -> &Path {
    let inside = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
    inside.filter(|rest| !rest.as_os_str().is_empty()).unwrap_or(path)
}

fn show_problem(ui: &mut Ui, problem: &str, room: Vec2) {
    Frame::new().fill(theme::WELL).corner_radius(theme::ROUNDING).inner_margin(8).show(ui, |ui| {
        ui.set_max_width(room.x - 16.0);
        ScrollArea::vertical().max_height(room.y).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for line in problem.lines() {
                let color = match line.trim_start() {
                    line if line.starts_with("error") => theme::BAD,
                    line if line.starts_with("warning") => theme::ACCENT,
                    line if line.starts_with("-->") => theme::MANA,
                    _ => theme::TEXT,
                };
                ui.add(Label::new(RichText::new(line).monospace().color(color)).wrap());
            }
        });
    });
}
