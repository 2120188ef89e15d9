//! Rows that have damage, and can never deal it.

use hotcast_model::diablo::{
    Calc, CollideType, DamageColumns, Diablo, Function, Missile, MissileFlags, MissileId,
    MissileValue, Op, ResultFlags, Skill, SkillId, SkillValue, Slot,
};

use super::{Findings, Lint};
use crate::diablo::{WrittenRow, WrittenTables};

const NO_ELEMENT: &str = "it has elemental damage and no `EType`, so that is never dealt";

pub(super) fn check(tables: &Diablo, written: &WrittenTables, findings: &mut Findings) {
    for ((_, row), written) in tables.missiles().zip(&written.missiles) {
        for cause in missile(row, written) {
            findings.add(written, Lint::NeverHurts, cause);
        }
    }
    for ((id, row), written) in tables.skills().zip(&written.skills) {
        if lacks_element(&row.damage, written) && is_dealt(tables, id) && !skill_reads_damage(row) {
            findings.add(written, Lint::NeverHurts, NO_ELEMENT);
        }
    }
}

fn missile(row: &Missile, written: &WrittenRow) -> Vec<String> {
    let mut causes = Vec::new();
    let has_skill = row.skill.is_some() || row.flags.contains(MissileFlags::MISSILE_SKILL);
    if !has_skill && lacks_element(&row.damage, written) && !missile_reads_damage(row) {
        causes.push(NO_ELEMENT.into());
    }

    let touches_units = matches!(
        row.collide_type,
        CollideType::Players
            | CollideType::Monsters
            | CollideType::Units
            | CollideType::UnitsAndGround
    );
    let lays_trail = row.behaviour(Slot::SrvDo).offspring().next().is_some();
    // Such a row names its skill only for the sake of its trail.
    let is_only_maker =
        lays_trail && !row.has_own_damage() && !row.flags.contains(MissileFlags::COLLIDE_KILL);
    if touches_units && !is_only_maker && (has_skill || row.has_own_damage()) {
        if row.behaviour(Slot::SrvDo).function.code == 0 {
            causes.push(
                "it has damage and no `pSrvDoFunc`, so it never moves or touches; use 1".into(),
            );
        }
        if !(1..=3).contains(&row.size) {
            let size = row.size;
            causes.push(format!(
                "it has damage and a `Size` of {size}, so it touches no unit; use 1 to 3"
            ));
        }
    }

    // One that lays a trail hurts through that, and an `Explosion` is not meant to hurt.
    let is_excused = lays_trail || row.flags.contains(MissileFlags::EXPLOSION);
    if !row.damage.result.contains(ResultFlags::HIT) && !is_excused {
        causes.extend(row.functions().filter(|&it| strikes_area(it)).map(|function| {
            format!("{function} strikes an area, which hurts only with 1 in `ResultFlags`; add 1")
        }));
    }
    causes
}

/// SrvHit 44 does too, but the game's own two rows with it lack the bit.
fn strikes_area(Function { slot, code }: Function) -> bool {
    matches!(
        (slot, code),
        (Slot::SrvDo, 27) | (Slot::SrvHit, 1 | 3 | 9 | 13 | 14 | 24 | 30 | 47 | 56)
    )
}

/// An `EType` that is misspelt has had its warning.
fn lacks_element(damage: &DamageColumns, written: &WrittenRow) -> bool {
    damage.elemental.is_filled() && !written.is_filled("EType")
}

/// Whether a missile that the skill fires, or a child of one, takes its damage.
fn is_dealt(tables: &Diablo, skill: SkillId) -> bool {
    let takes_it = |id: MissileId| tables[id].damage_skill(Some(skill)) == Some(skill);
    tables.family(tables[skill].missiles.into_iter().flatten()).into_iter().any(takes_it)
}

/// Rows also use the damage columns as a curve for their calcs.
fn reads_damage<'a>(calcs: impl Iterator<Item = &'a Calc>) -> bool {
    calcs.flat_map(Calc::ops).any(|op| {
        matches!(op, Op::Missile(_, MissileValue::Damage(_)) | Op::Skill(_, SkillValue::Damage(_)))
    })
}

fn missile_reads_damage(row: &Missile) -> bool {
    reads_damage(row.behaviours.iter().map(|behaviour| &behaviour.calc))
}

fn skill_reads_damage(row: &Skill) -> bool {
    let stats = row.aura.stats.iter().chain(&row.passives);
    reads_damage(stats.map(|bonus| &bonus.amount).chain(&row.calcs))
}
