//! The crate's folders import one way, as `docs/reference/architecture.md` lists them.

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

fn upward_imports(folder: &Path, module: &str, found: &mut Vec<String>) {
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let module = format!("{module}{}::", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            upward_imports(&entry.path(), &module, found);
        } else if let Some(own) = layer_of(&module) {
            let source = fs::read_to_string(entry.path()).unwrap();
            let paths = source.split("crate::").skip(1).filter(|path| layer_of(path) > Some(own));
            found.extend(
                paths.map(|path| format!("{module} names {}", path.lines().next().unwrap())),
            );
        }
    }
}

#[test]
fn no_module_imports_one_above_it() {
    let mut found = Vec::new();
    upward_imports(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut found);
    assert!(found.is_empty(), "{}", found.join("\n"));
}
