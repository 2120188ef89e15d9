//! Beginning a map, and saving the fight.

use egui::{Button, RichText, Ui, vec2};

use crate::live::{Control, MapChoice, MapState};
use crate::showcases::SHOWCASES;
use crate::window::controller::Intent;
use crate::window::hud::theme;

pub(super) fn show(ui: &mut Ui, map: &MapState, intents: &mut Vec<Intent>) {
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(&map.name).heading());
        ui.label(theme::aside(if map.has_unsaved_work { "has unsaved changes" } else { "" }));
    });
    let actions = [
        ("New", "Empty ground to build a fight on (Ctrl+N)", true, Intent::NewMap),
        (
            "Undo",
            "Takes back the latest order or edit (Ctrl+Z)",
            map.can_undo,
            Intent::Control(Control::Undo),
        ),
        (
            "Save",
            "Writes the units, orders and edited rows as a map (Ctrl+S)",
            true,
            Intent::keep(false),
        ),
        ("Save as", "The same, in a new file (Ctrl+Shift+S)", true, Intent::KeepAs),
        (
            "Save as a test",
            "Saves, and has `hotcast test` expect the units to be as they are now (Ctrl+E)",
            true,
            Intent::keep(true),
        ),
    ];
    ui.horizontal(|ui| {
        for (name, meaning, is_possible, intent) in actions {
            if ui.add_enabled(is_possible, Button::new(name)).on_hover_text(meaning).clicked() {
                intents.push(intent);
            }
        }
    });
    ui.separator();

    let mut offer = |title: &str, shows: &str, is_open, control| {
        let button = Button::new(title).right_text(theme::aside(shows)).truncate();
        let button = button.selected(is_open).corner_radius(theme::ROUNDING);
        if ui.add(button.min_size(vec2(ui.available_width(), 26.0))).clicked() {
            intents.push(Intent::Control(control));
        }
    };
    if let Some(own) = &map.own {
        offer(own, "Your map", map.choice == MapChoice::Own, Control::Open(MapChoice::Own));
    }
    for file in map.unsaved.iter() {
        offer(
            &file.file_name().unwrap_or_default().to_string_lossy(),
            "Left unsaved",
            false,
            Control::OpenFile(file.clone()),
        );
    }
    for showcase in SHOWCASES {
        let choice = MapChoice::Showcase(showcase);
        offer(showcase.title, showcase.shows, choice == map.choice, Control::Open(choice));
    }
}
