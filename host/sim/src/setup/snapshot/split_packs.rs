//! Saves from before a pack was split into several.

use ability_api::Rawcode;

use crate::packs::Registry;
use crate::world::{Kind, KindId, Payload, World};

/// Gives the state of a missing pack `name` to the pack `name-…` that now runs its base code.
pub(super) fn hand_down(world: &mut World, packs: &Registry) {
    let kinds = &mut world.kinds;
    let mut hand_down = |kind: &mut KindId, code: Rawcode| {
        let Kind { pack, name, .. } = &kinds[kind.0 as usize];
        let Some(owner) = packs.owner_of(code).map(|owner| &packs.pack(owner).name) else { return };
        let is_part = owner.strip_prefix(pack).is_some_and(|rest| rest.starts_with('-'));
        if is_part && packs.position(pack).is_none() {
            let known = kinds.iter().position(|other| other.pack == *owner && other.name == *name);
            let new = Kind { pack: owner.clone(), ..kinds[kind.0 as usize].clone() };
            *kind = KindId(known.unwrap_or(kinds.len()) as u32);
            kinds.extend(known.is_none().then_some(new));
        }
    };
    for instance in world.instances.values_mut() {
        hand_down(&mut instance.kind, instance.origin.code);
        if let Some((felt, _)) = &mut instance.aura {
            hand_down(felt, instance.origin.code);
        }
    }
    for missile in &mut world.missiles {
        if let Payload::Spell { kind, origin, .. } = &mut missile.payload {
            hand_down(kind, origin.code);
        }
    }
}
