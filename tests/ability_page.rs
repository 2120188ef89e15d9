//! `docs/abilities.md` is generated from the Warcraft pack's doc comments and rows. Run these tests with
//! `HOTCAST_BLESS=1` to write it again.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{TestDir, checkout, text};

const INTRODUCTION: &str = "# Warcraft abilities

Each behaviour of the `warcraft` pack, with the columns of its bundled row. Every row with that base code runs it on its own
numbers; `hotcast audit ID` shows a row as it is loaded. [simulation.md](simulation.md#differences-from-the-game) has the
differences from the game that concern them all.

This page is generated from the pack's doc comments and data by `HOTCAST_BLESS=1 cargo test ability_page`.
";

/// The keys of a row that say how it is shown or ordered, rather than what it does.
const NOT_COLUMNS: &[&str] =
    &["art", "attach", "name", "description", "hotkey", "order", "code", "base", "lightningeffect"];

#[test]
fn the_page_is_current_and_covers_every_behaviour() {
    let (path, page) = (checkout().join("docs/abilities.md"), page());
    if std::env::var_os("HOTCAST_BLESS").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == page,
        "docs/abilities.md is out of date; see this file's heading"
    );
}

fn page() -> String {
    let audit = TestDir::new().run("audit --json").json();
    let mut aliases = BTreeMap::<String, Vec<String>>::new();
    for row in audit["abilities"].as_array().unwrap().iter().filter(|row| row["pack"] == "warcraft")
    {
        aliases.entry(text(&row["code"]).into()).or_default().push(text(&row["id"]).into());
    }
    let pack = checkout().join("abilities/warcraft");
    let data: String = files(&pack.join("data"))
        .iter()
        .map(|file| fs::read_to_string(file).unwrap() + "\n")
        .collect();

    let mut page = String::from(INTRODUCTION);
    for family in files(&pack.join("src")).iter().filter(|path| path.is_dir()) {
        writeln!(page, "\n## {}", title(family)).unwrap();
        for file in files(family) {
            let source = fs::read_to_string(&file).unwrap();
            let codes: Vec<_> =
                aliases.extract_if(.., |code, _| source.contains(&format!("\"{code}\""))).collect();
            if !codes.is_empty() {
                writeln!(page, "\n### {}\n{}", title(&file), descriptions(&source)).unwrap();
                page += "| Code | Bundled rows | Columns |\n|---|---|---|\n";
            }
            for (code, ids) in codes {
                writeln!(
                    page,
                    "| `{code}` | {} | {} |",
                    ids.join(", "),
                    columns(&data, &code, &ids)
                )
                .unwrap();
            }
        }
    }
    assert!(aliases.is_empty(), "no source file names {:?}", aliases.keys());
    page
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

fn title(path: &Path) -> String {
    let words = path.file_stem().unwrap().to_string_lossy().replace('_', " ");
    words[..1].to_uppercase() + &words[1..]
}

/// The doc comments of the types that a file exports.
fn descriptions(source: &str) -> String {
    let (mut all, mut comment) = (String::new(), String::new());
    for line in source.lines().map(str::trim).filter(|line| !line.starts_with("#[")) {
        if let Some(text) = line.strip_prefix("///") {
            writeln!(comment, "{}", text.trim()).unwrap();
            continue;
        }
        let is_exported = line.starts_with("pub(crate) struct") || line.contains("Aura, ");
        if is_exported && !comment.is_empty() {
            write!(all, "\n{comment}").unwrap();
        }
        comment.clear();
    }
    all
}

/// The columns of the first row that is written out in full, each with its comment.
fn columns(data: &str, code: &str, ids: &[String]) -> String {
    let table = |heading: String| -> Vec<&str> {
        data.lines()
            .skip_while(|line| *line != heading)
            .skip(1)
            .take_while(|line| !line.is_empty())
            .collect()
    };
    let rows = [code]
        .into_iter()
        .chain(ids.iter().map(String::as_str))
        .map(|id| table(format!("[ability.{id}]")));
    let mut row =
        rows.filter(|row| !row.is_empty()).min_by_key(|row| row[0].starts_with("base")).unwrap();
    row.extend(table(format!("[defaults.{code}]")));

    let mut columns: Vec<(&str, Option<&str>)> = Vec::new();
    for (key, rest) in row.iter().filter_map(|line| line.split_once(" = ")) {
        let is_column = key.contains('_')
            || NOT_COLUMNS.iter().all(|other| !key.to_lowercase().contains(other));
        if is_column && columns.iter().all(|(other, _)| *other != key) {
            columns.push((key, rest.split_once(" # ").map(|(_, meaning)| meaning)));
        }
    }
    let describe = |(key, meaning): &(&str, Option<&str>)| {
        meaning.map_or(format!("`{key}`"), |meaning| format!("`{key}` ({meaning})"))
    };
    columns.iter().map(describe).collect::<Vec<_>>().join(", ")
}
