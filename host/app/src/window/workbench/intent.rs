//! What keys and buttons ask for.

use ability_api::Rawcode;
use hotcast_frame::Id;
use hotcast_model::Inspection;
use winit::keyboard::NamedKey;

use super::{Order, TimeWish, card};
use crate::window::input::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Gives an order, or starts aiming it.
    Order(Order),
    SwitchAutocast(Rawcode),
    /// Shows the card of this selected unit.
    Lead(Id),
    NextLeader,
    Cancel,
    FrameAction,
    ToggleHelp,
    Time(TimeWish),
    QuickSave,
    QuickLoad,
}

impl Intent {
    pub(super) fn of_key(key: Key, leader: Option<&Inspection>) -> Option<Self> {
        Some(match key {
            Key::Named(NamedKey::Escape) => Self::Cancel,
            Key::Named(NamedKey::Tab) => Self::NextLeader,
            Key::Named(NamedKey::Home) => Self::FrameAction,
            Key::Named(NamedKey::F1) => Self::ToggleHelp,
            Key::Named(NamedKey::F5) => Self::QuickSave,
            Key::Named(NamedKey::F9) => Self::QuickLoad,
            Key::Named(NamedKey::Space) => Self::Time(TimeWish::TogglePause),
            Key::Named(NamedKey::Backspace) => Self::Time(TimeWish::Restart),
            Key::Named(_) => return None,
            Key::Character('.') => Self::Time(TimeWish::Step),
            Key::Character(',') => Self::Time(TimeWish::StepBack),
            Key::Character('-') => Self::Time(TimeWish::Slower),
            Key::Character('+' | '=') => Self::Time(TimeWish::Faster),
            Key::Character('[') => Self::Time(TimeWish::MarkStart),
            Key::Character(']') => Self::Time(TimeWish::MarkEnd),
            Key::Character('\\') => Self::Time(TimeWish::ClearLoop),
            Key::Character(hotkey) => {
                let slots = card(leader);
                Self::Order(slots.iter().find(|slot| slot.hotkey == Some(hotkey))?.order)
            }
        })
    }

    /// Whether holding its key asks again and again.
    pub(super) fn repeats(self) -> bool {
        matches!(self, Self::Time(TimeWish::Step | TimeWish::StepBack))
    }
}
