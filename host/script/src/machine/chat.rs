//! The events of chat.

use ability_api::Player;

use super::{Machine, event};
use crate::state::{Context, Listener, Phrase};
use crate::value::{Handle, Text};

impl Machine<'_, '_> {
    /// Has a trigger wait for a player to type a phrase. Gives the `event` handle.
    pub(crate) fn listen_to_chat(
        &mut self,
        trigger: Handle,
        player: Handle,
        phrase: Phrase,
    ) -> Option<Handle> {
        let filter = self.add(phrase);
        self.listen(event::CHAT_MATCH, player, Listener { trigger, filter })
    }

    /// As in the game, the case of letters does not count.
    pub(super) fn hear_chat(&mut self, player: Player, text: &str) {
        let (player, typed) = (Handle::of_player(player), text.to_lowercase());
        let context = Context { player, ..Context::default() };
        self.announce(event::CHAT, player, context);
        let listeners = self.state.listeners.get(&(event::CHAT_MATCH, player)).cloned();
        let other = self.add(Phrase { text: Text::new(text), is_exact: true });
        for Listener { trigger, filter } in listeners.unwrap_or_default() {
            let matches = |phrase: &Phrase| match phrase.text.shown().to_lowercase() {
                wanted if phrase.is_exact && !wanted.is_empty() => typed == wanted,
                wanted => typed.contains(&wanted),
            };
            if self.get(filter).is_some_and(matches) {
                let context = Context { event: event::CHAT_MATCH, other, item: filter, ..context };
                self.fire(Listener { trigger, filter: Handle::NULL }, context);
            }
        }
    }
}
