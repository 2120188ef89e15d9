//! Passives of which only one copy counts.

use ability_api::prelude::*;

/// From a passive: whether no other with this code and the same buff is stronger. Of equals the oldest counts.
pub fn is_unrivalled(cx: &Context, code: Rawcode, strength: Field<f32>) -> bool {
    let buff = cx.get(Field::BUFF);
    let rivals = cx.passives(cx.holder()).into_iter().filter(|passive| passive.code == code);
    rivals
        .map(|passive| (passive.id, cx.row_at(passive.alias, passive.level)))
        .filter(|(_, row)| row.get(Field::BUFF) == buff)
        .reduce(|best, next| if next.1.get(strength) > best.1.get(strength) { next } else { best })
        .is_some_and(|(id, _)| Some(id) == cx.status_id())
}
