use ability_api::prelude::*;

/// Infects whoever comes near. The infection runs its course wherever they go.
///
/// Disease is physical: it cannot be dispelled, it hurts the magic immune, and it spares the ethereal.
///
/// The infected show the row's first buff, and the carrier its second if it has one. An infection ends
/// if its carrier leaves the world. Differences: it infects the undead, it can kill, and a dead carrier
/// leaves no ward, so `DataC` and `UnitID` are unused.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct DiseaseCloud;

columns! {
    const INFECTION_TIME: Field<Millis> = Field::data('A');
    const DAMAGE_PER_SECOND: Field<f32> = Field::data('B');
}
const SPREAD_PERIOD: Millis = Millis(250);
const CLOUD_BUFF: u32 = 1;

impl Passive for DiseaseCloud {
    const CODE: Rawcode = rawcode!("Aapl");
    const COLUMNS: &[NamedColumn] = COLUMNS;
    const USES: &[Export] = &[Export::status::<Infected>(), Export::status::<Cloud>()];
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
        for unit in cx.targets_in(cx.holder(), cx.get(Field::AREA)) {
            cx.apply_with(
                unit,
                Infected,
                Terms::default().lasting(INFECTION_TIME).dispellable(false),
            );
        }
    }
}

/// Shows a buff on the carrier.
#[derive(Default, Serialize, Deserialize)]
struct Cloud;

impl Status for Cloud {
    const NAME: &str = "cloud";
}

#[derive(Default, Serialize, Deserialize)]
struct Infected;

impl Status for Infected {
    const NAME: &str = "infected";

    fn modify(&self, _: Row<'_>, modifiers: &mut Modifiers) {
        modifiers.tick_every(Millis::SECOND);
    }

    fn tick(&mut self, cx: &mut Context) {
        // A dead carrier still counts; one that has left the world does not.
        if !cx.exists(cx.caster()) {
            cx.stop();
        } else if !cx.is_in(cx.holder(), Conditions::ETHEREAL) {
            cx.damage(cx.holder(), Damage::universal(cx.get(DAMAGE_PER_SECOND)));
        }
    }
}
