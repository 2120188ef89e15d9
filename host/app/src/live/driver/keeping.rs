//! Writing the fight into a map, when the user asks and when they leave it unsaved.

use std::path::{Path, PathBuf};

use ability_api::Millis;
use hotcast_data::Source;
use miette::{Result, bail, ensure, miette};

use super::Driver;
use crate::engine::Layer;
use crate::files::{Save, write_output};
use crate::live::{NoticeKind, SaveFightOptions, Span};
use crate::output::console;

/// A new map lasts at least this long, so that `hotcast run` shows something of it.
const SHORTEST: Millis = Millis(10_000);

impl Driver {
    pub(super) fn has_unsaved_work(&self) -> bool {
        !self.session.engine.commands().is_empty() || !self.maps.tuning().is_empty()
    }

    /// The file that a fight can be kept in without asking for a name.
    pub(super) fn own_toml_file(&self) -> Option<PathBuf> {
        self.maps.toml_file().filter(|file| !self.unsaved.holds(file))
    }

    /// The fight then goes on as its file has it, from the same moment. The outcome is taken from that, so that it is
    /// what `hotcast test` will find.
    pub(super) fn keep(
        &mut self,
        SaveFightOptions { file, with_outcome }: SaveFightOptions,
    ) -> Result<PathBuf> {
        ensure!(
            !self.session.engine.is_from_save(),
            "this run began from a save, whose orders are not known; restart it to keep a fight"
        );
        ensure!(
            !(with_outcome && self.maps.has_overrides()),
            "the outcome depends on --set, --seed or --jitter, which the map does not have"
        );
        let file = match file {
            Some(file) if file.symlink_metadata().is_ok() => {
                bail!("{} exists already; give another name", file.display())
            }
            Some(file) => file,
            None => self
                .own_toml_file()
                .ok_or_else(|| miette!("this map has no TOML file of your own"))?,
        };
        // What has been done at this moment is shown, and so is part of the outcome.
        let engine = &self.session.engine;
        let is_waiting =
            engine.commands().contains_key(&engine.now()) || engine.now() == Millis::ZERO;
        let now =
            engine.now() + if with_outcome && is_waiting { engine.step() } else { Millis::ZERO };

        self.write_fight(&file, now)?;
        self.go_on_from(&file, now)?;
        if with_outcome {
            let report = self.session.engine.report_to(None)?;
            let setup = self.session.engine.setup().clone();
            let is_scenery =
                |id: &str| id.parse().is_ok_and(|id| setup.tables.units.get(id).is_none());
            let (mut text, _) = self.maps.as_text(&file)?;
            text.add_outcome(
                &report,
                is_scenery,
                setup.layers.game.last().map(|layer| layer.name.as_str()),
            );
            self.write_map(&file, text.into_source(&file))?;
        }
        Ok(file)
    }

    fn fight_as_text(&self, file: &Path, now: Millis) -> Result<(Source, Vec<Source>)> {
        let commands = self.session.engine.commands();
        let (mut text, others) = self.maps.as_text(file)?;
        text.add_commands(commands, &self.session.engine.setup().tables);
        let last = commands.keys().next_back().map_or(now, |&last| now.max(last + Millis::SECOND));
        let is_new = !text.document.contains_key("duration");
        text.lengthen(if is_new { last.max(SHORTEST) } else { last });
        Ok((text.into_source(file), others))
    }

    /// Nothing is written unless it can be read back.
    fn write_fight(&mut self, file: &Path, now: Millis) -> Result<()> {
        let (own, others) = self.fight_as_text(file, now)?;
        let setup = self.session.engine.setup();
        let map = Layer::of_map_files([vec![own.clone()], others].concat())?;
        setup.with_layers(setup.layers.with_map(map))?;
        self.write_map(file, own)
    }

    fn write_map(&mut self, file: &Path, map: Source) -> Result<()> {
        write_output(file, &map.bytes)?;
        self.reloader.written = Some(map);
        Ok(())
    }

    fn go_on_from(&mut self, file: &Path, now: Millis) -> Result<()> {
        let engine = &mut self.session.engine;
        self.maps.adopt(file.to_owned(), true, &mut self.reloader, engine)?;
        engine.pin(self.looping.map(|span| span.start));
        // The user has seen all this once, so it goes only to the journal.
        engine.take_events();
        engine.advance_to(now)?;
        self.journal.lock().forget(..);
        self.journal.lock().write(Span { start: Millis::ZERO, end: now }, &engine.take_events());
        self.undo.clear();
        Ok(())
    }

    /// Puts any work that no file has among the unsaved fights, and says where.
    pub(super) fn shelve(&mut self) -> Result<()> {
        if !self.has_unsaved_work() {
            return Ok(());
        }
        let (map, now) =
            (self.session.engine.setup().map().path().clone(), self.session.engine.now());
        let as_map = self.unsaved.new_file(&map, "toml")?;
        let text =
            self.fight_as_text(&as_map, now).ok().filter(|_| !self.session.engine.is_from_save());
        let words = if let Some((text, _)) = text {
            write_output(&as_map, &text.bytes)?;
            format!("the unsaved fight is in {}, and under Map in the window", as_map.display())
        } else {
            // What no map can hold, a save can.
            let _ = std::fs::remove_file(as_map);
            let save = self.unsaved.new_file(&map, "save")?;
            self.session.engine.salvage(|engine| Save::write(engine, &save))?;
            format!("the unsaved fight can be played on with --load {}", save.display())
        };
        console::say(&words);
        self.notify(NoticeKind::Plain, "the unsaved fight is listed under Map".into());
        self.unsaved.list_again();
        Ok(())
    }
}
