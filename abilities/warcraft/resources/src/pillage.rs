use ability_api::prelude::*;

/// Earns gold and lumber by attacking a structure. To take all of its life earns a share of what it cost.
///
/// Earnings build up, and are paid in whole steps.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Pillage {
    unpaid_gold: f32,
    unpaid_lumber: f32,
}

columns! {
    const SHARE_OF_COST: Field<f32> = Field::data('A');
    const STEP: Field<f32> = Field::data('B');
}

impl Passive for Pillage {
    const CODE: Rawcode = rawcode!("Asal");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for Pillage {
    const NAME: &str = "pillage";

    fn dealt(&mut self, cx: &mut Context, hit: Hit) {
        // The last blow pays too.
        let mask = cx.row().targets() | Targets::ALIVE | Targets::DEAD;
        if !hit.is_attack || !cx.matches(hit.target, mask) || cx.is(hit.source, Traits::ILLUSION) {
            return;
        }
        let Some((kind, life)) = cx.unit_type(hit.target).zip(cx.stat(hit.target, Stat::MaxLife))
        else {
            return;
        };
        let loot = |cost| {
            cx.type_number(kind, cost).unwrap_or(0.0) * cx.get(SHARE_OF_COST) * hit.damage.amount
                / life
        };
        self.unpaid_gold += loot(TypeNumber::GoldCost);
        self.unpaid_lumber += loot(TypeNumber::LumberCost);
        let step = cx.get(STEP).floor().max(1.0);
        cx.earn_gold(take_steps(&mut self.unpaid_gold, step));
        cx.earn_lumber(take_steps(&mut self.unpaid_lumber, step));
    }
}

fn take_steps(unpaid: &mut f32, step: f32) -> i32 {
    let paid = (*unpaid / step).trunc() * step;
    *unpaid -= paid;
    paid as i32
}
