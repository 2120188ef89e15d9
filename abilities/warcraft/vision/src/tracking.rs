use ability_api::prelude::*;
use warcraft_common::foes_reached;

use crate::detection::{self, finds_invisible, finds_only_burrowed, is_burrowed};

/// Marks the enemies round its user, whose side then sees them for a while wherever they go, even if they are invisible.
pub(crate) struct DustOfAppearance;

impl Ability for DustOfAppearance {
    const CODE: Rawcode = rawcode!("AItb");
    const COLUMNS: &[NamedColumn] = detection::COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::status::<Tracked>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        for unit in foes_reached(cx, cx.caster(), cx.get(Field::AREA)) {
            let row = cx.row();
            if finds_invisible(row) || (finds_only_burrowed(row) && is_burrowed(cx, unit)) {
                cx.apply(unit, Tracked);
            }
        }
        cx.show(Slot::Caster, cx.caster());
        cx.sound(cx.caster());
    }
}

/// Marks an enemy, which the caster's side then sees wherever it goes, even if it is invisible, until it is dispelled.
pub(crate) struct Shadowsight;

impl Ability for Shadowsight {
    const CODE: Rawcode = rawcode!("Ashs");
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::status::<Tracked>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        cx.apply(target, Tracked);
        cx.show(Slot::Target, target);
        cx.sound(target);
    }
}

/// Is seen by the caster's side.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Tracked;

impl Status for Tracked {
    const NAME: &str = "tracked";
    // One side's mark must not take the place of another's.
    const STACKING: Stacking = Stacking::PerCaster;

    fn apply(&mut self, cx: &mut Context) {
        cx.reveal(cx.player(), cx.holder(), 0.0, true);
    }
}
