//! Finds the look for each of a frame's names, and notes those that have none.

use std::sync::Arc;

use hotcast_assets::Model;
use hotcast_frame::Art;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Context;
use crate::art::{Look, Role, Usage};
use crate::color::Color;
use crate::figures::Attachment;
use crate::model_cache::LoadState;
use crate::rng::KeyedRng;

/// The look that was chosen for a name.
#[derive(Clone, Copy, Debug)]
enum Choice {
    /// An index into the looks.
    Look(usize),
    /// A stand-in, in a colour that the name decides.
    StandIn(Color),
}

#[derive(Debug, Default)]
pub(super) struct LookCache {
    /// The choice for each name seen so far, by [`Usage`].
    known: [FxHashMap<String, Choice>; 3],
    /// The same, indexed like the latest frame's names, which saves hashing them.
    latest: Vec<[Option<Choice>; 3]>,
    attachments: Vec<Option<Option<Attachment>>>,
    models: Vec<Option<LoadState<Arc<Model>>>>,
    reported: FxHashSet<String>,
    unreported: Vec<String>,
}

impl LookCache {
    /// Clears the choices, after the art has been replaced.
    pub(super) fn forget(&mut self) {
        self.known = Default::default();
    }

    pub(super) fn take_stand_ins(&mut self) -> Vec<String> {
        std::mem::take(&mut self.unreported)
    }

    pub(super) fn begin(&mut self, frame: &hotcast_frame::Frame) {
        self.latest.clear();
        self.latest.resize(frame.art.len(), [None; 3]);
        self.models.clear();
        self.models.resize(frame.art.len(), None);
        self.attachments.clear();
        self.attachments.resize(frame.art.len(), None);
    }

    /// The game's model for some art. A model is preferred to any look.
    #[inline]
    pub(super) fn model(&mut self, cx: &Context, art: Art) -> &LoadState<Arc<Model>> {
        let Some(slot) = self.models.get_mut(art.0 as usize) else { return &LoadState::Missing };
        slot.get_or_insert_with(|| cx.model_cache.model(cx.frame.art_name(art), None))
    }

    /// The look for some art. If there is none, it gives the stand-in for `role` and a colour derived from
    /// the name.
    pub(super) fn look<'a>(
        &mut self,
        cx: &Context<'a>,
        art: Option<Art>,
        role: Role,
    ) -> (&'a Look, Option<Color>) {
        const NAMELESS: Choice = Choice::StandIn(Color::hex(0xffd9a0));
        let usage = match role {
            Role::Cel(..) => Usage::Cel,
            Role::Weather => Usage::Weather,
            _ => Usage::Model,
        };
        let place = art.map(|art| art.0 as usize).filter(|&place| place < self.latest.len());
        let choice = place.map_or(NAMELESS, |place| {
            let choice = self.latest[place][usage as usize];
            let choice = choice.unwrap_or_else(|| self.choose(cx, &cx.frame.art[place], usage));
            *self.latest[place][usage as usize].insert(choice)
        });
        match choice {
            Choice::Look(place) => (&cx.art.looks[place], None),
            Choice::StandIn(color) => (cx.art.stand_in(role), Some(color)),
        }
    }

    fn choose(&mut self, cx: &Context, name: &str, usage: Usage) -> Choice {
        if let Some(&choice) = self.known[usage as usize].get(name) {
            return choice;
        }
        let choice = cx.art.find(name, usage).map(Choice::Look).unwrap_or_else(|| {
            let folded = name.to_ascii_lowercase();
            let mut rng = folded.bytes().map(u64::from).fold(KeyedRng::new(0), KeyedRng::with);
            if self.reported.insert(folded) {
                self.unreported.push(name.to_owned());
            }
            Choice::StandIn(Color::hue(rng.unit()))
        });
        self.known[usage as usize].insert(name.to_owned(), choice);
        choice
    }

    pub(super) fn attachment(&mut self, cx: &Context, art: Art) -> Option<Attachment> {
        let slot = self.attachments.get_mut(art.0 as usize)?;
        *slot.get_or_insert_with(|| Attachment::named(cx.frame.art_name(art)))
    }
}
