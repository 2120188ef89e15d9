use ability_api::prelude::*;

use crate::unload::{self, Unloading};

/// Lets the passengers of its Cargo Hold out where the caster stands, as Unload does.
pub(crate) struct DropPilot;

impl Ability for DropPilot {
    const CODE: Rawcode = rawcode!("Atdp");
    const USES: &[Export] = &[Export::task::<Unloading>()];
    const TIMING: Timing = Timing::Immediate;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        unload::check(cx, cx.position(cx.caster()).unwrap_or_default())
    }

    fn cast(cx: &mut Context, (): ()) {
        if let Some(at) = cx.position(cx.caster()) {
            unload::unload(cx, at);
        }
    }
}
