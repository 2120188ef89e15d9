//! What to try first. It shows until it is dismissed or an edit has gone live, and then never again.

use std::path::PathBuf;

use egui::{Align2, Context, Rect, RichText, vec2};

use super::packs::shortened;
use super::theme::{self, MARGIN};
use crate::live::{MapChoice, View};
use crate::showcases::Showcase;

const WIDTH: f32 = 400.0;
/// The spell that the demo casts most, in its bundled pack.
const FIRST_SPELL: &str = "src/chain_lightning.rs";

#[derive(Debug)]
pub(super) struct Hint {
    /// The file that says it has been seen.
    marker: Option<PathBuf>,
    is_shown: bool,
}

impl Hint {
    pub(super) fn new() -> Self {
        let marker = hotcast_packs::home::data("hint-seen");
        Self { is_shown: !marker.as_ref().is_some_and(|marker| marker.exists()), marker }
    }

    fn dismiss(&mut self) {
        if std::mem::take(&mut self.is_shown)
            && let Some(marker) = &self.marker
        {
            // If this fails, the hint only shows once more.
            let _ = marker.parent().map(std::fs::create_dir_all);
            let _ = std::fs::write(marker, "");
        }
    }

    pub(super) fn show(&mut self, context: &Context, within: Rect, view: &View) {
        if view.has_reloaded {
            self.dismiss();
        }
        // Someone who is building a fight has begun already.
        self.is_shown &= view.map.choice != MapChoice::Showcase(Showcase::EMPTY);
        if !self.is_shown || view.map.has_unsaved_work {
            return;
        }
        let (before, subject, after) = advice(view);
        theme::area("hint", within, Align2::LEFT_TOP, vec2(MARGIN, 0.0)).show(context, |ui| {
            theme::panel().stroke((1.0, theme::ACCENT)).inner_margin(12).show(ui, |ui| {
                ui.set_width(WIDTH.min(within.width() - MARGIN * 2.0 - 26.0));
                ui.label(
                    RichText::new("Change a spell while it flies").heading().color(theme::ACCENT),
                );
                ui.label(before);
                ui.label(RichText::new(subject).monospace().color(theme::MANA));
                ui.label(after);
                if ui.button("Got it").clicked() {
                    self.dismiss();
                }
            });
        });
    }
}

/// A file or a command, and the words before and after it.
fn advice(view: &View) -> (&'static str, String, &'static str) {
    let crates =
        || view.packs.iter().filter_map(|pack| pack.watched.as_ref()).filter(|path| path.is_dir());
    let spell = crates().map(|folder| folder.join(FIRST_SPELL)).find(|file| file.is_file());
    // The packs that the command line names come first.
    match spell.filter(|_| view.map.own.is_none()).or_else(|| Some(crates().next()?.join("src"))) {
        Some(path) => (
            "Leave this window open, and edit",
            shortened(&path).display().to_string(),
            "Save it, and the fight goes on with your code.",
        ),
        None => (
            "Make a pack of your own, which says what to run and edit:",
            "hotcast new my-pack".into(),
            "Or select a hero and change a spell's numbers under Row.",
        ),
    }
}
