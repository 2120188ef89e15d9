use ability_api::prelude::*;

/// Now and then multiplies an attack's damage, or evades a foe's.
///
/// Differences: `DataE` is unused.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct CriticalStrike;

columns! {
    const CHANCE: Field<f32> = Field::data('A');
    const MULTIPLIER: Field<f32> = Field::data('B');
    const BONUS: Field<f32> = Field::data('C').optional();
    /// A share, unlike the other chance.
    const EVASION: Field<f32> = Field::data('D').optional();
}

impl Passive for CriticalStrike {
    const CODE: Rawcode = rawcode!("AOcr");
    const COLUMNS: &[NamedColumn] = COLUMNS;
}

impl Status for CriticalStrike {
    const NAME: &str = "critical-strike";

    fn attack(&mut self, cx: &mut Context, hit: &mut Hit) {
        if cx.accepts(hit.target) && cx.percent_chance(cx.get(CHANCE)) {
            let multiplier = Some(cx.get(MULTIPLIER)).filter(|&multiplier| multiplier > 0.0);
            hit.damage.amount = hit.damage.amount * multiplier.unwrap_or(1.0) + cx.get(BONUS);
        }
    }

    fn evade(&mut self, cx: &mut Context, hit: Hit) -> bool {
        hit.is_attack && cx.get(EVASION) > 0.0 && cx.random() < cx.get(EVASION)
    }
}
