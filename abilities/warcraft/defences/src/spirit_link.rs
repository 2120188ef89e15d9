use ability_api::prelude::*;
use warcraft_common::reached;

/// Links the target with the friends nearest to it within `Area`, those who have no link first. A share of each hit on
/// one, after its armour, is spread evenly over all linked friends, itself included. The part that comes through the link
/// cannot kill: it leaves 1 life, and ends that unit's link.
pub(crate) struct SpiritLink;

columns! {
    const SHARE_SPREAD: Field<f32> = Field::data('A');
    const TARGETS: Field<usize> = Field::data('B');
}

/// No more share one link, whatever the row says, since each unit keeps a list of the rest.
const MOST_TARGETS: usize = 128;

impl Ability for SpiritLink {
    const CODE: Rawcode = rawcode!("Aspl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Linked>()];
    const CLASS: SpellClass = SpellClass::Magic;
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        let mut group = reached(cx, target, cx.get(Field::AREA));
        group.retain(|&unit| unit != target);
        group.sort_by_key(|&unit| cx.has::<Linked>(unit));
        group.insert(0, target);
        group.truncate(cx.get(TARGETS).min(MOST_TARGETS));

        let friends = Targets::FRIEND | Targets::VULNERABLE | Targets::INVULNERABLE;
        let linked = cx
            .units_in(target, f32::MAX, friends)
            .filter(|&unit| cx.has::<Linked>(unit) && !group.contains(&unit));
        let earlier = Vec::from_iter(linked.take(MOST_TARGETS - group.len()));
        let all = [&group[..], &earlier].concat();
        for unit in earlier {
            cx.edit_state(unit, |linked: &mut Linked| linked.group.clone_from(&all));
        }

        let mut previous = cx.caster();
        for &unit in &group {
            cx.apply(unit, Linked { group: all.clone() });
            if unit != previous {
                cx.lightning(0, previous, unit);
            }
            cx.show(Slot::Target, unit);
            previous = unit;
        }
        cx.show(Slot::Caster, cx.caster());
        cx.sound(target);
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Linked {
    group: Vec<Unit>,
}

impl Status for Linked {
    const NAME: &str = "spirit-link";
    // A spread part must be held back before anything spends itself on cheating that death.
    const PRIORITY: Priority = Priority::Early;

    fn absorb(&mut self, cx: &mut Context, hit: &mut Hit) {
        if is_spread_part(cx, hit) {
            return;
        }
        let can_share = |&unit: &Unit| {
            unit != cx.holder()
                && cx.has::<Self>(unit)
                && !cx.is_in(unit, Conditions::INVULNERABLE | Conditions::MAGIC_IMMUNE)
        };
        let others = Vec::from_iter(self.group.iter().copied().filter(can_share));
        let spread = hit.damage.amount * cx.get(SHARE_SPREAD).clamp(0.0, 1.0);
        let part = spread / (others.len() + 1) as f32;
        hit.damage.amount -= part * others.len() as f32;
        for unit in others {
            cx.damage_from(hit.source, unit, Damage::spell(part));
        }
    }

    fn dying(&mut self, cx: &mut Context, hit: &mut Hit) {
        if is_spread_part(cx, hit) {
            hit.damage.amount = (cx.life(cx.holder()).unwrap_or(0.0) - 1.0).max(0.0);
            cx.stop();
        }
    }
}

fn is_spread_part(cx: &Context, hit: &Hit) -> bool {
    matches!(hit.by, Cause::Ability(alias) if cx.code_of(alias) == Some(SpiritLink::CODE))
}
