//! The columns of `Missiles.txt`.

use hotcast_model::diablo::{
    Animation, Behaviour, Blend, CollideType, Function, Holy, Meaning, Missile, MissileFlags,
    Motion, Slot, Sounds,
};

use super::damage::{Headers, damage};
use super::reader::Reader;

const DAMAGE: Headers = Headers {
    physical: ["MinDamage", "MaxDamage"],
    elemental_steps: ["MinELev", "MaxELev"],
    weapon_share: "SrcDamage",
};

/// By code.
const COLLIDE_TYPES: [CollideType; 9] = [
    CollideType::Nothing,
    CollideType::Players,
    CollideType::Monsters,
    CollideType::Units,
    CollideType::Fragile,
    CollideType::Monsters,
    CollideType::Barriers,
    CollideType::Missiles,
    CollideType::UnitsAndGround,
];

pub(super) fn missile(row: &mut Reader<'_, '_>) -> Missile {
    Missile {
        name: row.name(),
        behaviours: Slot::ALL.map(|slot| behaviour(row, slot)),
        motion: Motion {
            velocity: row.number("Vel"),
            velocity_per_level: row.number("VelLev"),
            max_velocity: row.number("MaxVel"),
            acceleration: row.number("Accel"),
            range: row.calc("Range"),
            range_per_level: row.number("LevRange"),
        },
        flags: flags(row),
        collide_type: row.choice("CollideType", &COLLIDE_TYPES),
        size: row.number("Size"),
        radius: row.calc("Radius"),
        activate: row.number("Activate"),
        next_delay: row.number("NextDelay"),
        knock_back: row.number("KnockBack"),
        holy: Holy::from_bits_retain(row.bits("Holy")),
        skill: row.skill("Skill"),
        damage: damage(row, &DAMAGE),
        parent_share: row.number("SrcMissDmg"),
        damage_rate: row.number("DamageRate"),
        animation: animation(row),
        light: row.light("Light"),
        flicker: row.number("Flicker"),
        sounds: Sounds {
            travel: row.text("TravelSound"),
            hit: row.text("HitSound"),
            programmed: row.text("ProgSound"),
            died: row.text("OnDiedSound"),
        },
        overlay: row.overlay("ProgOverlay"),
        explosion: row.missile("ExplosionMissile"),
    }
}

fn behaviour(row: &mut Reader<'_, '_>, slot: Slot) -> Behaviour {
    let (code, calc, params, children) = match slot {
        Slot::SrvDo => ("pSrvDoFunc", "SrvCalc1", "Param", Some("SubMissile")),
        Slot::SrvHit => ("pSrvHitFunc", "SHitCalc1", "sHitPar", Some("HitSubMissile")),
        Slot::SrvDmg => ("pSrvDmgFunc", "DmgCalc1", "dParam", None),
        Slot::CltDo => ("pCltDoFunc", "CltCalc1", "CltParam", Some("CltSubMissile")),
        Slot::CltHit => ("pCltHitFunc", "CHitCalc1", "cHitPar", Some("CltHitSubMissile")),
    };
    let function = Function { slot, code: row.number(code) };
    if function.meaning() == Meaning::Unknown {
        row.warn_of_unknown(code, function);
    }
    let calc = row.calc(calc);
    let mut numbers: [i32; 5] = row.numbered(params, Reader::number);
    // Classic tables leave blank what ends a holy bolt, and mean anything. Resurrected's write 3 for that, and 0 for nothing.
    let is_holy_bolt = matches!((slot, function.code), (Slot::SrvHit, 7) | (Slot::CltHit, 9));
    if is_holy_bolt && row.cell(&format!("{params}3")).is_none() {
        let [_, _, ends_on, ..] = &mut numbers;
        *ends_on = 3;
    }
    Behaviour {
        function,
        calc,
        params: numbers,
        children: children.map(|stem| row.numbered(stem, Reader::missile)).unwrap_or_default(),
    }
}

fn flags(row: &mut Reader<'_, '_>) -> MissileFlags {
    let all = MissileFlags::all();
    let set = all.iter_names().filter(|(name, _)| row.flag(&name.replace('_', "")));
    set.map(|(_, flag)| flag).collect()
}

fn animation(row: &mut Reader<'_, '_>) -> Animation {
    Animation {
        // The game's own rows name the art `null` when they have none.
        cel_file: row.text("CelFile").filter(|name| !name.eq_ignore_ascii_case("null")),
        rate: row.number("animrate"),
        length: row.number("AnimLen"),
        speed: row.number("AnimSpeed"),
        random_start: row.number("RandStart"),
        loop_start: row.number("SubStart"),
        loop_stop: row.number("SubStop"),
        hidden_for: row.number("InitSteps"),
        town_ending: row.number("CltSrcTown"),
        directions: row.number("NumDirections"),
        offset: ["xoffset", "yoffset", "zoffset"].map(|column| row.number(column)),
        blend: row.choice("Trans", &[Blend::Opaque, Blend::Black, Blend::White]),
    }
}
