//! `docs/generated/abilities.md` and the pages in `docs/generated/abilities` are generated from the Warcraft packs' doc comments, columns and
//! rows. Run these tests with `HOTCAST_BLESS=1` to write them again.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use ability_api::host::{Description, ExportKind, Module};
use hotcast_model::LevelColumn;
use hotcast_packs::Manifest;

use crate::support::{TestDir, checkout, packs, text};

const INTRODUCTION: &str = "# Warcraft abilities

Each family is a pack of its own, `warcraft-FAMILY`, in `abilities/warcraft/FAMILY`. Every row with one of these base codes
runs that behaviour on its own numbers; `hotcast audit ID` shows a row as it is loaded.
[simulation.md](../reference/simulation.md#differences-from-the-game) has the differences from the game that concern them all.

Every base code of a hero, unit or item has a behaviour, but for the Glyph of Fortification (`AIgl`), which only researches an
upgrade. Research is ignored, so an ability that the game holds back until then works at once.

These pages are generated from the packs' doc comments and data by `HOTCAST_BLESS=1 cargo test ability_page`.

| Family | Holds | Abilities |
|---|---|---|
";

/// The bundled rows of each base code: their ids and names.
type Rows = BTreeMap<String, Vec<(String, String)>>;

#[test]
fn the_pages_are_current_and_cover_every_behaviour() {
    let mut rows = Rows::new();
    for row in TestDir::new().run("audit --json").json()["abilities"].as_array().unwrap() {
        rows.entry(text(&row["code"]).into())
            .or_default()
            .push((text(&row["id"]).into(), text(&row["name"]).into()));
    }
    let mut index = String::from(INTRODUCTION);
    for (pack, header) in packs::families().zip(warcraft::PACKS) {
        let description = Module::linked(header).unwrap().describe().unwrap();
        let manifest = Manifest::parse(&description.manifest, "pack.toml".as_ref()).unwrap();
        assert_eq!(manifest.name, pack);
        let (family, about) = (pack.trim_start_matches("warcraft-"), manifest.description.unwrap());
        let (sections, entries) = sections(&packs::bundled_folder(pack), &description, &rows);
        writeln!(index, "| [{family}](abilities/{family}.md) | {about} | {} |", entries.join(", "))
            .unwrap();
        let heading = format!(
            "# {}\n\n{about}. This page is generated; see [the list of families](../abilities.md).\n",
            title(family)
        );
        assert_is_current(&format!("docs/generated/abilities/{family}.md"), &(heading + &sections));
    }
    assert_is_current("docs/generated/abilities.md", &index);
}

fn assert_is_current(file: &str, page: &str) {
    let path = checkout().join(file);
    if std::env::var_os("HOTCAST_BLESS").is_some() {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, page).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == page,
        "{file} is out of date; see this file's heading"
    );
}

/// A section for each of a family's source files that has a base code, and each code with its name.
fn sections(folder: &Path, pack: &Description, rows: &Rows) -> (String, Vec<String>) {
    let mut columns = BTreeMap::<String, Vec<String>>::new();
    for export in pack
        .exports
        .iter()
        .filter(|it| matches!(it.kind, ExportKind::Ability | ExportKind::Passive))
    {
        let listed = columns.entry(export.code.to_string()).or_default();
        for declared in &export.columns {
            let column =
                LevelColumn::from_code(declared.column).unwrap().quoted(Some(&declared.name));
            if !listed.contains(&column) {
                listed.push(column);
            }
        }
    }
    let (mut page, mut entries) = (String::new(), Vec::new());
    for file in packs::files_under(&folder.join("src")) {
        let source = fs::read_to_string(folder.join("src").join(&file)).unwrap();
        let is_declared = |code: &String| {
            let mut lines = source.lines().filter(|line| line.contains(&format!("\"{code}\"")));
            // Any other line with `rawcode!` only refers to a code.
            lines.any(|line| {
                !line.contains("rawcode!")
                    || line.contains("const CODE")
                    || line.contains("to_u32() }")
            })
        };
        let codes = Vec::from_iter(columns.extract_if(.., |code, _| is_declared(code)));
        if !codes.is_empty() {
            let stem = file.file_stem().unwrap().to_string_lossy();
            writeln!(page, "\n## {}\n{}", title(&stem), descriptions(&source)).unwrap();
            page += "| Code | Bundled rows | Columns |\n|---|---|---|\n";
        }
        for (code, columns) in codes {
            let rows = rows.get(&code).unwrap_or_else(|| panic!("{code} has no bundled row"));
            let (_, name) = rows.iter().find(|(id, _)| *id == code).unwrap_or(&rows[0]);
            entries.push(format!("{name} `{code}`"));
            let rows = Vec::from_iter(rows.iter().map(|(id, name)| format!("{id} ({name})")));
            writeln!(page, "| `{code}` | {} | {} |", rows.join(", "), columns.join(", ")).unwrap();
        }
    }
    assert!(columns.is_empty(), "no source file in {folder:?} declares {:?}", columns.keys());
    entries.sort();
    (page, entries)
}

fn title(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..].replace('_', " ")
}

/// The doc comments of the types that a file exports, or hands to a macro.
fn descriptions(source: &str) -> String {
    let (mut all, mut comment) = (String::new(), String::new());
    for line in source.lines().map(str::trim).filter(|line| !line.starts_with("#[")) {
        if let Some(text) = line.strip_prefix("///") {
            writeln!(comment, "{}", text.trim()).unwrap();
            continue;
        }
        let is_exported = line.starts_with("pub(crate) struct")
            || line.starts_with("pub(crate) type")
            || (line.starts_with(char::is_uppercase) && line.contains('"'));
        if is_exported && !comment.is_empty() {
            write!(all, "\n{comment}").unwrap();
        }
        comment.clear();
    }
    all
}

#[test]
fn no_two_families_define_one_row() {
    let mut owners = BTreeMap::new();
    for pack in packs::families() {
        let data = packs::bundled_folder(pack).join("data");
        for file in packs::files_under(&data) {
            let file: toml::Table = fs::read_to_string(data.join(file)).unwrap().parse().unwrap();
            let tables = file.iter().filter(|(kind, _)| *kind != "layout");
            for (kind, rows) in tables {
                for id in rows.as_table().unwrap().keys() {
                    let owner = owners.entry(format!("{kind}.{id}")).or_insert(pack);
                    assert_eq!(*owner, pack, "{kind}.{id} is defined twice");
                }
            }
        }
    }
    assert_eq!(owners["ability.AOcl"], "warcraft-chains");
}
