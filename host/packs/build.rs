//! Lists the files of `ability-api`, for `hotcast new` to embed and copy into each new pack, and
//! notes the target that Hotcast is built for.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use walkdir::WalkDir;

const API: &str = "../../ability-api";

fn main() -> io::Result<()> {
    let mut files = vec!["Cargo.toml".to_owned()];
    for entry in WalkDir::new(Path::new(API).join("src")) {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy();
        if name.ends_with(".rs") && !name.starts_with('.') {
            let path = entry.path().strip_prefix(API).expect("the walk began there");
            files.push(path.to_string_lossy().replace('\\', "/"));
        }
    }
    files.sort();

    let mut table = String::from("&[\n");
    for file in files {
        let path = format!("/{API}/{file}");
        let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
        writeln!(table, "    ({file:?}, {text}),").expect("writing to a string cannot fail");
    }
    table.push(']');

    let target = env::var("TARGET").expect("cargo sets TARGET");
    println!("cargo::rustc-env=HOTCAST_TARGET={target}");
    println!("cargo::rerun-if-changed={API}/src");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("api_files.rs"), table)
}
