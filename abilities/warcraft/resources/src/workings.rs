use ability_api::prelude::*;
use warcraft_common::Withheld;

use crate::gold_mine::GoldMine;

columns! {
    const GOLD_PER_LOAD: Field<u32> = Field::data('A');
    const INTERVAL: Field<Millis> = Field::data('B');
    pub(crate) const MOST_WORKERS: Field<u32> = Field::data('C');
}

/// How near a mine's centre the gold mine that it covers may be.
const COVERS: f32 = 64.0;

/// A mine that yields one load an interval with all its workers, and that much more slowly with fewer. It
/// draws on the gold mine that it covers, or else on its own gold, and collapses when that is gone.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Workings {
    source: Unit,
    /// Intervals of one worker's labour since the last load.
    labour: u32,
}

impl Workings {
    pub(crate) const USES: &[Export] = &[Export::status::<Withheld>()];

    pub(crate) fn modify(row: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(row.get(INTERVAL));
    }

    pub(crate) fn open(&mut self, cx: &mut Context) {
        let (mine, any) = (cx.holder(), Targets::VULNERABLE | Targets::INVULNERABLE);
        let mut beneath = cx.position(mine).into_iter().flat_map(|at| cx.units_in(at, COVERS, any));
        self.source = beneath.find(|&unit| cx.has::<GoldMine>(unit)).unwrap_or(mine);
        if self.source != mine {
            cx.apply_with(self.source, Withheld, Terms::default().hidden().while_this_lasts());
        } else if cx.stock(mine).is_none() && !cx.has::<GoldMine>(mine) {
            cx.set_stock(mine, cx.setting("BareMineGold").unwrap_or(0.0) as u32);
        }
    }

    pub(crate) fn work(&mut self, cx: &mut Context) {
        let full_crew = cx.get(MOST_WORKERS).max(1);
        self.labour = self.labour.saturating_add(cx.stacks_on::<Worked>(cx.holder()));
        if self.labour < full_crew {
            return;
        }
        self.labour = (self.labour - full_crew).min(full_crew);
        let stock = cx.stock(self.source).unwrap_or(0);
        let load = cx.get(GOLD_PER_LOAD).min(stock);
        cx.earn_gold(load as i32);
        cx.set_stock(self.source, stock - load);
        if load == stock {
            cx.kill(cx.holder());
            cx.kill(self.source);
        }
    }
}

/// Checks that the mine is the caster's own, and has room for one more worker.
pub(crate) fn check_vacancy(cx: &Context, mine: Unit, row: Row<'_>) -> Result<(), Refusal> {
    if cx.relation(mine) != Some(Relation::Own) || !cx.is_alive(mine) {
        Err(Refusal::new("the mine must be its player's own"))
    } else if cx.stacks_on::<Worked>(mine) >= row.get(MOST_WORKERS) {
        Err(Refusal::new("the mine has all the workers that it can take"))
    } else {
        Ok(())
    }
}

/// A worker's stay at a mine, until it is given another order or the mine is gone.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Shift {
    mine: Unit,
}

impl Shift {
    const WATCH_PERIOD: Millis = Millis(250);

    pub(crate) fn begin(cx: &mut Context, mine: Unit) {
        cx.channel(Self::WATCH_PERIOD, Self { mine }, Millis::FOREVER);
    }
}

impl Task for Shift {
    const NAME: &str = "mine-shift";

    fn start(&mut self, cx: &mut Context) {
        cx.apply_with(self.mine, Worked, Terms::default().hidden().while_this_lasts());
        cx.apply_with(cx.caster(), AtWork, Terms::default().hidden().while_this_lasts());
        cx.animate("stand work gold");
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        if cx.is_alive(self.mine) { Next::After(Self::WATCH_PERIOD) } else { Next::Stop }
    }
}

/// On a mine or tree, once for each worker at it.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Worked;

impl Status for Worked {
    const NAME: &str = "worked";
    const STACKING: Stacking = Stacking::Separate;
}

/// On a worker at a mine, who is in nobody's way.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct AtWork;

impl Status for AtWork {
    const NAME: &str = "at-work";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::PHASING);
    }
}
