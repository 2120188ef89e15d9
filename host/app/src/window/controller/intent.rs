//! What keys and buttons ask for.

use ability_api::Rawcode;
use hotcast_frame::Id;
use hotcast_model::Inspection;
use winit::keyboard::NamedKey;

use super::{Order, TimeAction, card, learning_key, skill_keys};
use crate::live::Control;
use crate::window::input::Key;

/// One of the panels at the side, which show one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Maps,
    Palette,
    Inspector,
    Row,
    Log,
    Profile,
    Options,
}

impl Tool {
    /// Each with its name and its key.
    pub(crate) const ALL: [(Self, &str, NamedKey); 7] = [
        (Self::Maps, "Maps", NamedKey::F10),
        (Self::Palette, "Palette", NamedKey::F2),
        (Self::Inspector, "Inspect", NamedKey::F3),
        (Self::Row, "Row", NamedKey::F4),
        (Self::Log, "Log", NamedKey::F6),
        (Self::Profile, "Time", NamedKey::F7),
        (Self::Options, "View", NamedKey::F8),
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Gives an order, or starts aiming it.
    Order(Order),
    SwitchAutocast(Rawcode),
    /// Shows the card of this selected unit.
    Lead(Id),
    NextLeader,
    /// Ends whatever waits for a key or a click. If nothing does, the script hears Esc.
    Cancel,
    OpenChat,
    /// Has the next key pick a skill to learn, or not.
    ToggleLearning,
    /// Spends one of the leader's skill points.
    LearnSkill(Rawcode),
    FrameAction,
    ToggleHelp,
    Time(TimeAction),
    /// Opens a tool, or closes it if it is open.
    Toggle(Tool),
    /// Gives the selection an ability at a level, or takes it away at level 0.
    Teach(Rawcode, u32),
    /// Something that the engine needs no help to understand.
    Control(Control),
}

impl Intent {
    pub(super) fn of_key(key: Key, shift: bool, leader: Option<&Inspection>) -> Option<Self> {
        Some(match key {
            Key::Named(NamedKey::Escape) => Self::Cancel,
            Key::Named(NamedKey::Enter) => Self::OpenChat,
            Key::Named(NamedKey::Tab) => Self::NextLeader,
            Key::Named(NamedKey::Home) => Self::FrameAction,
            Key::Named(NamedKey::F1) => Self::ToggleHelp,
            Key::Named(NamedKey::F5) => Self::Control(Control::QuickSave),
            Key::Named(NamedKey::F9) => Self::Control(Control::QuickLoad),
            Key::Named(NamedKey::Space) => Self::Time(TimeAction::TogglePause),
            Key::Named(NamedKey::Backspace) if shift => Self::Time(TimeAction::UndoRestart),
            Key::Named(NamedKey::Backspace) => Self::Time(TimeAction::Restart),
            Key::Named(name) => Self::Toggle(Tool::ALL.iter().find(|(.., key)| *key == name)?.0),
            Key::Character('.') => Self::Time(TimeAction::Step),
            Key::Character(',') => Self::Time(TimeAction::StepBack),
            Key::Character('-') => Self::Time(TimeAction::Slower),
            Key::Character('+' | '=') => Self::Time(TimeAction::Faster),
            Key::Character('[') => Self::Time(TimeAction::MarkStart),
            Key::Character(']') => Self::Time(TimeAction::MarkEnd),
            Key::Character('\\') => Self::Time(TimeAction::ClearLoop),
            Key::Character(key) if leader.and_then(learning_key) == Some(key) => {
                Self::ToggleLearning
            }
            Key::Character(hotkey) => {
                let slots = card(leader);
                Self::Order(slots.iter().find(|slot| slot.hotkey == Some(hotkey))?.order)
            }
        })
    }

    /// What a key means while a skill is being picked.
    pub(super) fn of_skill_key(key: Key, leader: &Inspection) -> Option<Self> {
        let mut skills = leader.skills.iter().zip(skill_keys(leader));
        let (skill, _) = skills.find(|&(_, own)| own.map(Key::Character) == Some(key))?;
        Some(Self::LearnSkill(skill.alias))
    }

    /// Whether holding its key asks again and again.
    pub(super) fn repeats(&self) -> bool {
        matches!(self, Self::Time(TimeAction::Step | TimeAction::StepBack))
    }
}
