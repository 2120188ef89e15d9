//! What the player does, with the desktop's details taken out. Places are in points from the window's top
//! left corner.

use glam::Vec2;
use winit::event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, ModifiersState, NamedKey};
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
                if let Some(typed) = typed.filter(|it| is_chatting && !it.is_control()) {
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

    fn key(&self, event: &KeyEvent) -> Option<Key> {
        // Shift queues orders, so it must not turn a hotkey's digit into a symbol.
        let shifted = self.modifiers.shift_key();
        match if shifted { event.key_without_modifiers() } else { event.logical_key.clone() } {
            keyboard::Key::Named(name) => Some(Key::Named(name)),
            keyboard::Key::Character(text) => {
                text.chars().next().map(|first| Key::Character(first.to_ascii_uppercase()))
            }
            _ => None,
        }
    }
}
