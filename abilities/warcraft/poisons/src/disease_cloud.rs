use ability_api::prelude::*;
use warcraft_common::{Lifetime, Spared, hurt_without_killing, reached};

/// Infects whoever comes near, but for the undead. The infection runs its course wherever they go, and leaves 1 life. A
/// carrier that dies leaves a cloud behind.
///
/// Disease is physical: it cannot be dispelled, it hurts the magic immune, and it spares the ethereal.
///
/// The infected show the row's first buff, and the carrier its second if it has one. An infection ends if its carrier
/// leaves the world, unless that was only a cloud.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct DiseaseCloud {
    /// Whether the carrier is itself a cloud. Its other statuses may be gone by the time that it has died.
    is_vapour: bool,
}

columns! {
    const INFECTION_TIME: Field<Millis> = Field::data('A');
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('B');
    /// With 0 or less, a dead carrier leaves no cloud.
    const CLOUD_TIME: Field<Millis> = Field::data('C').optional();
}
const SPREAD_PERIOD: Millis = Millis(250);
const CLOUD_BUFF: u32 = 1;

impl Passive for DiseaseCloud {
    const CODE: Rawcode = rawcode!("Aapl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[
        Export::status::<Infected>(),
        Export::status::<Cloud>(),
        Export::status::<Spared>(),
        Export::status::<Lifetime>(),
        Export::status::<Vapour>(),
    ];
    const CLASS: SpellClass = SpellClass::Physical;
}

impl Status for DiseaseCloud {
    const NAME: &str = "disease-cloud";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(SPREAD_PERIOD);
    }

    fn apply(&mut self, cx: &mut Context) {
        cx.show_lasting(Slot::Target, cx.holder());
        if cx.row().entry(Field::BUFF, CLOUD_BUFF).is_some() {
            let terms = Terms::default().buff(CLOUD_BUFF).dispellable(false);
            cx.apply_with(cx.holder(), Cloud, terms.while_this_lasts());
        }
        self.tick(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        if cx.is(cx.holder(), Traits::ILLUSION) {
            return;
        }
        self.is_vapour = cx.has::<Vapour>(cx.holder());
        for unit in reached(cx, cx.holder(), cx.get(Field::AREA)) {
            if !cx.is(unit, Traits::UNDEAD) {
                let terms = Terms::default().lasting(INFECTION_TIME);
                cx.apply_with(unit, Infected { outlasts_carrier: self.is_vapour }, terms);
            }
        }
    }

    fn end(&mut self, cx: &mut Context, why: End) {
        let carrier = cx.holder();
        // A cloud that left a cloud would never be gone.
        let is_solid = !(self.is_vapour || cx.is(carrier, Traits::ILLUSION));
        if let Some(at) = cx.position(carrier)
            && why == End::Death
            && is_solid
            && cx.get(CLOUD_TIME) > Millis::ZERO
        {
            leave_cloud(cx, at, Terms::default().hidden().lasting(CLOUD_TIME));
        }
    }
}

/// Summons the row's unit as a cloud, whose own Disease Cloud does the rest. The terms are those of its life.
pub(crate) fn leave_cloud(cx: &mut Context, at: Point, terms: Terms) {
    if let Some(cloud) = cx.get(Field::UNIT).and_then(|unit_type| cx.summon(unit_type, at)) {
        cx.apply_with(cloud, Lifetime::default(), terms);
        cx.apply_with(cloud, Vapour, Terms::until_removed().hidden());
    }
}

/// Is a cloud, which nothing can attack or bump into.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Vapour;

impl Status for Vapour {
    const NAME: &str = "vapour";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.impose(Conditions::INTANGIBLE);
    }
}

/// Shows a buff on the carrier.
#[derive(Default, Serialize, Deserialize)]
struct Cloud;

impl Status for Cloud {
    const NAME: &str = "cloud";
}

#[derive(Default, Serialize, Deserialize)]
struct Infected {
    outlasts_carrier: bool,
}

impl Status for Infected {
    const NAME: &str = "infected";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        // A dead carrier still counts; one that has left the world does not.
        if self.outlasts_carrier || cx.exists(cx.caster()) {
            hurt_without_killing(cx, cx.holder(), Damage::enhanced(cx.get(DAMAGE_PER_SECOND)));
        } else {
            cx.stop();
        }
    }
}
