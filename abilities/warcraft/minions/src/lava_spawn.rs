use ability_api::prelude::*;
use warcraft_common::{MOST_SUMMONED, dismiss, in_front};

/// Calls a lava spawn for a time. Once it has landed enough attacks on those that the row's mask accepts, it splits in
/// two after a delay. Both have more time, and split again until the last generation.
///
/// Differences: what the game does with `split_life` is not known. Here both have at least that share of their life.
pub(crate) struct LavaSpawn;

columns! {
    const COUNT: Field<u32> = Field::data('A');
    const SPLIT_DELAY: Field<Millis> = Field::data('B');
    const HITS_TO_SPLIT: Field<u32> = Field::data('C');
    const SPLIT_LIFE: Field<f32> = Field::data('D');
    const TIME_GAINED: Field<Millis> = Field::data('E');
    const GENERATIONS: Field<u32> = Field::data('F');
}

/// Each generation doubles their number, so no row has more, whatever it says.
const MOST_GENERATIONS: u32 = 8;

impl Ability for LavaSpawn {
    const CODE: Rawcode = rawcode!("ANlm");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Molten>()];
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = ();

    fn cast(cx: &mut Context, (): ()) {
        let Some(at) = in_front(cx, cx.caster(), cx.get(Field::AREA)) else { return };
        for _ in 0..cx.get(COUNT).min(MOST_SUMMONED) {
            spawn(cx, at, 0, Field::DURATION.into());
        }
        cx.sound(at);
    }
}

fn spawn(cx: &mut Context, at: Point, splits: u32, time: Length) -> Option<Unit> {
    let unit = cx.summon(cx.get(Field::UNIT)?, at)?;
    cx.apply_with(unit, Molten { splits, ..Molten::default() }, Terms::default().lasting(time));
    cx.show(Slot::Special, unit);
    Some(unit)
}

/// A spawn's time in the world, and how near it is to splitting.
#[derive(Default, Serialize, Deserialize)]
struct Molten {
    /// How many generations came before it.
    splits: u32,
    hits: u32,
    is_splitting: bool,
}

impl Status for Molten {
    const NAME: &str = "lava-spawn";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::UNFED);
    }

    fn dealt(&mut self, cx: &mut Context, hit: Hit) {
        let can_split = self.splits + 1 < cx.get(GENERATIONS).min(MOST_GENERATIONS);
        // A killing blow counts too.
        let mask = cx.row().targets() | Targets::ALIVE | Targets::DEAD;
        if can_split && !self.is_splitting && hit.is_attack && cx.matches(hit.target, mask) {
            self.hits += 1;
            self.is_splitting = self.hits >= cx.get(HITS_TO_SPLIT);
            if self.is_splitting {
                cx.tick_after(SPLIT_DELAY);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let parent = cx.holder();
        let (Some(at), Some(owner), Some(life), Some(most), Some(id)) = (
            cx.position(parent),
            cx.owner(parent),
            cx.life(parent),
            cx.stat(parent, Stat::MaxLife),
            cx.status_id(),
        ) else {
            return;
        };
        *self = Self { splits: self.splits + 1, ..Self::default() };
        let time = cx.remaining() + cx.get(TIME_GAINED);
        let life = life.max(most * cx.get(SPLIT_LIFE));
        cx.set_remaining(id, time);
        cx.set_life(parent, life);
        if time > Millis::ZERO
            && let Some(twin) = spawn(cx, at, self.splits, time.into())
        {
            cx.set_owner(twin, owner);
            cx.set_life(twin, life);
            cx.sound(at);
        }
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        dismiss(cx, cx.holder());
    }
}
