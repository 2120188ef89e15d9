//! What is at work in the selection's leader: packs' live state, and what each stat is made of.

use ability_api::host::Operation;
use egui::{Grid, Label, RichText, Ui};
use hotcast_model::{InstanceLine, StatLine, StatSource, Tables, UnitDetails, WeaponLine};

use super::short;
use crate::window::hud::theme;

pub(super) fn show(ui: &mut Ui, anatomy: &UnitDetails, tables: &Tables) {
    if let Some([strength, agility, intelligence]) = anatomy.attributes {
        ui.label(format!(
            "Strength {strength:.0}  ·  Agility {agility:.0}  ·  Intelligence {intelligence:.0}"
        ));
    }
    for &WeaponLine { damage: [least, most], attack_type, period, range } in &anatomy.weapons {
        ui.label(format!(
            "{attack_type:?} attack: {least:.0} to {most:.0} every {} s, range {range:.0}",
            short(period)
        ));
    }
    ui.label(format!("Armour type: {:?}", anatomy.defense));
    ui.separator();
    Grid::new("stats").num_columns(3).spacing([12.0, 3.0]).show(ui, |ui| {
        anatomy.stats.iter().for_each(|line| stat(ui, line));
    });
    ui.separator();
    if anatomy.instances.is_empty() {
        ui.label(theme::aside("It has no status, passive or task."));
    }
    anatomy.instances.iter().for_each(|line| instance(ui, line, tables));
}

fn stat(ui: &mut Ui, line: &StatLine) {
    ui.label(RichText::new(format!("{:?}", line.stat)).small());
    ui.label(RichText::new(short(line.value).to_string()).monospace().color(theme::ACCENT));
    ui.add(
        Label::new(theme::aside(Vec::from_iter(line.sources.iter().map(source)).join("\n"))).wrap(),
    );
    ui.end_row();
}

fn source(StatSource { name, operation, value }: &StatSource) -> String {
    let (value, percent) = (short(*value), short(value * 100.0));
    match operation {
        Operation::AddShare => format!("{percent:+}% from {name}"),
        Operation::Multiply => format!("×{value} from {name}"),
        Operation::AtLeast => format!("at least {value} from {name}"),
        Operation::AllowDownTo => format!("may fall to {value} from {name}"),
        _ => format!("{value:+} from {name}"),
    }
}

fn instance(ui: &mut Ui, line: &InstanceLine, tables: &Tables) {
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(&line.name).color(theme::ACCENT));
        ui.label(theme::aside(format!("{:?} in {}", line.kind, line.pack).to_lowercase()));
    });
    let facts = [
        Some(format!("{} level {}", tables.ability_key(line.alias), line.level)),
        line.caster.as_ref().map(|caster| format!("by {caster}")),
        line.remaining.map(|time| format!("{:.1} s left", time.seconds())),
        line.runs_in.map(|time| format!("runs in {:.2} s", time.seconds())),
    ];
    ui.indent(line.serial, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(theme::aside(Vec::from_iter(facts.into_iter().flatten()).join("  ·  ")));
        for field in &line.fields {
            ui.label(RichText::new(field).monospace().color(theme::MANA));
        }
    });
}
