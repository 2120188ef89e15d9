//! The columns of `Skills.txt` that missiles use.

use hotcast_model::diablo::{Aura, Skill, StatBonus, Summon};

use super::damage::{Headers, damage};
use super::reader::Reader;

const DAMAGE: Headers = Headers {
    physical: ["MinDam", "MaxDam"],
    elemental_steps: ["EMinLev", "EMaxLev"],
    weapon_share: "SrcDam",
};

pub(super) fn skill(row: &mut Reader<'_, '_>) -> Skill {
    Skill {
        name: row.name(),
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
        },
        passives: bonuses(row, "passivestat", "passivecalc"),
        summon: Summon { monster: row.text("summon"), most: row.calc("petmax") },
        to_hit: row.number("ToHit"),
        to_hit_per_level: row.number("LevToHit"),
        to_hit_calc: row.calc("ToHitCalc"),
        damage: damage(row, &DAMAGE),
    }
}

fn bonuses<const N: usize>(row: &mut Reader<'_, '_>, stat: &str, calc: &str) -> [StatBonus; N] {
    std::array::from_fn(|index| StatBonus {
        stat: row.stat(&format!("{stat}{}", index + 1)),
        amount: row.calc(&format!("{calc}{}", index + 1)),
    })
}
