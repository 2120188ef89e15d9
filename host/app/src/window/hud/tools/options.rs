//! Whose eyes the map is seen through, which numbers float, and how loud it is.

use egui::{Grid, Slider, Ui};
use hotcast_sound::Volume;

use super::player_name;
use crate::live::{Control, View};
use crate::window::controller::Intent;
use crate::window::hud::floaters::FloaterFilter;

#[derive(Debug)]
pub(in crate::window::hud) struct Preferences {
    pub(in crate::window::hud) numbers: FloaterFilter,
    pub(in crate::window::hud) volume: Volume,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { numbers: FloaterFilter::default(), volume: Volume::new(0.7) }
    }
}

impl Preferences {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &View, intents: &mut Vec<Intent>) {
        Grid::new("options").num_columns(2).spacing([14.0, 10.0]).show(ui, |ui| {
            ui.label("Seen by");
            ui.horizontal_wrapped(|ui| {
                let players =
                    view.players.iter().map(|&player| (Some(player), player_name(player)));
                for (viewer, name) in [(None, "Everyone".into())].into_iter().chain(players) {
                    if ui.selectable_label(view.viewer == viewer, name).clicked() {
                        intents.push(Intent::Control(Control::Viewer(viewer)));
                    }
                }
            });
            ui.end_row();

            ui.label("Numbers");
            ui.horizontal(|ui| {
                for (numbers, name) in [
                    (FloaterFilter::None, "None"),
                    (FloaterFilter::Spells, "Spells"),
                    (FloaterFilter::All, "Attacks too"),
                ] {
                    ui.selectable_value(&mut self.numbers, numbers, name);
                }
            });
            ui.end_row();

            ui.label("Volume");
            let mut position = self.volume.position();
            ui.spacing_mut().slider_width = 220.0;
            ui.add(Slider::new(&mut position, 0.0..=1.0).show_value(false).trailing_fill(true));
            self.volume = Volume::new(position);
            ui.end_row();
        });
    }
}
