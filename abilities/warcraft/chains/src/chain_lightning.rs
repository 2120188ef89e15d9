use ability_api::prelude::*;

/// Strikes a unit, then jumps to the nearest enemy in sight that it has not struck yet.
pub(crate) struct ChainLightning;

columns! {
    const DAMAGE: Field<f32> = Field::data('A');
    const TARGETS: Field<usize> = Field::data('B');
    const FALLOFF: Field<f32> = Field::data('C');
}
const JUMP_DELAY: Millis = Millis(250);
const MOST_TARGETS: usize = 32;

impl Ability for ChainLightning {
    const CODE: Rawcode = rawcode!("AOcl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Magic;
    const USES: &[Export] = &[Export::task::<Chain>()];
    type Target = Unit;

    fn cast(cx: &mut Context, target: Unit) {
        let mut chain = Chain::default();
        if let Next::After(delay) = chain.strike(cx, cx.caster().into(), target) {
            cx.after(delay, chain);
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Chain {
    struck: Vec<Unit>,
    /// Where the last one stood, in case it leaves no corpse to jump from.
    at: Point,
}

impl Chain {
    fn strike(&mut self, cx: &mut Context, from: Place, target: Unit) -> Next {
        let kept = 1.0 - cx.get(FALLOFF);
        let damage = self.struck.iter().fold(cx.get(DAMAGE), |damage, _| damage * kept);
        cx.damage(target, Damage::spell(damage));
        cx.lightning(u32::from(!self.struck.is_empty()), from, target);
        cx.show(Slot::Target, target);
        cx.sound(target);

        self.struck.push(target);
        self.at = cx.position(target).unwrap_or(self.at);
        if self.struck.len() < cx.get(TARGETS).min(MOST_TARGETS) {
            Next::After(JUMP_DELAY)
        } else {
            Next::Stop
        }
    }
}

impl Task for Chain {
    const NAME: &str = "chain-lightning";

    fn run(&mut self, cx: &mut Context) -> Next {
        let last = self.struck.last().copied().unwrap_or_default();
        let (from, at) =
            cx.position(last).map_or((self.at.into(), self.at), |at| (last.into(), at));
        let mut nearby = cx.targets_touching(at, cx.get(Field::AREA));
        match nearby.find(|&unit| {
            cx.is_enemy(unit)
                && cx.is_alive(unit)
                && !self.struck.contains(&unit)
                && cx.can_affect(unit)
                && cx.can_see(unit)
        }) {
            Some(target) if cx.exists(cx.caster()) => self.strike(cx, from, target),
            _ => Next::Stop,
        }
    }
}
