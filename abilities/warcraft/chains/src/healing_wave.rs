use ability_api::prelude::*;

/// Heals a unit, then jumps to the most hurt friend that it has not healed yet.
pub(crate) struct HealingWave;

columns! {
    const HEALING: Field<f32> = Field::data('A');
    const TARGETS: Field<usize> = Field::data('B');
    const FALLOFF: Field<f32> = Field::data('C');
}
const JUMP_DELAY: Millis = Millis(250);
const MOST_TARGETS: usize = 32;

impl Ability for HealingWave {
    const CODE: Rawcode = rawcode!("AOhw");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Wave>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        let mut wave = Wave::default();
        cx.sound(target);
        if let Next::After(delay) = wave.heal(cx, cx.caster().into(), target) {
            cx.after(delay, wave);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Wave {
    healed: Vec<Unit>,
    /// Where the last one stood, in case it leaves the world.
    at: Point,
}

impl Wave {
    fn heal(&mut self, cx: &mut Context, from: Place, target: Unit) -> Next {
        let kept = 1.0 - cx.get(FALLOFF);
        cx.heal(target, self.healed.iter().fold(cx.get(HEALING), |healing, _| healing * kept));
        cx.lightning(u32::from(!self.healed.is_empty()), from, target);
        cx.show(Slot::Target, target);

        self.healed.push(target);
        self.at = cx.position(target).unwrap_or(self.at);
        if self.healed.len() < cx.get(TARGETS).min(MOST_TARGETS) {
            Next::After(JUMP_DELAY)
        } else {
            Next::Stop
        }
    }
}

impl Task for Wave {
    const NAME: &str = "healing-wave";

    fn run(&mut self, cx: &mut Context) -> Next {
        let last = self.healed.last().copied().filter(|&unit| cx.exists(unit));
        let from = last.map_or(self.at.into(), Place::Unit);
        let next = cx
            .targets_touching(from, cx.get(Field::AREA))
            .filter(|&unit| cx.is_friend(unit) && !self.healed.contains(&unit))
            .min_by(|&one, &other| share_of_life(cx, one).total_cmp(&share_of_life(cx, other)));
        next.map_or(Next::Stop, |target| self.heal(cx, from, target))
    }
}

fn share_of_life(cx: &Context, unit: Unit) -> f32 {
    cx.life(unit).zip(cx.stat(unit, Stat::MaxLife)).map_or(1.0, |(life, most)| life / most)
}
