//! Lists the files of `ability-api`, for `hotcast new` to embed and copy into each new pack, and
//! notes the target that Hotcast is built for.

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const API: &str = "../../ability-api";

fn main() -> io::Result<()> {
    let mut files = vec!["Cargo.toml".to_owned()];
    find_sources("src", &mut files)?;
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

fn find_sources(folder: &str, files: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new(API).join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type()?.is_dir() {
            find_sources(&format!("{folder}/{name}"), files)?;
        } else if name.ends_with(".rs") && !name.starts_with('.') {
            files.push(format!("{folder}/{name}"));
        }
    }
    Ok(())
}
