//! `hotcast play`.

use hotcast_data::Source;
use miette::Result;

use super::Outcome;
use crate::cli::Play;
use crate::engine::{Layer, Retention};
use crate::output::console;
use crate::project::Project;
use crate::session::Session;

const DEMO: &[u8] = include_bytes!("../../showcases/demo.toml");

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
        None => project.layers.map = Some(Layer::of_map(Source::new("demo", DEMO))?),
    }
    Ok(project)
}

#[cfg(feature = "graphics")]
fn in_window(display: crate::window::Display, options: Play) -> Result<Outcome> {
    use miette::IntoDiagnostic;

    let name =
        options.map.as_ref().or(options.session.load.as_ref()).and_then(|path| path.file_name());
    let title = format!("Hotcast: {}", name.map_or("demo".into(), |name| name.to_string_lossy()));
    let live = crate::live::Live::start(move || {
        let mut project = project(&options)?;
        project.add_checkout()?;
        project.remote.is_watched = true;
        Session::open(project, &options.session, Retention::rewind(options.history))
    })?;
    let shown = display.run(&title, &live);
    live.stop()?;
    shown.into_diagnostic().map(|()| Outcome::Done)
}
