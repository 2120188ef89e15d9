//! What a script has written on the screen.

use ability_api::Player;
use hotcast_frame::{Id, Message, TextTag};

use crate::Sim;
use crate::world::Players;

impl Sim {
    /// Oldest first, so that the newest is drawn on top.
    pub(super) fn text_tags(&self, viewer: Option<Player>) -> Vec<TextTag> {
        let now = self.world.now;
        let shown = self.stage.texts.tags.values().filter(|tag| {
            tag.is_visible
                && !tag.text.is_empty()
                && self.is_shown_at(viewer, None, tag.at.truncate())
        });
        let mut tags = Vec::from_iter(shown.map(|tag| TextTag {
            id: Id(tag.serial),
            text: tag.text.clone(),
            at: tag.at,
            drift: tag.velocity * tag.age(now),
            height: tag.height,
            color: [tag.color[0], tag.color[1], tag.color[2], tag.opacity(now)],
        }));
        tags.sort_by_key(|tag| tag.id);
        tags
    }

    pub(super) fn messages(&self, viewer: Option<Player>) -> Vec<Message> {
        let players = viewer.map_or(u32::MAX, Players::bit);
        let told =
            self.stage.texts.messages.iter().filter(|message| message.players & players != 0);
        let messages = told.map(|message| Message {
            text: message.text.clone(),
            remaining: (message.ends - self.world.now).seconds(),
        });
        messages.collect()
    }
}
