//! Asking about the world as it is now.

use std::sync::Arc;

use ability_api::Player;
use hotcast_model::{Report, UnitReport};
use hotcast_sim::{Digest, Encoding};
use miette::Result;

use super::Engine;
use super::remote::unexpected;
use crate::worker::{Answer, Overview, Request, Snapshot, StableChecksum, ViewOptions, WorldView};

impl Engine {
    /// What the viewer can see.
    pub(crate) fn report(&mut self) -> Result<Report> {
        self.report_to(self.viewer)
    }

    pub(crate) fn stable_checksum(&mut self) -> Result<StableChecksum> {
        Ok(StableChecksum::of(&self.report_to(None)?))
    }

    pub(crate) fn report_to(&mut self, viewer: Option<Player>) -> Result<Report> {
        match self.query(|| Request::Report(viewer))? {
            Answer::Report(report) => Ok(report),
            other => Err(unexpected(&other).into()),
        }
    }

    /// Those of the named units that the world has or had, whoever the viewer is.
    pub(crate) fn unit_reports(&mut self, names: &[String]) -> Result<Vec<(String, UnitReport)>> {
        match self.query(|| Request::Units(names.to_vec()))? {
            Answer::Units(units) => Ok(units),
            other => Err(unexpected(&other).into()),
        }
    }

    pub(crate) fn overview(&mut self) -> Result<Overview> {
        match self.query(|| Request::Overview)? {
            Answer::Overview(overview) => Ok(overview),
            other => Err(unexpected(&other).into()),
        }
    }

    /// The players of the living units, if those are all allied.
    pub(crate) fn winners(&mut self) -> Result<Option<Vec<u8>>> {
        match self.query(|| Request::Winners)? {
            Answer::Winners(winners) => Ok(winners),
            other => Err(unexpected(&other).into()),
        }
    }

    pub(crate) fn digest(&mut self) -> Result<Digest> {
        match self.query(|| Request::Digest)? {
            Answer::Digest(digest) => Ok(digest),
            other => Err(unexpected(&other).into()),
        }
    }

    /// This moment, to go on from later.
    pub(crate) fn snapshot(&mut self, encoding: Encoding) -> Result<Arc<Snapshot>> {
        match self.query(|| Request::Snapshot(encoding))? {
            Answer::Snapshot(snapshot) => Ok(Arc::new(snapshot)),
            other => Err(unexpected(&other).into()),
        }
    }

    /// The frame, and the details of the chosen figures.
    pub(crate) fn view(&mut self, focus: &ViewOptions) -> Result<WorldView> {
        let viewer = self.viewer;
        match self.query(|| Request::View(viewer, focus.clone()))? {
            Answer::View(view) => Ok(*view),
            other => Err(unexpected(&other).into()),
        }
    }

    /// Asks something that changes nothing.
    pub(super) fn query(&mut self, request: impl Fn() -> Request) -> Result<Answer> {
        self.with_recovery(|engine| engine.remote.ask(request(), engine.now))
    }
}
