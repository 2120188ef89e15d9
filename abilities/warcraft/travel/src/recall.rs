use ability_api::prelude::*;
use warcraft_common::reached;

use crate::teleporting::move_party;

/// Brings the units in an area to the caster at once, those nearest to its centre first.
pub(crate) struct Recall;

columns! {
    as SHARED;
    const MOST_UNITS: Field<usize> = Field::data('A');
}

columns! {
    ..SHARED;
    const CLUSTERS: Field<bool> = Field::data('B');
}

impl Ability for Recall {
    const CODE: Rawcode = rawcode!("AIrt");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Point;

    fn validate(cx: &Context, from: Point) -> Result<(), Refusal> {
        if party(cx, from).is_empty() {
            return Err(Refusal::new("there is nobody there to bring"));
        }
        Ok(())
    }

    fn cast(cx: &mut Context, from: Point) {
        bring(cx, &party(cx, from), from, cx.get(CLUSTERS));
    }
}

/// Recall after a short channel. It takes those who are in the area when that ends.
pub(crate) struct DarkSummoning;

columns! {
    as SUMMONING_COLUMNS;
    ..SHARED;
    const DELAY: Field<Millis> = Field::data('B');
    const ARRIVES_CLUSTERED: Field<bool> = Field::data('C');
}

impl Ability for DarkSummoning {
    const CODE: Rawcode = rawcode!("AUds");
    const COLUMNS: &[NamedColumn] = SUMMONING_COLUMNS;
    const CLASS: SpellClass = SpellClass::Universal;
    const USES: &[Export] = &[Export::task::<Summoning>(), Export::missile::<Trail>()];
    type Target = Point;

    fn validate(cx: &Context, from: Point) -> Result<(), Refusal> {
        Recall::validate(cx, from)
    }

    fn cast(cx: &mut Context, from: Point) {
        cx.channel(DELAY, Summoning { from }, Millis::FOREVER);
    }
}

fn party(cx: &Context, from: Point) -> Vec<Unit> {
    let mut party = reached(cx, from, cx.get(Field::AREA));
    party.retain(|&unit| unit != cx.caster() && !cx.is(unit, Traits::STRUCTURE));
    party.truncate(cx.get(MOST_UNITS));
    party
}

fn bring(cx: &mut Context, party: &[Unit], from: Point, clusters: bool) {
    let Some(to) = cx.position(cx.caster()) else { return };
    cx.show(Slot::Caster, to);
    move_party(cx, party, from, to, clusters);
    party.iter().for_each(|&unit| cx.show(Slot::Target, unit));
}

#[derive(Default, Serialize, Deserialize)]
struct Summoning {
    from: Point,
}

impl Task for Summoning {
    const NAME: &str = "dark-summoning";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Effect, self.from);
        cx.show_lasting(Slot::Effect, cx.caster());
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        let party = party(cx, self.from);
        party.iter().for_each(|&unit| cx.launch_from(unit, cx.caster(), Trail));
        bring(cx, &party, self.from, cx.get(ARRIVES_CLUSTERED));
        Next::Stop
    }
}

/// Only shows the way that a unit has come.
#[derive(Default, Serialize, Deserialize)]
struct Trail;

impl Missile for Trail {
    const NAME: &str = "dark-summoning-trail";
}
