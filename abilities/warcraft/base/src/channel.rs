use ability_api::prelude::*;

/// Has no effect of its own: a map's script gives it one. Its row says what it is aimed at, what its order is called,
/// whom it can affect and how long its caster stays busy afterwards.
///
/// Its `options` are a sum: 1 shows its button, 4 makes it physical and 8 universal; with neither it is magical. The
/// other two, 2 for a cursor that shows the area and 16 for one caster of a selection, concern only the game's interface.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Channel;

columns! {
    const FOLLOW_THROUGH: Field<Millis> = Field::data('A');
    /// 0 is nothing, 1 a unit, 2 a point and 3 either.
    const TARGET_TYPE: Field<u32> = Field::data('B')
        .optional()
        .aiming([AimedAt::Nothing, AimedAt::Unit, AimedAt::Point, AimedAt::Either]);
    const OPTIONS: Field<u32> = Field::data('C').optional();
    const ART_DURATION: Field<Millis> = Field::data('D').optional();
    const DISABLES_OTHERS: Field<bool> = Field::data('E').optional();
    const ORDER_NAME: Field<String> = Field::data('F').optional().naming_order();
}
const VISIBLE: u32 = 1;
const PHYSICAL: u32 = 4;
const UNIVERSAL: u32 = 8;

impl Ability for Channel {
    const CODE: Rawcode = rawcode!("ANcl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[
        Export::task::<FollowThrough>(),
        Export::task::<Display>(),
        Export::status::<Engrossed>(),
    ];
    // The class is each row's own, so `validate` checks it.
    const CLASS: SpellClass = SpellClass::Universal;
    type Target = Option<Place>;

    fn validate(cx: &Context, target: Option<Place>) -> Result<(), Refusal> {
        let Some(Place::Unit(unit)) = target else { return Ok(()) };
        match class(cx.row()) {
            _ if unit == cx.caster() => Ok(()),
            SpellClass::Magic if cx.is_in(unit, Conditions::MAGIC_IMMUNE) => {
                Err(Refusal::new("the target is immune to magic"))
            }
            SpellClass::Physical if cx.is_in(unit, Conditions::ETHEREAL) => {
                Err(Refusal::new("the target is ethereal"))
            }
            _ => Ok(()),
        }
    }

    fn cast(cx: &mut Context, target: Option<Place>) {
        cx.after(ART_DURATION, Display { target });
        cx.sound(cx.caster());
        cx.channel(FOLLOW_THROUGH, FollowThrough, FOLLOW_THROUGH);
    }
}

fn class(row: Row<'_>) -> SpellClass {
    let options = row.get(OPTIONS);
    if options & UNIVERSAL != 0 {
        SpellClass::Universal
    } else if options & PHYSICAL != 0 {
        SpellClass::Physical
    } else if row.is_ultimate() {
        SpellClass::Universal
    } else {
        SpellClass::Magic
    }
}

impl Passive for Channel {
    const CODE: Rawcode = <Self as Ability>::CODE;
}

impl Status for Channel {
    const NAME: &str = "channel";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if row.get(OPTIONS) & VISIBLE == 0 {
            modifiers.impose(Conditions::COMMAND_HIDDEN);
        }
    }
}

/// Keeps the caster busy, in place of its backswing.
#[derive(Default, Serialize, Deserialize)]
struct FollowThrough;

impl Task for FollowThrough {
    const NAME: &str = "channel-follow-through";

    fn start(&mut self, cx: &mut Context) {
        cx.apply_with(cx.caster(), Engrossed, Terms::default().hidden().while_this_lasts());
    }
}

/// On the caster meanwhile.
#[derive(Default, Serialize, Deserialize)]
struct Engrossed;

impl Status for Engrossed {
    const NAME: &str = "engrossed";

    fn modify(&self, row: Row<'_>, modifiers: &mut Modifiers) {
        if row.get(DISABLES_OTHERS) {
            modifiers.impose(Conditions::UNCOMMANDABLE);
        }
    }
}

/// Shows the row's art, whose time is not that of the channel.
#[derive(Default, Serialize, Deserialize)]
struct Display {
    target: Option<Place>,
}

impl Task for Display {
    const NAME: &str = "channel-art";

    fn start(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Caster, cx.caster());
        match self.target {
            Some(Place::Unit(unit)) => _ = cx.show_lasting(Slot::Target, unit),
            Some(Place::Point(point)) => _ = cx.show_lasting(Slot::Effect, point),
            None => {}
        }
    }
}
