//! Typing to the map's script, and pressing Esc for it.

use ability_api::Player;
use hotcast_model::Action;
use winit::keyboard::NamedKey;

use super::Controller;
use crate::live::{Control, PointerTarget};

#[derive(Debug, Default)]
pub(crate) struct Chat {
    /// What has been typed, while the line is open.
    line: Option<String>,
    last_sent: String,
    speaker: Player,
}

impl Chat {
    pub(crate) fn line(&self) -> Option<&str> {
        self.line.as_deref()
    }

    /// Who types, and who presses Esc.
    pub(crate) fn speaker(&self) -> Player {
        self.speaker
    }

    pub(super) fn speak_as(&mut self, player: Player) {
        self.speaker = player;
    }

    pub(super) fn append(&mut self, typed: char) {
        let has_room = |line: &&mut String| line.len() + typed.len_utf8() <= Action::LONGEST_CHAT;
        self.line.iter_mut().filter(has_room).for_each(|line| line.push(typed));
    }
}

impl Controller {
    pub(super) fn open_chat(&mut self) {
        if self.view.catalogue.has_script {
            self.chat.line = Some(String::new());
        }
    }

    /// Takes a key that has no text, while the line is open.
    pub(super) fn edit_chat(&mut self, key: NamedKey, is_repeat: bool) {
        let Some(line) = &mut self.chat.line else { return };
        match key {
            NamedKey::Backspace => _ = line.pop(),
            _ if is_repeat => {}
            NamedKey::ArrowUp => line.clone_from(&self.chat.last_sent),
            NamedKey::Tab => self.chat.speaker = self.next_speaker(),
            NamedKey::Escape => self.chat.line = None,
            NamedKey::Enter => {
                if let Some(text) = self.chat.line.take().filter(|text| !text.is_empty()) {
                    self.chat.last_sent.clone_from(&text);
                    self.tell_script(Action::Chat(self.chat.speaker, text));
                }
            }
            _ => {}
        }
    }

    /// With no script it is not sent, since any command drops the history that lies ahead.
    pub(super) fn tell_script(&mut self, action: Action) {
        if self.view.catalogue.has_script {
            let (units, at) = (Vec::new(), PointerTarget::Nothing);
            self.controls.push(Control::Order { units, action, at, queued: false });
        }
    }

    /// The next player who has units, and after the last player 0.
    fn next_speaker(&self) -> Player {
        let players = self.view.players.iter().copied();
        let later = players.filter(|&it| it > self.chat.speaker && it < Player::NEUTRAL_HOSTILE);
        later.min().unwrap_or_default()
    }
}
