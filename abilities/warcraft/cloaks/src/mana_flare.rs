use ability_api::prelude::*;
use warcraft_common::{foes_reached, gap};

/// A channel that gives its caster armour, and strikes each foe who spends mana on a spell within `Area`. The damage
/// goes by the mana that was spent, up to a limit, and splashes over `Rng` round that foe.
///
/// `Cast` is the least time from one strike to the next.
pub(crate) struct ManaFlare;

columns! {
    const DAMAGE_PER_MANA: Field<f32> = Field::data('A');
    const HERO_DAMAGE_PER_MANA: Field<f32> = Field::data('B');
    const MOST_DAMAGE: Field<f32> = Field::data('C');
    const MOST_HERO_DAMAGE: Field<f32> = Field::data('D');
    /// The editor calls it a cooldown.
    const ARMOR: Field<f32> = Field::data('E');
    /// Whether the splash spares units that have no mana pool.
    const SPLASHES_ONLY_CASTERS: Field<bool> = Field::data('F');
}

/// The host reports casts by the caster's centre, so the flare listens further by the game's `MaxCollisionRadius`.
const WIDEST_BODY: f32 = 200.0;

impl Ability for ManaFlare {
    const CODE: Rawcode = rawcode!("Amfl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::task::<Channelling>(), Export::status::<Flaring>()];
    const CLASS: SpellClass = SpellClass::Magic;
    const TIMING: Timing = Timing::CastPointOnly;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        cx.channel(Field::DURATION, Channelling, Field::DURATION);
        cx.sound(cx.caster());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Channelling;

impl Task for Channelling {
    const NAME: &str = "mana-flare-channel";

    fn start(&mut self, cx: &mut Context) {
        cx.apply_with(cx.caster(), Flaring::default(), Terms::default().while_this_lasts());
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Flaring {
    struck_at: Option<Millis>,
}

impl Status for Flaring {
    const NAME: &str = "mana-flare";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.add(Stat::Armor, row.get(ARMOR)).listen(row.get(Field::AREA) + WIDEST_BODY);
    }

    fn cast_nearby(&mut self, cx: &mut Context, cast: &events::Cast) {
        let foe = cast.caster;
        let is_ready = self.struck_at.is_none_or(|last| cx.now() >= last + cx.get(Field::CAST));
        let distance = cx.position(cx.holder()).and_then(|at| gap(cx, foe, at));
        let is_near = distance.is_some_and(|distance| distance <= cx.get(Field::AREA));
        let is_prey = cx.is_enemy(foe) && cx.accepts(foe) && cx.can_affect(foe);
        if !(cast.cost > 0.0 && is_ready && is_near && is_prey) {
            return;
        }
        self.struck_at = Some(cx.now());
        cx.lightning(0, cx.holder(), foe);
        for unit in foes_reached(cx, foe, cx.get(Field::RANGE)) {
            let has_mana = cx.stat(unit, Stat::MaxMana) > Some(0.0);
            if unit == foe || has_mana || !cx.get(SPLASHES_ONLY_CASTERS) {
                strike(cx, unit, cast.cost);
            }
        }
    }
}

fn strike(cx: &mut Context, unit: Unit, mana_spent: f32) {
    let (rate, most) = if cx.is(unit, Traits::HERO) {
        (HERO_DAMAGE_PER_MANA, MOST_HERO_DAMAGE)
    } else {
        (DAMAGE_PER_MANA, MOST_DAMAGE)
    };
    cx.damage(unit, Damage::spell((mana_spent * cx.get(rate)).min(cx.get(most))));
    cx.show(Slot::Special, unit);
}
