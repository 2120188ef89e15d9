//! The user's orders and edits, as commands that name units, and taking them back.

use std::collections::HashSet;

use ability_api::Millis;
use hotcast_frame::{Id, plain_text};
use hotcast_model::{Action, Aim, Command, NewUnit, UnitEdit};
use miette::{Result, miette};

use super::Driver;
use super::tuning::Tuning;
use crate::engine::Commands;
use crate::live::{NoticeKind, PointerTarget};

/// How many steps can be taken back.
const UNDO_STEPS: usize = 200;

/// How things were before one thing that the user did.
pub(super) enum Step {
    /// With the time at which they changed.
    Commands(Millis, Commands),
    Tuning(Tuning),
}

impl Driver {
    pub(super) fn order(
        &mut self,
        units: &[Id],
        action: Action,
        at: PointerTarget,
        queued: bool,
    ) -> Result<()> {
        // Nothing else shows that these were sent, or as whom.
        match &action {
            Action::Chat(player, text) => {
                self.notify(NoticeKind::Plain, format!("Player {}: {text}", player.number()));
            }
            Action::Escape(player) => {
                self.notify(NoticeKind::Plain, format!("Player {} pressed Esc", player.number()));
            }
            _ => {}
        }
        let engine = &mut self.session.engine;
        let aim = match at {
            PointerTarget::Nothing => Some(Aim::None),
            PointerTarget::Ground(point) => {
                Some(Aim::Point(point.round())).filter(|_| point.is_finite())
            }
            PointerTarget::Unit(target) => engine.names(&[target])?.pop().map(Aim::Unit),
        };
        let (is_for_nobody, mut units) = (units.is_empty(), engine.names(units)?);
        let Some(aim) = aim.filter(|_| is_for_nobody || !units.is_empty()) else { return Ok(()) };
        if let Action::Edit(edit) = &action
            && let Some(NewUnit::OfType(unit_type)) = edit.new
        {
            let title = engine.setup().tables.units.get(unit_type).map(|row| plain_text(&row.name));
            let title =
                title.filter(|title| !title.is_empty()).unwrap_or_else(|| unit_type.to_string());
            units = vec![self.free_name(&title, &[])];
        } else if !action.is_edit() {
            self.warn_of_the_maps_orders(&units);
        }
        self.give(vec![Command { units, action, aim, queued }]);
        Ok(())
    }

    pub(super) fn edit_units(&mut self, edits: Vec<(Id, UnitEdit)>) -> Result<()> {
        let figures = Vec::from_iter(edits.iter().map(|&(figure, _)| figure));
        let names = self.session.engine.names(&figures)?;
        if names.len() < figures.len() {
            self.notify(NoticeKind::Warning, "one of those units has just gone".into());
            return Ok(());
        }
        let mut commands = Vec::new();
        for (mut name, (_, mut edit)) in names.into_iter().zip(edits) {
            if let Some(NewUnit::CopyOf(original)) = &mut edit.new {
                let stem = self.catalogue.1.name_of_unit(&name);
                *original = std::mem::replace(&mut name, self.free_name(&stem, &commands));
            }
            commands.push(Command {
                units: vec![name],
                action: edit.into(),
                aim: Aim::None,
                queued: false,
            });
        }
        self.give(commands);
        Ok(())
    }

    /// A name such as `far-seer` or `footman-2`, which no unit of the map or of these commands has.
    fn free_name(&self, title: &str, more: &[Command]) -> String {
        let (engine, title) = (&self.session.engine, title.to_lowercase());
        let words = title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| word.chars().any(char::is_alphabetic));
        let stem = Some(Vec::from_iter(words).join("-"))
            .filter(|stem| !stem.is_empty())
            .unwrap_or("unit".into());
        let scenario = &engine.setup().scenario;
        let placed =
            scenario.units.iter().chain(&scenario.destructables).filter_map(|it| it.name.as_ref());
        let commands = scenario
            .orders
            .iter()
            .map(|order| &order.command)
            .chain(engine.commands().values().flatten());
        let taken: HashSet<&String> = (placed
            .chain(scenario.items.iter().filter_map(|item| item.name.as_ref())))
        .chain(commands.chain(more).flat_map(|command| &command.units))
        .collect();
        let mut names =
            [stem.clone()].into_iter().chain((2..).map(|number: u64| format!("{stem}-{number}")));
        names.find(|name| !taken.contains(name)).expect("there are more numbers than units")
    }

    /// The map's next order to a unit takes the place of the user's, which would otherwise seem to do nothing.
    fn warn_of_the_maps_orders(&self, units: &[String]) {
        let engine = &self.session.engine;
        let is_named = |name: &String| {
            units.iter().any(|unit| {
                unit == name || unit.rsplit_once('.').is_some_and(|(block, _)| block == name)
            })
        };
        let later = engine.setup().scenario.orders.iter().filter(|order| order.time > engine.now());
        let interrupting = later.filter(|it| !it.command.queued && !it.command.action.is_edit());
        let next = interrupting
            .filter_map(|it| Some((it.time, it.command.units.iter().find(|name| is_named(name))?)))
            .min();
        if let Some((time, name)) = next.filter(|&(time, _)| time - engine.now() <= Millis(5_000)) {
            let wait = (time - engine.now()).seconds();
            self.notify(
                NoticeKind::Warning,
                format!("the map gives {name} another order in {wait:.1} s"),
            );
        }
    }

    fn give(&mut self, commands: Vec<Command>) {
        let engine = &self.session.engine;
        self.remember(Step::Commands(engine.now(), engine.commands().clone()));
        commands.into_iter().for_each(|command| self.session.engine.command(command));
    }

    pub(super) fn remember(&mut self, step: Step) {
        if self.undo.len() == UNDO_STEPS {
            self.undo.remove(0);
        }
        self.undo.push(step);
    }

    pub(super) fn take_back(&mut self) -> Result<()> {
        match self.undo.pop().ok_or_else(|| miette!("there is nothing to undo"))? {
            Step::Commands(time, commands) => {
                self.paused = true;
                self.session.engine.replace_commands(time, commands)
            }
            Step::Tuning(tuning) => self.tune(tuning).map(drop),
        }
    }

    /// Begins the map again, with all that was set up at time zero.
    pub(super) fn restart(&mut self) -> Result<()> {
        let engine = &mut self.session.engine;
        let first = engine.commands().get(&Millis::ZERO).into_iter().flatten();
        let set_up = Vec::from_iter(
            first
                .filter(|it| it.action.is_edit() || matches!(it.action, Action::LearnSkill(_)))
                .cloned(),
        );
        engine.restart(|engine| engine.begin(None))?;
        set_up.into_iter().for_each(|command| engine.command(command));
        Ok(())
    }
}
