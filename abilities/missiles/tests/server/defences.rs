//! What a target does to a blow.

use crate::observed::Observed;
use crate::trial::{DEMON, Trial, UNDEAD, dealt};

fn against(cells: &str, stats: &str) -> f32 {
    dealt(cells, "", &format!("stats = {{ {stats} }}"))
}

#[test]
fn each_element_meets_only_its_own_resistance() {
    let resistances =
        ["damageresist", "fireresist", "lightresist", "magicresist", "coldresist", "poisonresist"];
    let elements = [
        ("", 0),
        ("fire", 1),
        ("burn", 1),
        ("ltng", 2),
        ("mag", 3),
        ("cold", 4),
        ("frze", 4),
        ("pois", 5),
    ];
    for (element, own) in elements {
        let cells = if element.is_empty() {
            "@ten MinDamage=20 MaxDamage=20".into()
        } else {
            format!("@cold EType={element}")
        };
        let losses = resistances.map(|stat| against(&cells, &format!("{stat} = 75")));
        assert_eq!(
            losses,
            std::array::from_fn(|index| if index == own { 5.0 } else { 20.0 }),
            "{element}"
        );
    }
}

#[test]
fn a_resistance_lies_between_minus_100_and_immunity_which_nothing_pierces() {
    let with = |resistance| {
        dealt(
            "@fire",
            "stats = { passive_fire_pierce = 25 }",
            &format!("stats = {{ fireresist = {resistance} }}"),
        )
    };
    assert_eq!([-300, 0, 75, 100].map(with), [40.0, 25.0, 10.0, 0.0]);
}

#[test]
fn resistances_shorten_lengths() {
    let lasted = |element, state, stat| {
        let trial = Trial::bolt(
            &format!("@cold EMin=1 EMax=1 EType={element}"),
            &format!("stats = {{ {stat} = 40 }}"),
        );
        trial.shoot("", 60).lasted("a", state)
    };
    assert_eq!(
        [lasted("cold", "cold", "coldresist"), lasted("frze", "freeze", "coldresist")],
        [30, 30]
    );
    assert_eq!(
        [
            lasted("pois", "poison", "poisonresist"),
            lasted("pois", "poison", "item_poisonlengthresist")
        ],
        [50, 30]
    );
    assert_eq!(lasted("frze", "freeze", "item_cannotbefrozen"), 0);
}

#[test]
fn flat_reductions_come_before_resistance_and_are_scaled_by_damage_rate() {
    let stats = "normal_damage_reduction = 4, magic_damage_reduction = 8, fireresist = 50";
    assert_eq!(["@ten", "@fire"].map(|cells| against(cells, stats)), [6.0, 6.0]);
    assert_eq!(
        ["@ten DamageRate=256", "@fire DamageRate=256"].map(|cells| against(cells, stats)),
        [9.0, 9.0]
    );
    assert_eq!(against("@ten @fire", "normal_damage_reduction = 15"), 20.0);
}

#[test]
fn absorbing_heals_by_what_it_takes_off() {
    let range = Trial::bolt(
        "@fire",
        "life = 100; stats = { item_absorbfire_percent = 25, item_absorbfire = 2 }",
    )
    .touch();
    assert_eq!((range.lost("a"), range.unit("a").life), (13.0, 94.0));
}

#[test]
fn holy_and_hit_flags_pass_the_defences_of_a_kind_but_choose_no_targets() {
    let stats = "stats = { fireresist = 50, magic_damage_reduction = 4, item_absorbfire = 3 }";
    let losses = |cells: String| {
        [UNDEAD, DEMON, ""].map(|kind| dealt(&cells, "", &format!("{kind}; {stats}")))
    };
    let expected = [[5.0; 3], [20.0, 5.0, 5.0], [5.0, 20.0, 5.0], [5.0, 5.0, 20.0]];
    assert_eq!([0, 1, 2, 4].map(|bits| losses(format!("@fire Holy={bits}"))), expected);
    let blast =
        |bits| losses(format!("@fire pSrvHitFunc=44 sHitPar1=1 ResultFlags=1 HitFlags={bits}"));
    assert_eq!([0, 256, 512, 1024].map(blast), expected);
    assert_eq!(against("@fire Holy=4", "fireresist = -50"), 30.0);
}

#[test]
fn a_target_blocks_the_physical_at_most_three_times_in_four_and_avoids_anything() {
    let landed = |cells, stat| {
        let trial = Trial::new(&format!("missile m CollideType=3 Range=500 {cells} HitShift=0"));
        trial
            .foe("a", [20, 0], &format!("stats = {{ {stat} = 100 }}"))
            .shoot("", 400)
            .wounds("a")
            .len()
    };
    assert!((70..130).contains(&landed("@ten", "toblock")));
    assert_eq!(
        [
            landed("@fire", "toblock"),
            landed("@fire", "passive_avoid"),
            landed("@fire", "passive_evade")
        ],
        [400, 0, 400]
    );
}

#[test]
fn warcrafts_armour_reduces_only_the_physical() {
    assert_eq!(dealt("@fire", "", "armor = 50"), 20.0);
    assert!((dealt("@ten @fire", "", "armor = 50") - 22.5).abs() < 0.01);
}
