//! The crate's folders import and call one way, as `docs/reference/architecture.md` lists them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// From the bottom up. A module may import those of its own layer and below.
const LAYERS: [&[&str]; 8] = [
    &["world", "error"],
    &["rules", "space", "timers"],
    &["presentation::stage"],
    &["packs", "events", "mechanics"],
    &["presentation"],
    &["systems"],
    &["bindings"],
    &["setup"],
];

fn layer_of(path: &str) -> Option<usize> {
    LAYERS.iter().position(|modules| modules.iter().any(|module| path.starts_with(module)))
}

/// The layer, path and text of each file under `folder` that has a layer.
fn sources(folder: &Path, module: &str) -> Vec<(usize, String, String)> {
    let of_entry = |entry: fs::DirEntry| {
        let module = format!("{module}{}::", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            return sources(&entry.path(), &module);
        }
        let text = fs::read_to_string(entry.path()).unwrap();
        Vec::from_iter(layer_of(&module).map(|layer| (layer, module, text)))
    };
    folder.read_dir().unwrap().map(Result::unwrap).flat_map(of_entry).collect()
}

fn all_sources() -> Vec<(usize, String, String)> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "")
}

fn blocks_of_sim(source: &str) -> impl Iterator<Item = &str> {
    source.split("\nimpl Sim {\n").skip(1).filter_map(|block| block.split("\n}\n").next())
}

/// The names that follow `mark` and are called.
fn names_after<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(mark).skip(1).filter_map(|rest| Some(rest.split_once(['(', '<'])?.0))
}

#[test]
fn no_module_imports_one_above_it() {
    for (own, module, source) in all_sources() {
        for path in source.split("crate::").skip(1) {
            assert!(layer_of(path) <= Some(own), "{module} names {}", path.lines().next().unwrap());
        }
    }
}

/// A method needs no import.
#[test]
fn no_module_calls_a_method_of_one_above_it() {
    let sources = all_sources();
    let methods = BTreeMap::from_iter(sources.iter().flat_map(|(layer, _, source)| {
        blocks_of_sim(source)
            .flat_map(|block| names_after(block, " fn "))
            .map(move |name| (name, layer))
    }));
    assert!(methods["kill"] < methods["run_auras"]);
    for (own, module, source) in &sources {
        let calls = blocks_of_sim(source).flat_map(|block| names_after(block, "self."));
        for name in calls.chain(names_after(source, "sim.")) {
            assert!(methods.get(name) <= Some(&own), "{module} calls `{name}`");
        }
    }
}
