use super::cast::{CastResult, encoded};
use super::{AfterCast, Blow, Client, MissileFlags, Monster, Server, Shot, SkillCast, SkillEvent};
use crate::abi::shots::FunctionCode;
use crate::abi::types::TargetKind;
use crate::{Context, Refusal, Unit};

coded! {
    /// When a function runs. Each is a column of a table. Those of `Missiles.txt` have parameters, a calc and
    /// sub-missiles of their own.
    ///
    /// [`Shot`](Shot#its-row) has an example.
    pub enum Moment else SrvDo {
        /// `pSrvDoFunc`, with `Param`, `SrvCalc1` and `SubMissile`.
        SrvDo = 0,
        /// `pSrvHitFunc`, with `sHitPar`, `SHitCalc1` and `HitSubMissile`.
        SrvHit = 1,
        /// `pSrvDmgFunc`, with `dParam` and `DmgCalc1`.
        SrvDmg = 2,
        /// `pCltDoFunc`, with `CltParam`, `CltCalc1` and `CltSubMissile`.
        CltDo = 3,
        /// `pCltHitFunc`, with `cHitPar`, `CHitCalc1` and `CltHitSubMissile`.
        CltHit = 4,
        /// A missile runs a `srvdofunc` of `Skills.txt`.
        #[doc(hidden)]
        Skill = 5,
        /// A missile spawns a monster.
        #[doc(hidden)]
        Spawn = 6,
        /// `srvstfunc` of `Skills.txt`.
        SkillStart = 7,
        /// `srvdofunc` of `Skills.txt`.
        SkillDo = 8,
        /// `auraeventfunc1` to `auraeventfunc3` of `Skills.txt`.
        SkillEvent = 9,
    }
}

coded! {
    /// What a missile does once its Do function has run.
    ///
    /// [`Function`] has an example.
    pub enum Step else Fly {
        /// It moves, ages and collides as usual.
        Fly = 0,
        /// Nothing more in this frame. It does not even age.
        Rest = 1,
        /// It ends as if its time were up, by way of its Hit function.
        End = 2,
        /// It goes without a trace.
        Vanish = 3,
        /// As `Fly`, and the function has nothing more to do for this missile, so the host may leave it uncalled.
        ///
        /// The host does call it again after a reload, an edit, a load or another of the missile's server
        /// functions. So give this only where a later call would change nothing: to act just once,
        /// [`remember`](Shot::remember) having acted. A client function is called regardless.
        Coast = 4,
        /// It moves and ages, but touches no unit in this frame.
        Drift = 5,
    }
}

coded! {
    /// What comes of a hit. At its end a missile goes unless the verdict is to ignore that.
    ///
    /// [`Function`] has an example.
    pub enum Verdict else Die {
        /// Nothing happened: it flies on, and shows nothing.
        Ignore = 0,
        /// It flies on.
        Pass = 1,
        /// It damages the unit, and flies on.
        Damage = 2,
        /// It goes, unless it pierces.
        Die = 3,
        /// It damages the unit, and goes unless it pierces.
        DamageAndDie = 4,
    }
}

impl Verdict {
    /// The same, but it damages the unit as well if `condition` holds.
    pub fn damaging_if(self, condition: bool) -> Self {
        match self {
            Self::Ignore | Self::Pass if condition => Self::Damage,
            Self::Die if condition => Self::DamageAndDie,
            _ => self,
        }
    }

    /// The same, but the missile goes as well if `condition` holds.
    ///
    /// ```
    /// # use ability_api::diablo::Verdict;
    /// assert_eq!(Verdict::Damage.dying_if(true), Verdict::DamageAndDie);
    /// assert_eq!(Verdict::Damage.dying_if(false), Verdict::Damage);
    /// ```
    pub fn dying_if(self, condition: bool) -> Self {
        match self {
            Self::Ignore | Self::Pass if condition => Self::Die,
            Self::Damage if condition => Self::DamageAndDie,
            _ => self,
        }
    }
}

#[doc(hidden)]
impl Verdict {
    /// That of a row with no Hit function.
    #[inline]
    pub fn usual(flags: MissileFlags) -> Self {
        Self::Pass
            .damaging_if(!flags.contains(MissileFlags::EXPLOSION))
            .dying_if(flags.contains(MissileFlags::COLLIDE_KILL))
    }

    pub fn damages(self) -> bool {
        matches!(self, Self::Damage | Self::DamageAndDie)
    }

    pub fn dies(self) -> bool {
        matches!(self, Self::Die | Self::DamageAndDie)
    }
}

/// The code for one number in a function column. A pack may have the same one as another only if its
/// `pack.toml` says that it `replaces` that pack.
///
/// A function that is given a `Shot<Server>` may change [gameplay](Shot#gameplay). One that is given a
/// `Shot<Client>` can only [show things](Shot#presentation). A skill's is given a [`Context`] and its [`SkillCast`].
///
/// ```
/// # use ability_api::{diablo::prelude::*, prelude::*};
/// /// Waits for `Param1` frames before it flies.
/// fn lurk(shot: &mut Shot<Server>) -> Step {
///     let waited = shot.memory(0);
///     if waited >= shot.param(1) {
///         return Step::Coast;
///     }
///     shot.remember(0, waited + 1);
///     Step::Rest
/// }
///
/// /// Passes through all but heroes.
/// fn snipe(shot: &mut Shot<Server>, touched: Option<Unit>) -> Verdict {
///     match touched {
///         Some(unit) if !shot.is(unit, Traits::HERO) => Verdict::Ignore,
///         _ => shot.usual_verdict(),
///     }
/// }
///
/// const FUNCTIONS: &[Function] = &[Function::srv_do(100, lurk), Function::srv_hit(100, snipe)];
/// ```
#[derive(Clone, Copy)]
pub struct Function {
    code: i32,
    body: Body,
}

#[derive(Clone, Copy)]
enum Body {
    SrvDo(fn(&mut Shot<Server>) -> Step),
    SrvHit(fn(&mut Shot<Server>, Option<Unit>) -> Verdict),
    SrvDmg(fn(&mut Shot<Server>, Unit, &mut Blow)),
    CltDo(fn(&mut Shot<Client>) -> Step),
    CltHit(fn(&mut Shot<Client>, Option<Unit>) -> Verdict),
    Skill(fn(&mut Shot<Server>, Option<Unit>)),
    Spawn(fn(&mut Shot<Server>, &Monster)),
    Cast(CastStep),
    SkillEvent(fn(&mut Context, SkillEvent, &mut Blow)),
}

/// A start or a do function.
#[derive(Clone, Copy)]
struct CastStep {
    moment: Moment,
    run: fn(&mut Context, &mut SkillCast) -> AfterCast,
    check: fn(&Context, &SkillCast) -> Result<(), Refusal>,
    aim: TargetKind,
}

impl CastStep {
    const fn new(moment: Moment, run: fn(&mut Context, &mut SkillCast) -> AfterCast) -> Self {
        Self { moment, run, check: |_, _| Ok(()), aim: TargetKind::Either }
    }

    fn call(self, mut cx: Context, mut cast: SkillCast) {
        let result: CastResult = if cx.call.detail == 0 {
            let sequel = (self.run)(&mut cx, &mut cast);
            (cast, sequel, None)
        } else {
            (
                cast,
                AfterCast::Done,
                (self.check)(&cx, &cast).err().map(|refusal| refusal.to_string()),
            )
        };
        cx.host.hand_back(encoded(&result).as_slice().into());
    }
}

impl Function {
    /// Runs on every frame, before the missile moves, unless it is [coasting](Step::Coast).
    pub const fn srv_do(code: u16, run: fn(&mut Shot<Server>) -> Step) -> Self {
        Self { code: code as i32, body: Body::SrvDo(run) }
    }

    /// Runs when the missile touches a unit, and with no unit when it is blocked or its time is up.
    pub const fn srv_hit(code: u16, run: fn(&mut Shot<Server>, Option<Unit>) -> Verdict) -> Self {
        Self { code: code as i32, body: Body::SrvHit(run) }
    }

    /// Runs when the damage to a touched unit has been rolled, and may change it. Area damage skips it.
    pub const fn srv_dmg(code: u16, run: fn(&mut Shot<Server>, Unit, &mut Blow)) -> Self {
        Self { code: code as i32, body: Body::SrvDmg(run) }
    }

    /// Runs on every frame that somebody watches, after the server's function.
    pub const fn clt_do(code: u16, run: fn(&mut Shot<Client>) -> Step) -> Self {
        Self { code: code as i32, body: Body::CltDo(run) }
    }

    /// Runs, if somebody watches, when a row with `ClientCol` touches a unit, when any is blocked, and when
    /// the time is up for one with `AlwaysExplode`.
    pub const fn clt_hit(code: u16, run: fn(&mut Shot<Client>, Option<Unit>) -> Verdict) -> Self {
        Self { code: code as i32, body: Body::CltHit(run) }
    }

    /// Runs when a missile calls [`run_skill`](Shot::run_skill) with this `srvdofunc`.
    pub const fn skill(code: u16, run: fn(&mut Shot<Server>, Option<Unit>)) -> Self {
        Self { code: code as i32, body: Body::Skill(run) }
    }

    /// Runs when a missile calls [`spawn`](Shot::spawn).
    pub const fn spawn(run: fn(&mut Shot<Server>, &Monster)) -> Self {
        Self { code: 0, body: Body::Spawn(run) }
    }

    /// Runs as a skill with this `srvstfunc` is cast, before its do function.
    pub const fn skill_start(
        code: u16,
        run: fn(&mut Context, &mut SkillCast) -> AfterCast,
    ) -> Self {
        Self { code: code as i32, body: Body::Cast(CastStep::new(Moment::SkillStart, run)) }
    }

    /// Runs as a skill with this `srvdofunc` is cast, and again as its [`AfterCast`] says.
    pub const fn skill_do(code: u16, run: fn(&mut Context, &mut SkillCast) -> AfterCast) -> Self {
        Self { code: code as i32, body: Body::Cast(CastStep::new(Moment::SkillDo, run)) }
    }

    /// Runs when the `auraevent` beside this `auraeventfunc` befalls a unit that is in one of the skill's
    /// states. Only for `absorbdamage` does a change to the blow count.
    pub const fn skill_event(code: u16, run: fn(&mut Context, SkillEvent, &mut Blow)) -> Self {
        Self { code: code as i32, body: Body::SkillEvent(run) }
    }

    /// The same start or do function, with a check that can refuse a cast before anything is paid.
    pub const fn checked(mut self, check: fn(&Context, &SkillCast) -> Result<(), Refusal>) -> Self {
        let Body::Cast(step) = &mut self.body else {
            panic!("only a skill's start or do function has a check")
        };
        step.check = check;
        self
    }

    /// The same do function, whose skills are cast with no aim unless they have a `srvmissile`.
    pub const fn unaimed(mut self) -> Self {
        let Body::Cast(step) = &mut self.body else {
            panic!("only a skill's start or do function has an aim")
        };
        step.aim = TargetKind::None;
        self
    }

    pub(crate) fn aim(self) -> TargetKind {
        match self.body {
            Body::Cast(step) => step.aim,
            _ => TargetKind::None,
        }
    }

    pub(crate) fn code(self) -> FunctionCode {
        let moment = match self.body {
            Body::SrvDo(_) => Moment::SrvDo,
            Body::SrvHit(_) => Moment::SrvHit,
            Body::SrvDmg(_) => Moment::SrvDmg,
            Body::CltDo(_) => Moment::CltDo,
            Body::CltHit(_) => Moment::CltHit,
            Body::Skill(_) => Moment::Skill,
            Body::Spawn(_) => Moment::Spawn,
            Body::Cast(step) => step.moment,
            Body::SkillEvent(_) => Moment::SkillEvent,
        };
        FunctionCode { moment, code: self.code }
    }

    /// `argument` is what the caller of a link gave, encoded.
    #[inline(always)]
    pub(crate) fn run(self, cx: Context, argument: &[u8]) {
        let moment = self.code().moment;
        let unit = Some(cx.call.target.unit).filter(|&unit| unit != Unit::default());
        match self.body {
            Body::SrvDo(run) => Shot::new(cx, moment).conclude(|shot| run(shot).code()),
            Body::CltDo(run) => Shot::new(cx, moment).conclude(|shot| run(shot).code()),
            Body::SrvHit(run) => Shot::new(cx, moment).conclude(|shot| run(shot, unit).code()),
            Body::CltHit(run) => Shot::new(cx, moment).conclude(|shot| run(shot, unit).code()),
            Body::SrvDmg(run) => {
                let (mut blow, mut shot) = (Blow::from_raw(cx.host.blow()), Shot::new(cx, moment));
                run(&mut shot, unit.unwrap_or_default(), &mut blow);
                shot.host.alter_blow(blow.to_raw());
            }
            Body::Skill(run) => run(&mut Shot::new(cx, moment), unit),
            Body::Cast(step) => step.call(cx, rmp_serde::from_slice(argument).unwrap_or_default()),
            Body::SkillEvent(run) => {
                let (mut blow, mut cx) = (Blow::from_raw(cx.host.blow()), cx);
                run(&mut cx, rmp_serde::from_slice(argument).unwrap_or_default(), &mut blow);
                cx.host.alter_blow(blow.to_raw());
            }
            Body::Spawn(run) => {
                // It comes from another pack, which may know of more kinds than this one.
                if let Ok(monster) = rmp_serde::from_slice(argument) {
                    run(&mut Shot::new(cx, moment), &monster);
                }
            }
        }
    }
}
