//! Players, the time of day and the ground.

use ability_api::prelude::*;

use crate::overlays::Purse;
use crate::{TIME, TIMED, claim, player};

const FARMER: Rawcode = rawcode!("jfar");
const NEIGHBOUR: u8 = 3;
const PREY: u8 = 4;
const SCOUT: u8 = 5;
const SPY: u8 = 6;
/// An hour in each second: a day has 24 hours, and usually takes 480 s.
const FAST_PACE: f32 = 20.0;

spell! {
    /// Channels, and does nothing else.
    Keep("Jkee", TIMED, &[Export::task::<Vigil>()]),
    |cx, (): ()| cx.channel(TIME, Vigil, Field::DURATION)
}

#[derive(Default, Serialize, Deserialize)]
struct Vigil;

impl Task for Vigil {
    const NAME: &str = "vigil";

    fn run(&mut self, _: &mut Context) -> Next {
        Next::after(TIME)
    }
}

spell! {
    /// Changes the world, checks it while the target channels, and changes it back.
    Reckon("Jrec", TIMED, &[Export::task::<Almanac>()]),
    |cx, keeper: Unit| cx.after(TIME, Almanac { keeper, ..Almanac::default() })
}

#[derive(Default, Serialize, Deserialize)]
struct Almanac {
    keeper: Unit,
    double: Option<Unit>,
    seconds: u32,
}

impl Task for Almanac {
    const NAME: &str = "almanac";

    fn start(&mut self, cx: &mut Context) {
        cx.set_hour(19.0);
        cx.set_day_pace(0.0);
        cx.set_relation(cx.player(), player(NEIGHBOUR), Relation::Ally);
        cx.set_relation(cx.player(), cx.player(), Relation::Enemy);
        set_rules(cx, true);
        self.double = cx.position(self.keeper).and_then(|at| cx.create_illusion(self.keeper, at));
    }

    fn run(&mut self, cx: &mut Context) -> Next {
        self.seconds += 1;
        match self.seconds {
            1 => {
                claim(cx, "the day stands still", cx.hour() == 19.0 && cx.is_night());
                cx.set_day_pace(FAST_PACE);
            }
            2 => {
                self.check(cx);
                hunt(cx);
            }
            3 => {
                claim(cx, "the channel is over", !cx.is_channelling(self.keeper));
                set_rules(cx, false);
                hunt(cx);
                cx.hold_hour(12.0);
            }
            _ => {
                claim(cx, "hold_hour", cx.hour() == 12.0 && !cx.is_night());
                return Next::Stop;
            }
        }
        Next::after(TIME)
    }

    fn end(&mut self, cx: &mut Context, _: End) {
        claim(cx, "the clock ran on", is_about(cx, 22.0));
    }
}

impl Almanac {
    fn check(&self, cx: &mut Context) {
        let (own, neighbour) = (cx.player(), player(NEIGHBOUR));
        let relations = [(own, neighbour), (neighbour, own), (own, own)]
            .map(|(from, to)| cx.relation_between(from, to));
        claim(cx, "relations", relations == [Relation::Ally, Relation::Enemy, Relation::Own]);
        claim(cx, "the day goes fast", is_about(cx, 20.0));
        claim(cx, "is_channelling", cx.is_channelling(self.keeper));
        claim(cx, "food", (cx.food_used(neighbour), cx.food_cap(neighbour)) == (6, 20));
        claim(cx, "illusion", self.double.is_some_and(|double| cx.is(double, Traits::ILLUSION)));

        let words = [
            (FARMER, TypeText::Race),
            (FARMER, TypeText::BuffType),
            (rawcode!("jpag"), TypeText::Race),
            (rawcode!("jnon"), TypeText::Race),
        ]
        .map(|(unit_type, what)| cx.type_text(unit_type, what));
        claim(cx, "type_text", words == [Some("naga".into()), Some("resource".into()), None, None]);
    }
}

fn set_rules(cx: &mut Context, are_on: bool) {
    cx.set_gives_bounty(player(PREY), are_on);
    cx.share_vision(player(SCOUT), player(SPY), are_on);
    cx.set_available(cx.player(), <Purse as Ability>::CODE, !are_on);
    if let Some(at) = cx.position(cx.caster()) {
        cx.set_blight(at, cx.get(Field::AREA), are_on);
    }
}

fn hunt(cx: &mut Context) {
    if let Some(prey) = cx.units_of(player(PREY)).next() {
        cx.kill_by(cx.caster(), prey);
    }
}

fn is_about(cx: &Context, hour: f32) -> bool {
    (cx.hour() - hour).abs() < 0.01
}
