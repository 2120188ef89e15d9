//! The damage columns, which missiles and skills head differently.

use hotcast_diagnostic::quote;
use hotcast_model::diablo::{DamageColumns, Element, HitFlags, ResultFlags, SpanColumns, Tiers};

use super::reader::Reader;
use crate::suggest::choose_from;

/// The headers that differ.
pub(super) struct Headers {
    /// The physical minimum and maximum at level 1.
    pub(super) physical: [&'static str; 2],
    /// The stems of the steps of the elemental minimum and maximum.
    pub(super) elemental_steps: [&'static str; 2],
    pub(super) weapon_share: &'static str,
}

pub(super) fn damage(row: &mut Reader<'_, '_>, headers: &Headers) -> DamageColumns {
    let [early, middle, late] = row.numbered("ELevLen", Reader::number);
    DamageColumns {
        hit_shift: row.within("HitShift", 0..=8),
        physical: span(row, headers.physical, ["MinLevDam", "MaxLevDam"], "DmgSymPerCalc"),
        element: element(row),
        elemental: span(row, ["EMin", "EMax"], headers.elemental_steps, "EDmgSymPerCalc"),
        length: Tiers { base: row.number("ELen"), steps: [early, middle, late, late, late] },
        length_synergy: row.calc("ELenSymPerCalc"),
        weapon_share: row.number(headers.weapon_share),
        result: ResultFlags::from_bits_retain(row.bits("ResultFlags")),
        hit: HitFlags::from_bits_retain(row.bits("HitFlags")),
        hit_class: row.number("HitClass"),
    }
}

fn span(
    row: &mut Reader<'_, '_>,
    bases: [&str; 2],
    steps: [&str; 2],
    synergy: &str,
) -> SpanColumns {
    let [min, max] = [0, 1].map(|end| Tiers {
        base: row.number(bases[end]),
        steps: row.numbered(steps[end], Reader::number),
    });
    SpanColumns { min, max, synergy: row.calc(synergy) }
}

fn element(row: &mut Reader<'_, '_>) -> Option<Element> {
    let cell = row.cell("EType")?;
    let element =
        Element::ALL.into_iter().find(|element| element.name().eq_ignore_ascii_case(cell));
    if element.is_none() {
        let help = choose_from(cell, Element::ALL.map(Element::name));
        row.warn("EType", format_args!("is {}, which is no element; {help}", quote(cell)));
    }
    element
}
