//! `hotcast play`.

use miette::Result;

use super::Outcome;
use crate::cli::Play;
use crate::engine::Retention;
use crate::output::console;
use crate::project::Project;
use crate::session::Session;
use crate::showcases::SHOWCASES;

pub(crate) fn play(options: Play) -> Result<Outcome> {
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
        false,
    )
}

fn project(options: &Play) -> Result<Project> {
    let mut project = Project::open(&options.session.inputs)?;
    match &options.map {
        Some(map) => project.read_map(map)?,
        None if options.session.load.is_some() => {}
        None => project.layers.map = Some(SHOWCASES[0].layer()?),
    }
    Ok(project)
}

#[cfg(feature = "graphics")]
fn in_window(display: crate::window::Display, options: Play) -> Result<Outcome> {
    use miette::IntoDiagnostic;

    let live = crate::live::Live::start(move || {
        let mut project = project(&options)?;
        project.add_checkout()?;
        project.remote.is_watched = true;
        Session::open(project, &options.session, Retention::rewind(options.history))
    })?;
    crate::interrupt::catch()?;
    let shown = display.run(&live);
    let outcome = super::run::ending();
    live.stop()?;
    shown.into_diagnostic().map(|()| outcome)
}
