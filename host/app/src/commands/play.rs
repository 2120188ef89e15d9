//! `hotcast play`.

use std::path::PathBuf;

use clap::Args;
use miette::Result;

use super::Outcome;
use crate::engine::Retention;
use crate::output::console;
use crate::project::Project;
use crate::session::{Session, SessionOptions};
use crate::showcases::SHOWCASES;

#[derive(Args)]
pub(crate) struct Options {
    /// A map's file, or PACK:maps/FILE for one in an archive [default: the demo, or the one in the save]
    pub(crate) map: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) session: SessionOptions,
    /// The most memory that the rewind history may take
    #[arg(long, value_name = "MEGABYTES", default_value_t = Self::HISTORY)]
    pub(crate) history: usize,
}

impl Options {
    pub(crate) const HISTORY: usize = 256;
}

pub(crate) fn play(options: Options) -> Result<Outcome> {
    #[cfg(feature = "graphics")]
    let no_window = match crate::window::open() {
        Ok(display) => return in_window(display, options),
        Err(cause) => cause.to_string(),
    };
    #[cfg(not(feature = "graphics"))]
    let no_window = "this build of Hotcast has no window";

    console::say(format_args!("{no_window}; running the map headless"));
    super::run::headless(
        Session::open(project(&options)?, &options.session, Retention::RECOVERY)?,
        super::run::Pace::Fast,
    )
}

fn project(options: &Options) -> Result<Project> {
    let mut project = Project::open(&options.session.inputs)?;
    match &options.map {
        Some(map) => project.read_map(map)?,
        None if options.session.load.is_some() => {}
        None => project.layers.map = Some(SHOWCASES[0].layer()?),
    }
    Ok(project)
}

#[cfg(feature = "graphics")]
fn in_window(display: crate::window::Display, options: Options) -> Result<Outcome> {
    use miette::IntoDiagnostic;

    use crate::live::Ending;

    let live = crate::live::Live::start(move || {
        let mut project = project(&options)?;
        project.add_checkout()?;
        project.remote.is_watched = true;
        Session::open(project, &options.session, Retention::rewind(options.history))
    })?;
    crate::signals::catch()?;
    let shown = display.run(live).into_diagnostic()?;
    Ok(if shown == Ending::Failed { Outcome::BadInput } else { Outcome::of_run() })
}
