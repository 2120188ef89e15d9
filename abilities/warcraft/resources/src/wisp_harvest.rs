use ability_api::prelude::*;

use crate::entangle::EntangledMine;
use crate::workings::{AtWork, Shift, Worked, check_vacancy};

/// Gathers lumber from a tree of its own without harming it, or works an entangled mine.
///
/// If its tree is taken or falls, it goes to the nearest free one within `Rng` of that. Differences: `DataB`, the loads
/// before it changes trees, is not read.
pub(crate) struct WispHarvest;

columns! {
    const LUMBER_PER_LOAD: Field<i32> = Field::data('A');
    const ART_HEIGHT: Field<f32> = Field::data('C');
}
const WATCH_PERIOD: Millis = Millis(250);

impl Ability for WispHarvest {
    const CODE: Rawcode = rawcode!("Awha");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[
        Export::task::<Circling>(),
        Export::task::<Shift>(),
        Export::status::<Worked>(),
        Export::status::<AtWork>(),
    ];
    const TIMING: Timing = Timing::Immediate;
    const NEEDS_CONTACT: bool = true;
    const CHECKS_MASK: bool = false;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Unit;

    fn validate(cx: &Context, target: Unit) -> Result<(), Refusal> {
        if let Some(row) = cx.row_of(target, EntangledMine::CODE) {
            check_vacancy(cx, target, row)
        } else if !cx.accepts(target) || !cx.is_alive(target) {
            Err(Refusal::new("the target must be a standing tree or an entangled mine"))
        } else if cx.has::<Worked>(target) && free_tree_near(cx, target).is_none() {
            Err(Refusal::new("every tree there has a wisp already"))
        } else {
            Ok(())
        }
    }

    fn cast(cx: &mut Context, target: Unit) {
        if cx.has::<EntangledMine>(target) {
            return Shift::begin(cx, target);
        } else if cx.has::<Worked>(target) {
            return move_on(cx, target);
        }
        cx.channel(
            WATCH_PERIOD,
            Circling { tree: target, last_load: Millis::ZERO },
            Millis::FOREVER,
        );
    }
}

fn free_tree_near(cx: &Context, tree: Unit) -> Option<Unit> {
    cx.targets_in(tree, cx.get(Field::RANGE))
        .find(|&other| cx.is_alive(other) && !cx.has::<Worked>(other))
}

/// Has the caster go to another tree next, if there is one.
fn move_on(cx: &mut Context, from: Unit) {
    if let Some(tree) = free_tree_near(cx, from) {
        cx.queue_order(cx.caster(), Order::Cast(cx.alias(), Some(tree.into())));
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Circling {
    tree: Unit,
    /// Counted from the start of the channel, whose time a pause stops.
    last_load: Millis,
}

impl Task for Circling {
    const NAME: &str = "wisp-harvest";

    fn start(&mut self, cx: &mut Context) {
        cx.apply_with(self.tree, Worked, Terms::default().hidden().while_this_lasts());
        let glow = cx.show_lasting(Slot::Target, self.tree);
        cx.set_effect_height(glow, cx.get(ART_HEIGHT));
        cx.sound(self.tree);
        cx.animate("stand lumber");
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        if !cx.is_alive(self.tree) {
            move_on(cx, self.tree);
            return Next::Stop;
        }
        let interval = cx.get(Field::DURATION).max(WATCH_PERIOD);
        if cx.elapsed() - self.last_load >= interval {
            self.last_load += interval;
            cx.earn_lumber(cx.get(LUMBER_PER_LOAD));
        }
        Next::After(WATCH_PERIOD)
    }
}
