//! `hotcast pack install`, `list`, `trust` and `remove`. None of them runs a pack's code.

use std::path::Path;

use hotcast_packs::{Archive, Installed, Store, is_bundled};
use miette::{IntoDiagnostic, Result, WrapErr, miette};
use serde_json::json;

use super::{CommandOutput, check_together, describe, title};
use crate::output::console;
use crate::project::{Inputs, Project};

/// What a user must know of a pack that they have installed, on this system.
fn caution(name: &str, built_in: &Project) -> String {
    match built_in.remote.exposure() {
        None if cfg!(windows) => "A pack is native code. It will run confined, away from your own files, but it can use the network.".into(),
        None => "A pack is native code. It will run confined, away from your files and the network.".into(),
        Some(exposure) => format!(
            "A pack is native code, and {exposure}. It will not run until `hotcast pack trust {name}` lets it, with all your rights."
        ),
    }
}

pub(super) fn install(file: &Path, is_json: bool) -> Result<CommandOutput> {
    let archive = Archive::read(file).into_diagnostic()?;
    archive.library().into_diagnostic()?;
    let name = &archive.manifest().name;
    let (store, built_in) = (store()?, Project::open(&Inputs::default())?);

    let store = store.lock().into_diagnostic()?;
    let installed = store.list().into_diagnostic()?;
    let mut together = usable(&installed, Some(name));
    together.push(&archive);
    check_together(&built_in, &together)
        .wrap_err_with(|| format!("{}: {} cannot be installed", file.display(), title(&archive)))?;
    store.install(&archive).into_diagnostic()?;

    let old = match installed.iter().find(|pack| pack.name == *name).map(|pack| &pack.archive) {
        Some(Ok(old)) => format!(", in place of {}", old.manifest().version),
        Some(Err(_)) => ", in place of one that could not be used".into(),
        None if is_bundled(name) => ", in place of the built-in one".into(),
        None => String::new(),
    };
    let caution = caution(name, &built_in);
    let mut words = format!("Installed {}{old}.\n{caution}", title(&archive));
    if let Some(map) = archive.maps().next() {
        words += &format!("\nOne of its maps is {name}:{map}, which `hotcast play` opens.");
    }
    if is_json {
        console::say(caution);
    }
    Ok(CommandOutput(describe(&archive), words))
}

pub(super) fn trust(name: &str) -> Result<CommandOutput> {
    let store = store()?;
    let store = store.lock().into_diagnostic()?;
    let installed = store.list().into_diagnostic()?;
    let archive =
        named(&installed, name)?.archive.as_ref().map_err(|problem| miette!("{problem}"))?;
    store.trust(archive).into_diagnostic()?;
    let words = format!(
        "Where it cannot be confined, {} will run with all your rights. That ends if it is removed or replaced.",
        title(archive)
    );
    Ok(CommandOutput(json!({"trusted": name}), words))
}

fn named<'a>(installed: &'a [Installed], name: &str) -> Result<&'a Installed> {
    let help = if is_bundled(name) {
        "that one is built in"
    } else {
        "`hotcast pack list` shows those that are"
    };
    installed
        .iter()
        .find(|pack| pack.name == name)
        .ok_or_else(|| miette!(help = help, "no pack called `{name}` is installed"))
}

pub(super) fn remove(name: &str) -> Result<CommandOutput> {
    let (store, built_in) = (store()?, Project::open(&Inputs::default())?);
    let store = store.lock().into_diagnostic()?;
    let installed = store.list().into_diagnostic()?;
    let pack = named(&installed, name)?;
    // Packs that already do not fit can be removed in any order, or there might be no way out.
    if let Err(cause) = check_together(&built_in, &usable(&installed, Some(name)))
        && check_together(&built_in, &usable(&installed, None)).is_ok()
    {
        return Err(
            cause.wrap_err(format!("`{name}` cannot be removed before the packs that need it"))
        );
    }
    store.remove(pack).into_diagnostic()?;
    let removed = pack.archive.as_ref().map_or_else(|_| format!("`{name}`"), title);
    Ok(CommandOutput(json!({"removed": name}), format!("Removed {removed}.")))
}

pub(super) fn list() -> Result<CommandOutput> {
    let installed = store()?.list().into_diagnostic()?;
    let packs = installed.iter().map(|Installed { name, path, archive, is_trusted }| match archive {
        Ok(archive) => {
            let mut described = describe(archive);
            described["trusted"] = json!(is_trusted);
            described
        }
        Err(problem) => {
            json!({"name": name, "file": path.to_string_lossy(), "problem": problem.to_string()})
        }
    });
    let header = ["name", "version", "license", "needs", "trusted", "description"]
        .map(String::from)
        .to_vec();
    let rows = Vec::from_iter([header].into_iter().chain(installed.iter().map(row)));
    let words = match installed.len() {
        0 => "no packs are installed".into(),
        _ => console::table(&rows),
    };
    Ok(CommandOutput(json!({"packs": Vec::from_iter(packs)}), words))
}

fn row(pack: &Installed) -> Vec<String> {
    let [version, license, needs, description] = match &pack.archive {
        Ok(archive) => {
            let manifest = archive.manifest();
            let needs = manifest.dependencies.iter().map(|(name, range)| format!("{name} {range}"));
            [
                manifest.version.to_string(),
                manifest.license.clone().unwrap_or_default(),
                Vec::from_iter(needs).join(", "),
                manifest.description.clone().unwrap_or_default(),
            ]
        }
        Err(problem) => ["".into(), "".into(), "".into(), format!("cannot be used: {problem}")],
    };
    // A stranger's text is not to steer the terminal.
    let shown = |cell: String| {
        if cell.is_empty() { "-".into() } else { cell.replace(char::is_control, " ") }
    };
    [
        pack.name.clone(),
        version,
        license,
        needs,
        if pack.is_trusted { "yes" } else { "" }.into(),
        description,
    ]
    .map(shown)
    .to_vec()
}

/// Those that could be read, but for one.
fn usable<'a>(installed: &'a [Installed], except: Option<&str>) -> Vec<&'a Archive> {
    let others = installed.iter().filter(|pack| Some(pack.name.as_str()) != except);
    others.filter_map(|pack| pack.archive.as_ref().ok()).collect()
}

fn store() -> Result<Store> {
    let homeless = || miette!("there is no home folder to keep packs in; set HOTCAST_HOME");
    hotcast_packs::home::store().ok_or_else(homeless)
}
