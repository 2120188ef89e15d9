use ability_api::prelude::*;

/// Lets a unit carry items. Its row says whether it can use them or gain from them, whether it can pick them up and put
/// them down, and whether they fall when it dies.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Inventory;

columns! {
    const SLOTS: Field<f32> = Field::data('A');
    const DROPS_ON_DEATH: Field<bool> = Field::data('B').optional();
    const CAN_USE: Field<bool> = Field::data('C');
    const CAN_GET: Field<bool> = Field::data('D');
    const CAN_DROP: Field<bool> = Field::data('E');
}

impl Passive for Inventory {
    const CODE: Rawcode = rawcode!("AInv");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for Inventory {
    const NAME: &str = "inventory";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.at_least(Stat::ItemSlots, row.get(SLOTS));
        let mut limits = ItemLimits::empty();
        limits.set(ItemLimits::KEPT_AT_DEATH, !row.get(DROPS_ON_DEATH));
        limits.set(ItemLimits::NO_PASSIVES, !row.get(CAN_USE));
        limits.set(ItemLimits::NO_TAKING, !row.get(CAN_GET));
        limits.set(ItemLimits::NO_DROPPING, !row.get(CAN_DROP));
        modifiers.limit_items(limits);
        if !row.get(CAN_USE) {
            modifiers.impose(Conditions::MUTED);
        }
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        let unit = cx.holder();
        let falls = why == End::Death && cx.get(DROPS_ON_DEATH) && !cx.is(unit, Traits::ILLUSION);
        if let Some(at) = cx.position(unit).filter(|_| falls) {
            for item in cx.items(unit) {
                cx.move_item(item, at);
            }
        }
    }
}
