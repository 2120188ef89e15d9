use ability_api::prelude::*;
use warcraft_common::{
    Affliction, ITEM_ORB_RANK, Shared, Spared, Stacked, afflict, may_leave_buff, offer_orb,
    takes_effect,
};

columns! {
    pub(crate) const DAMAGE_PER_SECOND: Field<f32> = Field::data('A');
    pub(crate) const ATTACK_RATE_LOST: Field<f32> = Field::data('B').optional();
    pub(crate) const SPEED_LOST: Field<f32> = Field::data('C').optional();
    pub(crate) const STACKING_FLAGS: Field<u32> = Field::data('D').optional();
}

const USES: &[Export] = &[
    Export::status::<Shared<Venom>>(),
    Export::status::<Stacked<Venom>>(),
    Export::status::<Spared>(),
];

struct Venom;

impl Affliction for Venom {
    const NAMES: [&str; 2] = ["venom", "stacked-venom"];
    const DAMAGE_PER_SECOND: Option<Field<f32>> = Some(DAMAGE_PER_SECOND);
    const SPEED_LOST: Field<f32> = SPEED_LOST;
    const ATTACK_RATE_LOST: Field<f32> = ATTACK_RATE_LOST;
    const FLAGS: Field<u32> = STACKING_FLAGS;
}

/// Attacks poison their target, which is hurt each second and may be slowed. Each hit renews it.
///
/// The row's flags say what counts once for each attacker: 1 the damage, 2 the speed lost, and 4 the attack rate lost.
/// Without flag 8 it leaves 1 life. Poison reaches the immune and cannot be dispelled. It is no orb effect, but a missile
/// carries only one buff.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct EnvenomedWeapons;

impl Passive for EnvenomedWeapons {
    const CODE: Rawcode = rawcode!("Aven");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = USES;
    const CLASS: SpellClass = SpellClass::Physical;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for EnvenomedWeapons {
    const NAME: &str = "envenomed-weapons";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        poison::<Venom>(cx, *hit);
    }
}

/// The same poison as Envenomed Weapons, under a code that no stock unit has.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PoisonSting;

impl Passive for PoisonSting {
    const CODE: Rawcode = rawcode!("Apoi");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = USES;
    const CLASS: SpellClass = SpellClass::Physical;
    const LANDS_AFTER_DEATH: bool = true;
}

impl Status for PoisonSting {
    const NAME: &str = "poison-sting";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        poison::<Venom>(cx, *hit);
    }
}

/// The same poison as Envenomed Weapons, as the orb effect of the Orb of Venom.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct OrbPoison;

impl Passive for OrbPoison {
    const CODE: Rawcode = rawcode!("Apo2");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = USES;
    const CLASS: SpellClass = SpellClass::Physical;

    fn orb_hits(cx: &mut Context, hit: &mut Hit) {
        if takes_effect(cx, hit.target) {
            afflict::<Venom>(cx, hit.target, Terms::default());
        }
    }
}

impl Status for OrbPoison {
    const NAME: &str = "orb-poison";

    fn striking(&mut self, cx: &mut Context, strike: &mut events::Striking) {
        offer_orb(cx, strike, ITEM_ORB_RANK);
    }
}

/// From `attack`: poisons the target, if the hit can carry that.
pub(crate) fn poison<A: Affliction>(cx: &mut Context, hit: Hit) {
    if may_leave_buff(cx, hit) {
        afflict::<A>(cx, hit.target, Terms::default());
    }
}
