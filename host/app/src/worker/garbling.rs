//! For tests: damages an in-process worker's replies, as a pack that had taken the worker over could.

use std::cell::Cell;

use hotcast_model::Event;
use xxhash_rust::xxh3::xxh3_64;

use super::protocol::{Answer, Channel, LONGEST_REPLY};

thread_local! {
    /// The state of the random numbers, while this thread's replies are being damaged.
    static DICE: Cell<Option<u64>> = const { Cell::new(None) };
    /// How many damaged replies have been handed on.
    pub(crate) static GARBLED: Cell<usize> = const { Cell::new(0) };
}

pub(crate) fn garble_replies(seed: Option<u64>) {
    DICE.set(seed);
}

fn roll(sides: usize) -> usize {
    let next = xxh3_64(&DICE.get().unwrap_or(0).to_le_bytes());
    DICE.set(Some(next));
    next as usize % sides
}

/// Changes a few bytes of one reply in three. A change that leaves it unreadable only ends the worker, so others are tried.
pub(super) fn garble(reply: (Answer, Vec<Event>)) -> (Answer, Vec<Event>) {
    const TRIES: usize = 30;
    const NUMBERS: [f32; 7] =
        [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1e9, 1e9, 1e-40];
    if DICE.get().is_none() || roll(3) > 0 {
        return reply;
    }
    let sound = postcard::to_stdvec(&reply).expect("plain data serialises");
    let damaged = (0..TRIES).find_map(|_| {
        let mut bytes = sound.clone();
        for _ in 0..=roll(4) {
            let at = roll(bytes.len());
            let (length, new) = match roll(4) {
                0 => (1, vec![roll(256) as u8]),
                1 => (1, [vec![0xff; [2, 4, 9][roll(3)]], vec![[1, 3, 15][roll(3)]]].concat()),
                _ => (4, NUMBERS[roll(NUMBERS.len())].to_le_bytes().into()),
            };
            bytes.splice(at..bytes.len().min(at + length), new);
        }
        let message = [&(bytes.len() as u64).to_le_bytes()[..], &bytes].concat();
        Channel::new(&message[..]).receive(LONGEST_REPLY).ok()
    });
    GARBLED.set(GARBLED.get() + usize::from(damaged.is_some()));
    damaged.unwrap_or(reply)
}
