//! Typing in a cell.

use egui::{Id, Key, TextEdit, TextStyle, Ui, vec2};

use crate::live::TuningAnswer;

#[derive(Debug, Default)]
pub(super) struct CellEditor {
    draft: Option<Draft>,
}

/// The cell that is being typed in.
#[derive(Debug)]
struct Draft {
    place: Id,
    text: String,
    /// If it has been entered and not yet answered, how many answers there had been by then.
    entered_at: Option<u64>,
    /// Whether this text has been entered, so that leaving the cell does not enter it again.
    was_entered: bool,
}

impl CellEditor {
    /// Gives the new text when a changed cell is entered or left, unless by Escape. An entered cell keeps the
    /// keyboard until the engine accepts it, so that correcting a refused one cannot set off a hotkey.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        place: Id,
        live: String,
        width: f32,
        answer: TuningAnswer,
    ) -> Option<String> {
        let draft = self.draft.take_if(|draft| draft.place == place);
        let mut draft = draft.unwrap_or_else(|| Draft {
            place,
            text: live.clone(),
            entered_at: None,
            was_entered: false,
        });
        let field = TextEdit::singleline(&mut draft.text)
            .id(place)
            .font(TextStyle::Monospace)
            .return_key(None);
        let response = ui.add_sized(vec2(width, 19.0), field);
        let is_pressed = |key| ui.input(|input| input.key_pressed(key));
        if response.changed() {
            (draft.entered_at, draft.was_entered) = (None, false);
        }
        let is_changed = draft.text != live;
        if !response.has_focus() {
            let is_kept = response.lost_focus() && !is_pressed(Key::Escape);
            return (is_kept && is_changed && !draft.was_entered).then_some(draft.text);
        }
        let is_answered = draft.entered_at.take_if(|count| *count != answer.count).is_some();
        let is_entered = is_pressed(Key::Enter);
        if (is_answered && !answer.is_refused) || (is_entered && !is_changed) {
            response.surrender_focus();
            return None;
        }
        let entered = is_entered.then(|| draft.text.clone());
        if is_entered {
            (draft.entered_at, draft.was_entered) = (Some(answer.count), true);
        }
        if is_changed {
            self.draft = Some(draft);
        }
        entered
    }
}
