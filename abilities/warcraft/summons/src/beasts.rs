use ability_api::prelude::*;
use warcraft_common::{Lifetime, conjure};

/// Calls a bear, a quilbeast or a hawk. The three codes differ only in their rows.
pub(crate) struct Beast<const CODE: u32>;

pub(crate) type Bear = Beast<{ rawcode!("ANsg").to_u32() }>;
pub(crate) type Quilbeast = Beast<{ rawcode!("ANsq").to_u32() }>;
pub(crate) type Hawk = Beast<{ rawcode!("ANsw").to_u32() }>;

columns! {
    const COUNT: Field<u32> = Field::data('A');
}

impl<const CODE: u32> Ability for Beast<CODE> {
    const CODE: Rawcode = Rawcode::from_u32(CODE);
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Lifetime>()];
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        conjure(cx, COUNT);
    }
}
