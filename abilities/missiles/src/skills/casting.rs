//! One cast: the start function, the do function and `srvmissile`, and then the rounds that those ask for.

use ability_api::prelude::*;

use super::{auras, states};
use crate::common::*;

/// Casts the row of `Skills.txt` that its alias stands for.
pub(crate) struct CastSkill;

impl Ability for CastSkill {
    const CODE: Rawcode = rawcode!("Askl");
    const USES: &[Export] = &[
        Export::status::<Pulse>(),
        Export::task::<Channel>(),
        Export::status::<auras::Thorns>(),
        Export::status::<states::Dimmed>(),
    ];
    const IS_MAGIC: bool = false;
    const BLOCKING: Blocking = Blocking::Never;
    const CHECKS_MASK: bool = false;
    type Target = Place;

    fn validate(cx: &Context, at: Place) -> Result<(), Refusal> {
        let (skill, cast) = (cx.skill(), begin(cx, at));
        match cx.check_skill_function(Moment::SkillDo, skill.do_function(), &cast) {
            Some(verdict) => verdict?,
            None if skill.do_function() == 0 && skill.missile(0).is_some() => {}
            None => return Err(left_out(skill)),
        }
        if is_in_town(cx) && !skill.has_flag(SkillFlags::IN_TOWN) {
            return Err(Refusal::new("it cannot be cast in a town"));
        }
        cx.check_skill_function(Moment::SkillStart, skill.start_function(), &cast).unwrap_or(Ok(()))
    }

    fn cast(cx: &mut Context, at: Place) {
        let mut cast = begin(cx, at);
        let statuses = cx.statuses(cx.caster());
        if statuses.iter().any(|status| is_this_aura(cx, status)) {
            return;
        }
        end_earlier_pulses(cx, statuses);
        cx.show_cast_overlay(cx.caster());
        let start =
            cx.run_skill_function(Moment::SkillStart, cx.skill().start_function(), &mut cast);
        let held = match start {
            Some(AfterCast::Channel(frames)) => Some(frames),
            _ => None,
        };
        match (run_round(cx, &mut cast), held) {
            (AfterCast::Pulse(frames), _) => {
                let is_aura = cx.skill().has_flag(SkillFlags::AURA);
                cx.apply_with(
                    cx.caster(),
                    Pulse { cast, due: time_of(frames), is_aura },
                    Terms::until_removed().hidden(),
                );
            }
            (AfterCast::Channel(frames), _) | (_, Some(frames)) => {
                cx.channel(time_of(frames), Channel { cast, held }, Millis::FOREVER);
            }
            _ => {}
        }
    }
}

fn begin(cx: &Context, at: Place) -> SkillCast {
    SkillCast::new(if at == Place::default() { cx.caster().into() } else { at })
}

fn left_out(skill: Skill<'_>) -> Refusal {
    let kinds = [
        (SkillFlags::SUMMONS, "it summons a pet"),
        (SkillFlags::ITEM, "it needs an item"),
        (SkillFlags::MELEE, "it is a melee skill"),
    ];
    Refusal::new(
        match (kinds.into_iter().find(|kind| skill.has_flag(kind.0)), skill.do_function()) {
            (Some((_, reason)), _) => {
                format!("{reason}, and Hotcast has none of Diablo II's melee, pets or items")
            }
            (None, 0) => "it has neither a `srvdofunc` nor a `srvmissile`".into(),
            (None, code) => format!("no pack implements its `srvdofunc`, {code}"),
        },
    )
}

/// Whether a status keeps this aura going, at this level.
fn is_this_aura(cx: &Context, status: &StatusInfo) -> bool {
    status.tags.contains(&AURA) && (status.alias, status.level) == (cx.alias(), cx.level())
}

/// A skill takes over from its own earlier cast, and an aura from any other.
fn end_earlier_pulses(cx: &mut Context, statuses: Vec<StatusInfo>) {
    let is_aura = cx.skill().has_flag(SkillFlags::AURA);
    for status in statuses {
        if status.tags.contains(&PULSE)
            && (status.alias == cx.alias() || (is_aura && status.tags.contains(&AURA)))
        {
            cx.end_status(status.id);
        }
    }
}

fn run_round(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let sequel = run_do(cx, cast);
    let path = if cx.skill().has_flag(SkillFlags::LOB) { Path::Lob } else { Path::Straight };
    let launch = Launch::new(cx.skill().missile(0)).path(path).along(aim_of(cx, cast));
    cx.launch_skill_missile(launch.locked_on(cast.target().unwrap_or_default()));
    sequel
}

fn run_do(cx: &mut Context, cast: &mut SkillCast) -> AfterCast {
    let sequel = cx.run_skill_function(Moment::SkillDo, cx.skill().do_function(), cast);
    cast.round = cast.round.saturating_add(1);
    sequel.unwrap_or_default()
}

/// The step to a cast's goal, or the way that its caster faces if that is where it stands.
pub(super) fn aim_of(cx: &Context, cast: &SkillCast) -> Cell {
    let ahead =
        || Cell::at(Point::polar(20.0 * Cell::SIDE, cx.facing(cx.caster()).unwrap_or_default()));
    Some(cast.way(cx)).filter(|&way| way != Cell::ZERO).unwrap_or_else(ahead)
}

pub(super) fn is_in_town(cx: &Context) -> bool {
    cx.ground(cx.caster_cell()).contains(Ground::TOWN)
}

/// Takes the skill's mana from its caster, and says whether there was enough.
pub(super) fn pay(cx: &mut Context) -> bool {
    let can_pay = can_pay(cx);
    if can_pay && cx.skill().mana() > 0.0 {
        cx.drain_mana(cx.caster(), cx.skill().mana());
    }
    can_pay
}

pub(super) fn can_pay(cx: &Context) -> bool {
    cx.mana(cx.caster()).unwrap_or_default() >= cx.skill().mana()
}

/// At least one frame.
pub(super) fn time_of(frames: i32) -> Millis {
    Millis(FRAME.0.saturating_mul(frames.max(1) as u32))
}

const PULSE: Tag = Tag::new("diablo.pulse");
const AURA: Tag = Tag::new("diablo.aura");

/// A cast whose do function goes on beside whatever its caster does.
#[derive(Default, Serialize, Deserialize)]
struct Pulse {
    cast: SkillCast,
    /// How long after it began its next round is.
    due: Millis,
    is_aura: bool,
}

impl Status for Pulse {
    const NAME: &str = "pulse";
    const STACKING: Stacking = Stacking::Separate;

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tag(PULSE);
        if self.is_aura {
            modifiers.tag(AURA);
        }
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.tick_after(self.due);
    }

    /// Rounds keep their own time, however the ticks fall.
    fn tick(&mut self, cx: &mut Context) {
        while self.due <= cx.elapsed() {
            let AfterCast::Pulse(frames) = run_do(cx, &mut self.cast) else { return cx.stop() };
            self.due += time_of(frames);
        }
        cx.tick_after(self.due - cx.elapsed());
    }
}

/// A cast that keeps its caster busy.
#[derive(Default, Serialize, Deserialize)]
struct Channel {
    cast: SkillCast,
    /// The frames between rounds, if its start function began it. Each is then paid for.
    held: Option<i32>,
}

impl Task for Channel {
    const NAME: &str = "channel";

    fn run(&mut self, cx: &mut Context) -> Next {
        let has_lost_target = self.cast.target().is_some_and(|unit| !cx.is_alive(unit));
        if self.held.is_some() && (has_lost_target || !pay(cx)) {
            return Next::Stop;
        }
        match (run_round(cx, &mut self.cast), self.held) {
            (AfterCast::Channel(frames), _) | (_, Some(frames)) => Next::After(time_of(frames)),
            _ => Next::Stop,
        }
    }
}
