//! Asks for the file to keep a fight in.

use std::path::PathBuf;

use egui::{Align2, Button, Context, Key, Order, RichText, TextEdit, Vec2};

use super::theme;
use crate::live::SaveFightOptions;
use crate::window::controller::{Controller, Intent};

const WIDTH: f32 = 420.0;
const USUAL_NAME: &str = "fight";

#[derive(Debug, Default)]
pub(super) struct NamePrompt {
    typed: String,
}

impl NamePrompt {
    pub(super) fn show(
        &mut self,
        context: &Context,
        controller: &Controller,
        intents: &mut Vec<Intent>,
    ) {
        let Some(keeping) = controller.naming() else { return self.typed.clear() };
        let area = theme::area("naming", context.content_rect(), Align2::CENTER_CENTER, Vec2::ZERO);
        area.order(Order::Foreground).show(context, |ui| {
            theme::panel().stroke((1.0, theme::ACCENT)).inner_margin(16).show(ui, |ui| {
                ui.set_width(WIDTH);
                ui.heading(if keeping.with_outcome {
                    "Save the fight and its outcome"
                } else {
                    "Save the fight"
                });
                let field =
                    TextEdit::singleline(&mut self.typed).hint_text(USUAL_NAME).return_key(None);
                ui.add(field.desired_width(f32::INFINITY)).request_focus();

                let file = file_named(&self.typed);
                let problem = match file.parent() {
                    _ if file.symlink_metadata().is_ok() => Some("That file exists already."),
                    Some(folder) if !folder.is_dir() => Some("There is no such folder."),
                    _ => None,
                };
                ui.label(theme::aside(file.display().to_string()));
                ui.horizontal(|ui| {
                    let is_pressed = |key| context.input(|input| input.key_pressed(key));
                    let is_chosen =
                        ui.add_enabled(problem.is_none(), Button::new("Save")).clicked()
                            || is_pressed(Key::Enter);
                    if is_chosen && problem.is_none() {
                        intents.push(Intent::Keep(SaveFightOptions {
                            file: Some(file.clone()),
                            ..keeping.clone()
                        }));
                    }
                    if ui.button("Cancel").clicked() || is_pressed(Key::Escape) {
                        intents.push(Intent::Cancel);
                    }
                    ui.label(RichText::new(problem.unwrap_or_default()).color(theme::BAD));
                });
            });
        });
    }
}

/// From the working folder, and ending in `.toml`.
fn file_named(typed: &str) -> PathBuf {
    let name = Some(typed.trim()).filter(|name| !name.is_empty()).unwrap_or(USUAL_NAME);
    let file = format!("{}.toml", name.strip_suffix(".toml").unwrap_or(name));
    std::path::absolute(&file).unwrap_or(file.into())
}
