//! The Horologist: a hero who fights with time. She has a unit type, four abilities, looks and sounds of her
//! own, and the host knows nothing of her.
//!
//! The abilities feed each other. Turn Back returns a foe to where the Second Hand is about to pass, and a
//! Standstill stores up the hand's blows and her Echoes for when time goes on.
#![forbid(unsafe_code)]

mod echo;
mod second_hand;
mod standstill;
mod turn_back;

ability_api::export_pack! {
    abilities: [second_hand::SecondHand, turn_back::TurnBack, standstill::Standstill],
    passives: [echo::Echo],
    data: [
        "data/abilities.toml", "data/units.toml", "sounds/clockwork.toml",
        "art/clockwork.toml", "art/clock-cog.png", "art/clock-face.png", "art/clock-hand.png",
    ],
}
