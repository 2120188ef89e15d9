//! The map chooser.

use egui::{Button, RichText, Ui, vec2};

use crate::live::{Control, MapChoice, MapState};
use crate::showcases::SHOWCASES;
use crate::window::controller::Intent;
use crate::window::hud::theme;

pub(super) fn show(ui: &mut Ui, map: &MapState, intents: &mut Vec<Intent>) {
    let own = map.own.as_deref().map(|name| (MapChoice::Own, name, "Your map"));
    let showcases =
        SHOWCASES.map(|showcase| (MapChoice::Showcase(showcase), showcase.title, showcase.shows));
    for (choice, title, shows) in own.into_iter().chain(showcases) {
        let button = Button::new(RichText::new(title)).right_text(theme::aside(shows)).truncate();
        let button = button.selected(choice == map.choice).corner_radius(theme::ROUNDING);
        if ui.add(button.min_size(vec2(ui.available_width(), 32.0))).clicked() {
            intents.push(Intent::Control(Control::Open(choice)));
        }
    }
}
