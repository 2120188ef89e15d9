//! What the player does, with the desktop's details taken out. Places are in points from the window's top
//! left corner.

use glam::Vec2;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use super::screen::Screen;

/// How far a touchpad scrolls for one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Input {
    Resized(Vec2),
    Moved {
        to: Vec2,
        over_panel: bool,
    },
    Pressed(MouseButton),
    Released(MouseButton),
    /// Notches away from the player.
    Scrolled(f32),
    KeyDown {
        key: Key,
        repeat: bool,
    },
    KeyUp(Key),
    /// A character for the chat line, as it was typed.
    Typed(char),
    Shift(bool),
    /// The window lost the keyboard, and will not hear of held keys being let go.
    Unfocused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    /// In upper case.
    Character(char),
    /// The same with Ctrl held, or Command on a Mac.
    Chord(char),
    Named(NamedKey),
}

/// Turns the desktop's events into inputs.
#[derive(Debug, Default)]
pub(super) struct InputTranslator {
    modifiers: ModifiersState,
}

impl InputTranslator {
    /// While the player `is_chatting`, keys that have text give that.
    pub(super) fn translate(
        &mut self,
        event: &WindowEvent,
        screen: &Screen,
        is_chatting: bool,
    ) -> Option<Input> {
        Some(match *event {
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                Input::Resized(screen.size())
            }
            WindowEvent::CursorMoved { position, .. } => {
                let to = screen.to_points(position);
                Input::Moved { to, over_panel: screen.has_panel_at(to) }
            }
            WindowEvent::MouseInput { state, button, .. } if state.is_pressed() => {
                Input::Pressed(button)
            }
            WindowEvent::MouseInput { button, .. } => Input::Released(button),
            WindowEvent::MouseWheel { delta, .. } => Input::Scrolled(match delta {
                MouseScrollDelta::LineDelta(_, notches) => notches,
                MouseScrollDelta::PixelDelta(by) => screen.to_points(by).y / POINTS_PER_NOTCH,
            }),
            WindowEvent::KeyboardInput { ref event, is_synthetic: false, .. } => {
                let typed = event.text.as_ref().and_then(|text| text.chars().next());
                if let Some(typed) =
                    typed.filter(|it| is_chatting && !it.is_control() && !self.is_chord())
                {
                    return event.state.is_pressed().then_some(Input::Typed(typed));
                }
                let key = self.key(event)?;
                if event.state.is_pressed() {
                    Input::KeyDown { key, repeat: event.repeat }
                } else {
                    Input::KeyUp(key)
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Input::Shift(self.modifiers.shift_key())
            }
            WindowEvent::Focused(false) => Input::Unfocused,
            _ => return None,
        })
    }

    /// Ctrl with Alt is how some keyboards type brackets.
    fn is_chord(&self) -> bool {
        (self.modifiers.control_key() && !self.modifiers.alt_key()) || self.modifiers.super_key()
    }

    fn key(&self, event: &KeyEvent) -> Option<Key> {
        // Shift queues orders, so it must not turn a hotkey's digit into a symbol.
        let is_held = self.modifiers.shift_key() || self.is_chord();
        let written =
            match if is_held { event.key_without_modifiers() } else { event.logical_key.clone() } {
                keyboard::Key::Named(name) => return Some(Key::Named(name)),
                keyboard::Key::Character(text) => text.chars().next(),
                _ => None,
            };
        hotkey(written, event.physical_key).map(if self.is_chord() {
            Key::Chord
        } else {
            Key::Character
        })
    }
}

/// A key means what is written on it if that is a hotkey, and otherwise what an American keyboard has in its place.
/// The top row is always digits, though a French keyboard needs Shift for them.
fn hotkey(written: Option<char>, place: PhysicalKey) -> Option<char> {
    use KeyCode::*;
    const PLACES: [KeyCode; 43] = [
        KeyA,
        KeyB,
        KeyC,
        KeyD,
        KeyE,
        KeyF,
        KeyG,
        KeyH,
        KeyI,
        KeyJ,
        KeyK,
        KeyL,
        KeyM,
        KeyN,
        KeyO,
        KeyP,
        KeyQ,
        KeyR,
        KeyS,
        KeyT,
        KeyU,
        KeyV,
        KeyW,
        KeyX,
        KeyY,
        KeyZ,
        Digit0,
        Digit1,
        Digit2,
        Digit3,
        Digit4,
        Digit5,
        Digit6,
        Digit7,
        Digit8,
        Digit9,
        Period,
        Comma,
        Minus,
        Equal,
        BracketLeft,
        BracketRight,
        Backslash,
    ];
    const HOTKEYS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,-=[]\\+";
    let american = PLACES
        .into_iter()
        .zip(HOTKEYS.chars())
        .find(|&(code, _)| place == code)
        .map(|(_, key)| key);
    let written = written.map(|key| key.to_ascii_uppercase()).filter(|&key| HOTKEYS.contains(key));
    match (written, american) {
        (Some('[' | ']' | '\\'), _) => written,
        (_, Some('0'..='9')) => american,
        _ => written.or(american),
    }
}

#[cfg(test)]
mod tests {
    use super::KeyCode::*;
    use super::*;

    #[test]
    fn hotkeys_work_on_russian_french_and_german_keyboards() {
        let cases = [
            ('с', KeyC, 'C'),
            ('ю', Period, '.'),
            ('a', KeyQ, 'A'),
            ('&', Digit1, '1'),
            ('-', Digit6, '6'),
            ('[', Digit5, '['),
            ('z', KeyY, 'Z'),
            ('+', BracketRight, '+'),
        ];
        for (written, place, meant) in cases {
            assert_eq!(hotkey(Some(written), place.into()), Some(meant), "{written}");
        }
    }
}
