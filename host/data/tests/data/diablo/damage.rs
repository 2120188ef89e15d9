//! The order of tiers, synergy, `HitShift` and mastery.

use hotcast_model::diablo::{Damage, Element, Evaluator, Span};

use super::{Veteran, folder};

const MISSILES: &str =
    "Missile|Skill|MissileSkill|ApplyMastery|HitShift|EType|EMin|EMax|EDmgSymPerCalc
own||||8|fire|3|5|50
mastered|||1|8|fire|3|5|50
typeless||||8||3|5
linked|Flare|||8|cold|99|99
borrower|Flare|1
orphan||1||8|fire|3|5";

const SKILLS: &str = "skill|HitShift|EType|EMin|EMax|EDmgSymPerCalc|MinDam|MaxDam|DmgSymPerCalc|ELen|ELevLen1|ELevLen2|ELevLen3|ELenSymPerCalc
Flare|8|fire|3|5|50|3|5|50
Spark|7|ltng|2|10|50||||100|1|2|3|skill('Flare'.blvl)*5";

fn damage(missile: &str, maker: &str, level: i32) -> Damage {
    let tables = folder(MISSILES, SKILLS).tables().diablo;
    let (missile, maker) = (tables.missile_named(missile).unwrap(), tables.skill_named(maker));
    Evaluator::new(&tables, &mut Veteran).damage(missile, maker, level)
}

fn points(span: Span) -> [f64; 2] {
    [span.min.points(), span.max.points()]
}

#[test]
fn a_missile_truncates_its_synergy_before_the_shift_and_must_ask_for_mastery() {
    assert_eq!(points(damage("own", "", 1).elemental), [4.0, 7.0]);
    assert_eq!(points(damage("mastered", "", 1).elemental), [8.0, 14.0]);
}

#[test]
fn a_skill_shifts_its_element_first_and_always_has_mastery() {
    let damage = damage("linked", "", 1);
    assert_eq!((damage.element, points(damage.elemental)), (Some(Element::Fire), [9.0, 15.0]));
    assert_eq!(points(damage.physical), [4.0, 7.0]);
}

#[test]
fn the_maker_wins_only_under_missile_skill() {
    assert_eq!(damage("linked", "Spark", 1).element, Some(Element::Fire));
    assert_eq!(damage("borrower", "", 1).element, Some(Element::Fire));
    assert_eq!(damage("borrower", "Spark", 1).element, Some(Element::Lightning));
}

#[test]
fn a_skills_fixed_minimum_of_one_point_gets_no_synergy() {
    assert_eq!(points(damage("borrower", "Spark", 1).elemental), [1.0, 7.5]);
}

#[test]
fn length_has_three_tiers_and_its_own_synergy() {
    // (100 + 7 * 1 + 8 * 2 + 14 * 3) and 10% more.
    assert_eq!(damage("borrower", "Spark", 30).length, 181);
}

#[test]
fn a_calc_reads_the_elemental_columns_of_a_row_with_no_element() {
    let tables = folder("Missile", "skill|HitShift|EMin|EMinLev1|calc1\nStare|8|40|25|-edmn")
        .tables()
        .diablo;
    assert_eq!(Evaluator::new(&tables, &mut Veteran).calc(&tables.skills[0].calcs[0], 2), -65);
}

#[test]
fn unused_columns_deal_nothing() {
    assert_eq!(damage("typeless", "", 1), Damage::default());
    assert_eq!(damage("orphan", "", 1), Damage::default());
}
