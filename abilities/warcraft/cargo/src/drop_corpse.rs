use ability_api::prelude::*;

use crate::corpse_hold;

/// Puts down the corpses in the caster's hold, one by one. Another order leaves the rest aboard.
///
/// Invoked by another ability, it puts down just one and leaves the caster's order as it is.
pub(crate) struct DropCorpse;

impl Ability for DropCorpse {
    const CODE: Rawcode = rawcode!("Amed");
    const USES: &[Export] = &[Export::task::<Tipping>()];
    const TIMING: Timing = Timing::Immediate;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn validate(cx: &Context, (): ()) -> Result<(), Refusal> {
        if corpse_hold::corpses(cx).is_empty() {
            return Err(Refusal::new("it carries no corpse"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, (): ()) {
        let is_ordered = cx.activity(cx.caster()) == Some(Activity::Casting);
        if let (Next::After(gap), true) = (drop_next(cx), is_ordered) {
            cx.channel(gap, Tipping, Millis::FOREVER);
        }
    }
}

fn drop_next(cx: &mut Context) -> Next {
    cx.sound(cx.caster());
    let left = corpse_hold::drop_one(cx);
    let hold = corpse_hold::row(cx).filter(|_| left > 0);
    hold.map_or(Next::Stop, |hold| Next::After(hold.get(Field::DURATION)))
}

#[derive(Default, Serialize, Deserialize)]
struct Tipping;

impl Task for Tipping {
    const NAME: &str = "tipping";

    fn run(&mut self, cx: &mut Context) -> Next {
        drop_next(cx)
    }
}
