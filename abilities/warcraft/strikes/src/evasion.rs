use ability_api::prelude::*;

use crate::bash::Bash;
use crate::critical_strike::CriticalStrike;
use crate::drunken_brawler::DrunkenBrawler;
use crate::lucky_blow;

/// Evades a share of the attacks at it, with all that they carry. Spells and artillery are never evaded.
///
/// Of several evasions, Drunken Brawler's included, only the greatest counts.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Evasion;

columns! {
    const EVASION: Field<f32> = Field::data('A');
}

impl Passive for Evasion {
    const CODE: Rawcode = rawcode!("AEev");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for Evasion {
    const NAME: &str = "evasion";

    fn evade(&mut self, cx: &mut Context, hit: Hit) -> bool {
        evades(cx, hit, cx.get(EVASION))
    }
}

/// From a passive that evades this share of attacks: rolls it, if no other evades more.
pub(crate) fn evades(cx: &mut Context, hit: Hit, share: f32) -> bool {
    let evades = hit.is_attack && share > 0.0 && is_greatest(cx) && cx.random() < share;
    if evades {
        cx.show(Slot::Caster, cx.holder());
        cx.sound(cx.holder());
    }
    evades
}

/// Of equals, the newest counts.
fn is_greatest(cx: &Context) -> bool {
    let share = |passive: PassiveInfo| {
        let field = match passive.code {
            Evasion::CODE => EVASION,
            CriticalStrike::CODE | DrunkenBrawler::CODE | Bash::CODE => lucky_blow::EVASION,
            _ => return None,
        };
        Some((passive.id, cx.row_at(passive.alias, passive.level).get(field)))
    };
    let shares = cx.passives(cx.holder()).into_iter().filter_map(share);
    shares.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(id, _)| id) == cx.status_id()
}
