//! Trying again what a fault took back. The cure for a build that faulted may be an edit to a row, and the
//! cure for a row may be a new build.

use std::sync::Arc;
use std::time::Duration;

use miette::Result;

use super::{HotReloader, MAP};
use crate::engine::{Engine, Reverted, Setup};

impl HotReloader {
    /// Call it after each edit, with the setup from before that.
    pub(crate) fn retry_reverted(
        &mut self,
        engine: &mut Engine,
        before: &Arc<Setup>,
    ) -> Result<()> {
        if Arc::ptr_eq(engine.setup(), before) {
            return Ok(());
        }
        self.packs.iter_mut().for_each(|watched| watched.fault = None);
        if !engine.has_reverted() || engine.setup().plays_like(before) {
            return Ok(());
        }
        for reverted in engine.take_reverted() {
            match reverted {
                Reverted::Build(name) => self.retry_build(engine, &name)?,
                Reverted::Data(file)
                    if !self.saved_layers(engine).has_same_text(&engine.setup().layers) =>
                {
                    let owner =
                        self.packs.iter().find(|pack| file.starts_with(pack.location.path()));
                    let owner = match owner {
                        Some(pack) => pack.name.clone(),
                        None if self.is_of_map(&file) => MAP.into(),
                        None => super::GAME_DATA.into(),
                    };
                    self.retune(engine, owner, &file, Ok(()))?;
                }
                Reverted::Data(_) => {}
            }
        }
        Ok(())
    }

    fn retry_build(&mut self, engine: &mut Engine, name: &str) -> Result<()> {
        let Some(pack) = self.packs.iter().position(|watched| watched.name == name) else {
            return self.follow_store(engine);
        };
        match &self.packs[pack].latest {
            Ok(build) if !engine.setup().uses(build.id) => {
                self.reload(engine, pack, None, Duration::ZERO)
            }
            _ => Ok(()),
        }
    }
}
