use ability_api::prelude::*;
use warcraft_common::{Lifetime, conjure};

/// Calls wolves, in place of those that are left from the last time.
pub(crate) struct FeralSpirit;

columns! {
    const COUNT: Field<u32> = Field::data('B');
}

impl Ability for FeralSpirit {
    const CODE: Rawcode = rawcode!("AOsf");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        for wolf in cx.summons() {
            cx.kill(wolf);
        }
        conjure(cx, COUNT);
    }
}
