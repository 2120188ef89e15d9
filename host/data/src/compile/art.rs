//! Presentation: the art of any row, buffs and lightning.

use std::collections::HashMap;

use ability_api::{Rawcode, Slot};
use hotcast_diagnostic::quote;
use hotcast_frame::BoltStyle;
use hotcast_model::{AbilityRow, ArtSet, Ballistics, BuffRow, SLOTS, Table};

use super::reader::{ANY, NOT_NEGATIVE, NUMBER_HELP, Reader};
use super::stack::folded;
use crate::Error;
use crate::rows::{Column, Value};
use crate::text::Dialect;

/// The keys of target art's attachment points after the first.
const FURTHER_ATTACHMENTS: [Column; 5] = [
    Column::TargetAttach1,
    Column::TargetAttach2,
    Column::TargetAttach3,
    Column::TargetAttach4,
    Column::TargetAttach5,
];

/// The keys of a slot's models and of its attachment point.
fn keys(slot: Slot) -> (Option<Column>, Option<Column>) {
    match slot {
        Slot::Effect => (Some(Column::EffectArt), Some(Column::EffectAttach)),
        Slot::Target => (Some(Column::TargetArt), Some(Column::TargetAttach)),
        Slot::Caster => (Some(Column::CasterArt), Some(Column::CasterAttach)),
        Slot::Special => (Some(Column::SpecialArt), Some(Column::SpecialAttach)),
        Slot::Area => (Some(Column::AreaArt), None),
        Slot::Missile => (Some(Column::MissileArt), None),
        _ => (None, None),
    }
}

pub(super) fn art_set(row: &mut Reader<'_>) -> Result<ArtSet, Error> {
    let points = row.number_at(Column::TargetAttachCount, 0, ANY)? as usize;
    let further = FURTHER_ATTACHMENTS.into_iter().take(points.saturating_sub(1));
    let models = |slot| {
        let value = row.cell(keys(slot).0?)?;
        // Art that is cleared in the editor is one empty entry, so that the base code's does not show.
        let is_listed = value.tokens().next().is_some() || value.dialect() == Dialect::Editor;
        is_listed.then(|| value.items().map(String::from).collect())
    };
    let attachment = |column: Option<Column>| {
        let tokens = column.and_then(|column| row.value(column)).map(|value| value.tokens());
        Vec::from_iter(tokens.into_iter().flatten()).join(",").to_ascii_lowercase()
    };
    Ok(ArtSet {
        models: SLOTS.map(|slot| models(slot).unwrap_or_default()),
        attachments: SLOTS.map(|slot| attachment(keys(slot).1)),
        further_attachments: further.map(|column| attachment(Some(column))).collect(),
        lightning: row.ids(Column::Lightning)?,
        sound: row.text(Column::Sound).map(String::from),
        looped_sound: row.text(Column::LoopedSound).map(String::from),
    })
}

/// The model that a row names. One that was cleared on purpose is `""`, which draws nothing.
pub(super) fn model(row: &Reader<'_>, column: Column, index: usize) -> Option<String> {
    let value = row.cell(column)?;
    let name = value.items().take(index + 1).last()?;
    (!name.is_empty() || (value.dialect() != Dialect::Game && !value.is_unset()))
        .then(|| name.into())
}

/// How a missile flies. A unit lists a value for each of its weapons.
pub(super) fn ballistics(row: &mut Reader<'_>, weapon: usize) -> Result<Ballistics, Error> {
    // No arc is as high as `0,15` would make a second weapon's.
    let is_fraction = |arc: &&Value| {
        let is_high = |second: &str| second.parse().is_ok_and(|number: u32| number > 1);
        arc.may_have_decimal_comma() && arc.tokens().skip(1).any(is_high)
    };
    if let Some(arc) = row.value(Column::MissileArc).filter(is_fraction) {
        let fault = format!("is {}, which may have a decimal comma", quote(arc.text()));
        row.doubt(Column::MissileArc, arc, &fault, NUMBER_HELP, "read as one for each weapon")?;
    }
    Ok(Ballistics {
        speed: row.number_at(Column::MissileSpeed, weapon, NOT_NEGATIVE)?,
        arc: row.number_at(Column::MissileArc, weapon, ANY)?,
        homing: row.number_at(Column::MissileHoming, weapon, ANY)? != 0.0,
    })
}

pub(super) fn buff(row: &mut Reader<'_>) -> Result<BuffRow, Error> {
    Ok(BuffRow {
        code: row.record.code,
        name: row.name(&[Column::Name, Column::BuffTip, Column::EditorName]),
        art: art_set(row)?,
    })
}

/// Adds a copy of a buff under each id that abilities spell in another case, as stock ones do.
pub(super) fn with_miscased_buffs(
    buffs: Table<Rawcode, BuffRow>,
    abilities: &Table<Rawcode, AbilityRow>,
) -> Table<Rawcode, BuffRow> {
    let any_case: HashMap<_, _> = buffs.iter().map(|(id, row)| (folded(id), row)).collect();
    let levels = abilities.rows().iter().flat_map(|ability| &ability.levels);
    let named = levels.flat_map(|level| level.buffs.iter().chain(&level.effects));
    let missing = named.filter(|&&id| buffs.get(id).is_none());
    let copies = missing.filter_map(|&id| Some((id, *any_case.get(&folded(id))?)));
    buffs.iter().chain(copies).map(|(id, row)| (id, row.clone())).collect()
}

pub(super) fn lightning(row: &mut Reader<'_>) -> Result<BoltStyle, Error> {
    let usual = BoltStyle::default();
    let mut color = usual.color;
    let channels = [Column::Red, Column::Green, Column::Blue, Column::Alpha];
    for (channel, column) in color.iter_mut().zip(channels) {
        *channel = row.number_or(column, 0.0..=255.0, f32::from(*channel))? as u8;
    }
    let segment = row.number(Column::SegmentLength, NOT_NEGATIVE)?;
    Ok(BoltStyle {
        color,
        width: row.number_or(Column::Width, NOT_NEGATIVE, usual.width)?,
        segment_length: if segment > 0.0 { segment } else { usual.segment_length },
        noise: row.number_or(Column::Noise, ANY, usual.noise)?,
        duration: row.number_or(Column::Lifetime, NOT_NEGATIVE, usual.duration)?,
    })
}
