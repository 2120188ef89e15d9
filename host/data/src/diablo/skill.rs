//! The columns of `Skills.txt`.

use hotcast_model::diablo::{Aura, AuraEvent, ManaColumns, Skill, SkillFlags, StatBonus, Summon};

use super::damage::{Headers, damage};
use super::reader::Reader;

const DAMAGE: Headers = Headers {
    physical: ["MinDam", "MaxDam"],
    elemental_steps: ["EMinLev", "EMaxLev"],
    weapon_share: "SrcDam",
};

pub(super) fn skill(row: &mut Reader<'_, '_>) -> Skill {
    let (flags, do_function) = (flags(row), row.number("srvdofunc"));
    Skill {
        name: row.name(),
        class: row.text("charclass"),
        flags,
        start_function: row.number("srvstfunc"),
        do_function,
        mana: ManaColumns {
            base: row.number("mana"),
            per_level: row.number("lvlmana"),
            shift: row.within("manashift", 0..=16),
            least: row.number("minmana"),
            to_start: row.number("startmana"),
        },
        own_delay: row.calc("localdelay"),
        shared_delay: row.calc(if row.cell("globaldelay").is_some() {
            "globaldelay"
        } else {
            "delay"
        }),
        period: row.calc("perdelay"),
        charge_calcs: row.numbered("prgcalc", Reader::calc),
        overlays: ["castoverlay", "srvoverlay"].map(|column| row.overlay(column)),
        are_passives_standing: row.cell("passivestate").is_some() || do_function == 0,
        missiles: ["srvmissile", "srvmissilea", "srvmissileb", "srvmissilec"]
            .map(|column| row.missile(column)),
        params: row.numbered("Param", Reader::number),
        calcs: row.numbered("calc", Reader::calc),
        aura: Aura {
            filter: row.bits("aurafilter"),
            state: row.state("aurastate"),
            target_state: row.state("auratargetstate"),
            length: row.calc("auralencalc"),
            range: row.calc("aurarangecalc"),
            stats: bonuses(row, "aurastat", "aurastatcalc"),
            events: events(row),
        },
        passives: bonuses(row, "passivestat", "passivecalc"),
        summon: Summon { monster: row.text("summon"), most: row.calc("petmax") },
        to_hit: row.number("ToHit"),
        to_hit_per_level: row.number("LevToHit"),
        to_hit_calc: row.calc("ToHitCalc"),
        damage: damage(row, &DAMAGE),
    }
}

fn flags(row: &mut Reader<'_, '_>) -> SkillFlags {
    let range = row.cell("range").unwrap_or_default().to_ascii_lowercase();
    let flags = [
        (SkillFlags::LOB, row.flag("lob")),
        (SkillFlags::AURA, row.flag("aura")),
        (SkillFlags::PASSIVE, row.flag("passive")),
        (SkillFlags::IN_TOWN, row.flag("InTown")),
        (SkillFlags::SUMMONS, row.cell("summon").or(row.cell("pettype")).is_some()),
        (SkillFlags::MELEE, row.flag("Kick") | matches!(&*range, "h2h" | "both")),
        (SkillFlags::ITEM, row.flag("scroll") | row.flag("TargetItem")),
    ];
    flags.into_iter().filter(|&(_, is_set)| is_set).map(|(flag, _)| flag).collect()
}

fn events(row: &mut Reader<'_, '_>) -> Vec<(AuraEvent, i32)> {
    let event = |number| {
        let code = row.number(&format!("auraeventfunc{number}"));
        Some((AuraEvent::named(row.cell(&format!("auraevent{number}"))?)?, code))
    };
    (1..=4).filter_map(event).collect()
}

fn bonuses<const N: usize>(row: &mut Reader<'_, '_>, stat: &str, calc: &str) -> [StatBonus; N] {
    std::array::from_fn(|index| StatBonus {
        stat: row.stat(&format!("{stat}{}", index + 1)),
        amount: row.calc(&format!("{calc}{}", index + 1)),
    })
}
