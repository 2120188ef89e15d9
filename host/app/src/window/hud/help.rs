//! The list of keys.

use egui::{Align2, Context, Grid, Order, RichText, Vec2};

use super::theme;

const KEYS: [(&str, &str); 25] = [
    ("Click, drag", "Select any player's units; Shift adds"),
    ("Tab", "Show the next selected unit's card"),
    ("Right click", "Move, attack or fetch an item; Shift queues"),
    ("A  S  H", "Attack-move, stop, hold"),
    ("Hotkey", "Cast; right click its button for autocast"),
    ("O, then a hotkey", "Spend a hero's skill point"),
    ("Enter", "Type to the map's script"),
    ("Escape", "Stop aiming, or else press Esc for the script"),
    ("Arrows, middle drag", "Pan; the wheel zooms"),
    ("Home", "Show all units"),
    ("Space", "Pause or play"),
    (",  .", "One tick back or forward"),
    ("-  +", "Slower, faster"),
    ("[  ]", "Mark a loop's start and end"),
    ("\\", "Stop looping"),
    ("Backspace", "Restart the map; with Shift, undo that"),
    ("F5  F9", "Quick save, quick load"),
    ("Ctrl+N", "Begin a new map"),
    ("Drag a unit", "Move it, once it is selected or time is paused"),
    ("Ctrl+D  Delete", "Duplicate or remove the selection"),
    ("Ctrl+R  Ctrl+Z", "Refresh its cooldowns, life and mana; undo"),
    ("Ctrl+S", "Save the fight as a map"),
    ("Ctrl+E", "The same, and expect its outcome as a test"),
    ("F2 to F11", "Tools, two at a time; each tab names its key"),
    ("F1", "Show or hide these keys"),
];

pub(super) fn show(context: &Context) {
    let area = theme::area("help", context.content_rect(), Align2::CENTER_CENTER, Vec2::ZERO)
        .order(Order::Foreground);
    area.show(context, |ui| {
        theme::panel().inner_margin(14).show(ui, |ui| {
            Grid::new("keys")
                .min_row_height(0.0)
                .spacing([24.0, if context.content_rect().height() < 640.0 { 1.0 } else { 5.0 }])
                .show(ui, |ui| {
                    for (keys, meaning) in KEYS {
                        ui.label(RichText::new(keys).monospace().color(theme::ACCENT));
                        ui.label(meaning);
                        ui.end_row();
                    }
                });
        });
    });
}
