//! What keys and buttons ask for.

use ability_api::Rawcode;
use glam::Vec2;
use hotcast_frame::Id;
use hotcast_model::{Inspection, UnitEdit};
use winit::keyboard::NamedKey;

use super::{Order, TimeAction, Tool, card, learning_key, skill_keys};
use crate::live::{Control, SaveFightOptions};
use crate::window::input::Key;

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
    /// Has the engine list the units that have this text in their names, or stop.
    Search(Option<String>),
    GoTo(Id),
    LookAt(Vec2),
    NewMap,
    /// Makes the same change to each selected unit.
    Edit(UnitEdit),
    Duplicate,
    /// Keeps the fight, first asking for a file if it needs one.
    Keep(SaveFightOptions),
    /// Asks for one in any case.
    KeepAs,
    /// Gives the selection an ability at a level, or takes it away at level 0.
    Teach(Rawcode, u32),
    /// Something that the engine needs no help to understand.
    Control(Control),
}

impl Intent {
    pub(crate) fn delete() -> Self {
        Self::Edit(UnitEdit { removes: true, ..UnitEdit::default() })
    }

    pub(crate) fn refresh() -> Self {
        Self::Edit(UnitEdit { refreshes: true, ..UnitEdit::default() })
    }

    pub(crate) fn keep(with_outcome: bool) -> Self {
        Self::Keep(SaveFightOptions { file: None, with_outcome })
    }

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
            Key::Named(NamedKey::Delete) => Self::delete(),
            Key::Named(name) => Self::Toggle(Tool::of_key(name)?),
            Key::Chord('N') => Self::NewMap,
            Key::Chord('S') if shift => Self::KeepAs,
            Key::Chord('S') => Self::keep(false),
            Key::Chord('E') => Self::keep(true),
            Key::Chord('Z') => Self::Control(Control::Undo),
            Key::Chord('D') => Self::Duplicate,
            Key::Chord('R') => Self::refresh(),
            Key::Chord(_) => return None,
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
