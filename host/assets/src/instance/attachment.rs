//! Finds the attachment point that tokens such as `hand,left` name.

use std::cmp::Reverse;

use crate::model::parts::Parts;
use crate::model::words;

/// The places that are tried, in order, when a model lacks the one that was asked for.
const FALLBACKS: [(&str, &[&str]); 4] = [
    ("weapon", &["hand right", "chest"]),
    ("hand", &["weapon", "chest"]),
    ("head", &["overhead", "chest"]),
    ("sprite", &["chest"]),
];

/// Where on a model something is attached.
pub(super) enum AttachPoint {
    Node(usize),
    /// This share of the way up the model's body.
    Upright(f32),
}

/// `tokens` are a place, such as `hand`, and any of the words that tell such places apart.
pub(super) fn find(parts: &Parts, tokens: &str) -> AttachPoint {
    let tokens = tokens.to_lowercase();
    let place = words(&tokens).next().unwrap_or("origin");
    let fallbacks = FALLBACKS.iter().filter(|(lacking, _)| *lacking == place);
    let asked = if tokens.contains(char::is_alphabetic) { tokens.as_str() } else { place };
    let mut tries = [asked].into_iter().chain(fallbacks.flat_map(|(_, them)| them.iter().copied()));
    tries.find_map(|tokens| best(parts, tokens)).map_or_else(|| guess(place), AttachPoint::Node)
}

/// Of the attachments of the right place, the first with the most tokens and the fewest other words.
fn best(parts: &Parts, tokens: &str) -> Option<usize> {
    let place = words(tokens).next()?;
    let candidates =
        parts.attachments.iter().filter(|it| words(&it.name).any(|word| word == place));
    let misfit = |name| {
        let words = words(name).filter(|word| *word != "ref");
        let asked = words.clone().filter(|word| self::words(tokens).any(|it| it == *word)).count();
        (Reverse(asked), words.count())
    };
    candidates.min_by_key(|attachment| misfit(&attachment.name)).map(|attachment| attachment.node)
}

fn guess(place: &str) -> AttachPoint {
    AttachPoint::Upright(match place {
        "overhead" => 1.2,
        "head" => 0.9,
        "chest" | "hand" | "weapon" => 0.6,
        _ => 0.0,
    })
}
