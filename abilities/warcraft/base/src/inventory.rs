use ability_api::prelude::*;

/// Lets a unit carry items. Its row says whether it can use them, pick them up and put them down, and whether they fall
/// when it dies.
///
/// Differences: a unit that is not a hero always drops them on dying, and one that cannot use them still gains from
/// the passive ones.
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
        if !row.get(CAN_USE) {
            modifiers.impose(Conditions::MUTED);
        }
    }

    fn ordered(&mut self, cx: &mut Context, order: &events::Ordered) {
        let is_allowed = match order.order.as_str() {
            "smart" if order.item.is_some() => cx.get(CAN_GET),
            "dropitem" => cx.get(CAN_DROP),
            _ => true,
        };
        if !is_allowed {
            cx.order(cx.holder(), Order::Stop);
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
