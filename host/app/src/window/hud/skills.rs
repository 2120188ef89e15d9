//! The skills that the leader can spend its points on.

use egui::{Button, RichText, Ui, vec2};
use hotcast_model::Inspection;

use super::theme::{self, ROUNDING};
use crate::window::controller::{Controller, Intent, learning_key, skill_keys};

const BUTTON: egui::Vec2 = vec2(264.0, 22.0);

/// It shows nothing while there is no point to spend.
pub(super) fn show(
    ui: &mut Ui,
    controller: &Controller,
    leader: &Inspection,
    intents: &mut Vec<Intent>,
) {
    if leader.skill_points == 0 || leader.skills.is_empty() {
        return;
    }
    let hotkey =
        |key: Option<char>| RichText::new(String::from_iter(key)).monospace().color(theme::ACCENT);
    let points = match leader.skill_points {
        1 => "Learn a skill: 1 point".into(),
        points => format!("Learn a skill: {points} points"),
    };
    let heading = Button::new(RichText::new(points).color(theme::GOOD))
        .right_text(hotkey(learning_key(leader)))
        .selected(controller.is_learning());
    if ui.add(heading.min_size(BUTTON).corner_radius(ROUNDING)).clicked() {
        intents.push(Intent::ToggleLearning);
    }
    if controller.is_learning() {
        for (skill, key) in leader.skills.iter().zip(skill_keys(leader)) {
            let label = match &skill.next_level {
                Ok(level) => format!("{}, level {level}", skill.name),
                Err(refusal) => format!("{}: {refusal}", skill.name),
            };
            let button = Button::new(label).right_text(hotkey(key)).min_size(BUTTON);
            let level = *skill.next_level.as_ref().unwrap_or(&1);
            let describe = |ui: &mut Ui| {
                super::tooltip::ability(ui, &controller.view().catalogue, skill.alias, level)
            };
            let response = ui.add_enabled(skill.next_level.is_ok(), button.corner_radius(ROUNDING));
            if response.on_hover_ui(describe).on_disabled_hover_ui(describe).clicked() {
                intents.push(Intent::LearnSkill(skill.alias));
            }
        }
    }
    ui.add_space(4.0);
}
