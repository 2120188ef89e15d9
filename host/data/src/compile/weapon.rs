//! A unit type's weapons.

use ability_api::{AttackType, Millis, Targets};
use hotcast_model::{Delivery, Splash, Weapon};

use super::reader::{ANY, NOT_NEGATIVE, Reader, Words};
use super::{art, targets};
use crate::Error;
use crate::rows::{Column, WeaponColumn as W};

/// What a row that lacks a column gets.
mod usual {
    use ability_api::Targets;

    pub(super) const COOLDOWN: f32 = 1.0;
    pub(super) const RANGE: f32 = 90.0;
    pub(super) const RANGE_BUFFER: f32 = 250.0;
    /// A weapon with a missile also reaches the air.
    pub(super) const TARGETS: Targets = Targets::GROUND
        .union(Targets::STRUCTURE)
        .union(Targets::WARD)
        .union(Targets::DEBRIS)
        .union(Targets::ITEM);
}

const ATTACK_TYPES: &Words<AttackType> = &[
    ("normal", AttackType::Normal),
    ("pierce", AttackType::Pierce),
    ("siege", AttackType::Siege),
    ("magic", AttackType::Magic),
    ("chaos", AttackType::Chaos),
    ("spells", AttackType::Spells),
    ("hero", AttackType::Hero),
    ("unknown", AttackType::Normal),
];

/// What `weapTp` says.
#[derive(Clone, Copy, PartialEq)]
enum Style {
    Instant,
    Missile,
    SplashingMissile,
    Artillery,
}

const STYLES: &Words<Style> = &[
    ("normal", Style::Instant),
    ("instant", Style::Instant),
    ("missile", Style::Missile),
    ("mbounce", Style::Missile),
    ("mline", Style::Missile),
    ("msplash", Style::SplashingMissile),
    ("artillery", Style::Artillery),
    ("aline", Style::Artillery),
];

/// The weapons whose bits are set in `weapsOn`. Without that column, those that have a cooldown.
pub(super) fn enabled(row: &mut Reader<'_>) -> Result<Vec<Weapon>, Error> {
    let bits = row.count(Column::WeaponsOn, (1 << Column::WEAPON_COUNT) - 1)?;
    let mut weapons = Vec::new();
    for index in 0..Column::WEAPON_COUNT {
        let is_on = if row.has(Column::WeaponsOn) {
            bits & (1 << index) != 0
        } else {
            row.value(Column::Weapon(W::Cooldown, index)).is_some()
        };
        if is_on {
            weapons.push(weapon(row, index)?);
        }
    }
    Ok(weapons)
}

fn weapon(row: &mut Reader<'_>, index: u8) -> Result<Weapon, Error> {
    let column = |column| Column::Weapon(column, index);
    let ballistics = art::ballistics(row, index.into())?;
    let implied = if ballistics.speed > 0.0 { Style::Missile } else { Style::Instant };
    let style = row.word(column(W::Delivery), STYLES)?.unwrap_or(implied);
    let targets = match (row.has(column(W::Targets)), style) {
        (true, _) => targets::read(row, column(W::Targets))?,
        (false, Style::Instant | Style::Artillery) => usual::TARGETS,
        (false, _) => usual::TARGETS | Targets::AIR,
    };
    let splashes = matches!(style, Style::SplashingMissile | Style::Artillery);
    let cooldown = row.number_or(column(W::Cooldown), NOT_NEGATIVE, usual::COOLDOWN)?;
    let missile_art = row.value(Column::MissileArt).and_then(|models| {
        models.items().take(usize::from(index) + 1).last().filter(|model| !model.is_empty())
    });
    Ok(Weapon {
        targets,
        attack_type: row.word(column(W::AttackType), ATTACK_TYPES)?.unwrap_or(AttackType::Normal),
        damage: row.dice([W::Plus, W::Dice, W::Sides].map(column))?,
        cooldown: Millis::from_seconds(cooldown).max(Millis(1)),
        damage_point: row.seconds(column(W::DamagePoint))?,
        range: row.number_or(column(W::Range), NOT_NEGATIVE, usual::RANGE)?,
        min_range: row.number(Column::MinRange, NOT_NEGATIVE)?,
        range_buffer: row.number_or(column(W::RangeBuffer), NOT_NEGATIVE, usual::RANGE_BUFFER)?,
        delivery: match style {
            Style::Instant => Delivery::Instant,
            Style::Missile | Style::SplashingMissile => Delivery::Missile(ballistics),
            Style::Artillery => Delivery::Artillery(ballistics),
        },
        // Bouncing and line weapons use the same columns for other things.
        splash: if splashes { splash(row, index, targets)? } else { None },
        missile_art: missile_art.map(String::from),
    })
}

fn splash(row: &mut Reader<'_>, index: u8, aimed_at: Targets) -> Result<Option<Splash>, Error> {
    let column = |column| Column::Weapon(column, index);
    let mut rings = [(row.number(column(W::FullArea), NOT_NEGATIVE)?, 1.0); 3];
    let outer = [(W::HalfArea, W::HalfFactor), (W::QuarterArea, W::QuarterFactor)];
    for (ring, (area, factor)) in rings[1..].iter_mut().zip(outer) {
        *ring = (row.number(column(area), NOT_NEGATIVE)?, row.number(column(factor), ANY)?);
    }
    let own = targets::read(row, column(W::SplashTargets))?;
    let targets = if own.is_empty() { aimed_at } else { own };
    Ok(rings.iter().any(|&(radius, _)| radius > 0.0).then_some(Splash { targets, rings }))
}
