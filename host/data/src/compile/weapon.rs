//! A unit type's weapons.

use ability_api::{AttackType, Millis, Targets};
use hotcast_model::{Course, Delivery, Splash, Spread, Weapon};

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
    BouncingMissile,
    LineMissile,
    Artillery,
    LineArtillery,
}

const STYLES: &Words<Style> = &[
    ("normal", Style::Instant),
    ("instant", Style::Instant),
    ("missile", Style::Missile),
    ("mbounce", Style::BouncingMissile),
    ("mline", Style::LineMissile),
    ("msplash", Style::SplashingMissile),
    ("artillery", Style::Artillery),
    ("aline", Style::LineArtillery),
];

/// The weapons whose bits are set in `weapsOn`, or without that column those that have a cooldown. If that is one of
/// two that have a cooldown, the other comes too.
pub(super) fn all(row: &mut Reader<'_>) -> Result<(Vec<Weapon>, Option<Weapon>), Error> {
    let bits = row.count(Column::WeaponsOn, (1 << Column::WEAPON_COUNT) - 1)?;
    let (mut weapons, mut spare) = (Vec::new(), None);
    for index in 0..Column::WEAPON_COUNT {
        let has_cooldown = row.value(Column::Weapon(W::Cooldown, index)).is_some();
        let is_on =
            if row.has(Column::WeaponsOn) { bits & (1 << index) != 0 } else { has_cooldown };
        if is_on {
            weapons.push(weapon(row, index)?);
        } else if has_cooldown && bits != 0 {
            // The game never reads a weapon that is off, so maps leave anything in its cells.
            spare = row.quietly(|row| weapon(row, index));
        }
    }
    Ok((weapons, spare))
}

fn weapon(row: &mut Reader<'_>, index: u8) -> Result<Weapon, Error> {
    let column = |column| Column::Weapon(column, index);
    let ballistics = art::ballistics(row, index.into())?;
    let implied = if ballistics.speed > 0.0 { Style::Missile } else { Style::Instant };
    let style = row.word(column(W::Delivery), STYLES)?.unwrap_or(implied);
    let targets = match (row.has(column(W::Targets)), style) {
        (true, _) => targets::read(row, column(W::Targets))?,
        (false, Style::Instant | Style::Artillery | Style::LineArtillery) => usual::TARGETS,
        (false, _) => usual::TARGETS | Targets::AIR,
    };
    let splashes =
        matches!(style, Style::SplashingMissile | Style::Artillery | Style::LineArtillery);
    let cooldown = row.number_or(column(W::Cooldown), NOT_NEGATIVE, usual::COOLDOWN)?;
    let missile_art = super::art::model(row, Column::MissileArt, index.into());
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
            Style::Artillery | Style::LineArtillery => Delivery::Artillery(ballistics),
            _ => Delivery::Missile(ballistics),
        },
        // Bouncing and line weapons use the same columns for other things.
        splash: if splashes { splash(row, index, targets)? } else { None },
        spread: spread(row, index, style, targets)?,
        missile_art,
        is_disabled: false,
    })
}

fn splash(row: &mut Reader<'_>, index: u8, aimed_at: Targets) -> Result<Option<Splash>, Error> {
    let column = |column| Column::Weapon(column, index);
    let mut rings = [(row.number(column(W::FullArea), NOT_NEGATIVE)?, 1.0); 3];
    let outer = [(W::HalfArea, W::HalfFactor), (W::QuarterArea, W::QuarterFactor)];
    for (ring, (area, factor)) in rings[1..].iter_mut().zip(outer) {
        *ring = (row.number(column(area), NOT_NEGATIVE)?, row.number(column(factor), ANY)?);
    }
    let targets = bystanders(row, index, aimed_at)?;
    Ok(rings.iter().any(|&(radius, _)| radius > 0.0).then_some(Splash { targets, rings }))
}

fn spread(
    row: &mut Reader<'_>,
    index: u8,
    style: Style,
    aimed_at: Targets,
) -> Result<Option<Spread>, Error> {
    let mut number = |column| row.number(Column::Weapon(column, index), ANY);
    let course = match style {
        Style::BouncingMissile if number(W::TargetCount)? >= 2.0 => Course::Bounce {
            hops: number(W::TargetCount)? as u32 - 1,
            radius: number(W::FullArea)?,
        },
        Style::LineMissile | Style::LineArtillery if number(W::SpillDistance)? > 0.0 => {
            Course::Line { length: number(W::SpillDistance)?, radius: number(W::SpillRadius)? }
        }
        _ => return Ok(None),
    };
    let loss = number(W::DamageLoss)?.min(1.0);
    Ok(Some(Spread { targets: bystanders(row, index, aimed_at)?, loss, course }))
}

/// Whom a weapon hurts besides its target.
fn bystanders(row: &mut Reader<'_>, index: u8, aimed_at: Targets) -> Result<Targets, Error> {
    let own = targets::read(row, Column::Weapon(W::SplashTargets, index))?;
    Ok(if own.is_empty() { aimed_at } else { own })
}
