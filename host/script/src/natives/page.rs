//! The manual's list of natives.

use std::collections::BTreeSet;

use super::{FAMILIES, Native, constants, ignored, missing};
use crate::library;

const WIDTH: usize = 120;

/// The text of `docs/generated/natives.md`.
pub fn natives_page() -> String {
    let implemented: usize =
        FAMILIES.iter().flat_map(|(_, natives)| *natives).map(|it| it.names().count()).sum();
    let mut page = format!(
        "# Natives\n\n\
         What a [script](../guides/scripts.md) can call. This page is generated from `host/script/src/natives`: run\n\
         `HOTCAST_BLESS=1 cargo test -p hotcast-script page` after a change there.\n\n\
         | State | Natives | A call |\n|---|---|---|\n\
         | [Implemented](#implemented) | {} | Acts on the world or the script's state |\n\
         | [Deliberately ignored](#deliberately-ignored) | {} | Does nothing and says nothing |\n\
         | [Missing](#missing) | {} | Does nothing, and is reported once |\n\n\
         ## Implemented\n\n\
         A parameter in italics is accepted and has no effect.\n",
        implemented + constants::conversions().count(),
        ignored::NATIVES.iter().flat_map(|(_, names)| ignored::entries(names)).count(),
        missing().count(),
    );
    for (heading, natives) in FAMILIES {
        page += &format!("\n### {heading}\n\n| Native | Takes | Returns |\n|---|---|---|\n");
        page.extend(natives.iter().map(row));
    }
    page += "\n### Conversions\n\nEach takes an integer, and returns the constant that has that number.\n\n";
    page += &list(constants::conversions().map(|(name, _)| name));

    page += "\n## Deliberately ignored\n\n\
             They take any arguments. Those that create something return a new handle, and the rest their type's default.\n";
    for (reason, names) in ignored::NATIVES {
        page +=
            &format!("\n### {reason}\n\n{}", list(ignored::entries(names).map(|(name, _)| name)));
    }
    page += &format!("\n## Missing\n\n{}", list(missing()));
    page += &format!(
        "\n## The editor's helpers\n\nWithout the game's `Blizzard.j`, these are provided.\n\n{}",
        list(helpers())
    );
    let ignored_helpers = list(ignored::entries(ignored::HELPERS).map(|(name, _)| name));
    page + &format!("\nThese are ignored, and any other is missing.\n\n{ignored_helpers}")
}

fn row(native: &Native) -> String {
    let names = Vec::from_iter(native.names().map(|name| format!("`{name}`")));
    let takes =
        Vec::from_iter(native.takes.iter().map(|(name, of)| match name.strip_prefix('_') {
            Some(name) => format!("*{of} {name}*"),
            None => format!("{of} {name}"),
        }));
    format!(
        "| {} | {} | {} |\n",
        names.join(", "),
        takes.join(", "),
        native.returns.replace("nothing", "")
    )
}

fn helpers() -> impl Iterator<Item = &'static str> {
    let lines = library::FILES.into_iter().flat_map(|(_, text)| text.lines());
    let names = lines.filter_map(|line| line.strip_prefix("function ")?.split(' ').next());
    names.filter(|name| !name.starts_with("hc_"))
}

/// Names in order, as a paragraph.
fn list(names: impl Iterator<Item = &'static str>) -> String {
    let mut lines = vec![String::new()];
    for name in BTreeSet::from_iter(names) {
        match lines.last_mut().filter(|line| line.len() + name.len() + 3 <= WIDTH) {
            Some(line) => *line += &format!(" `{name}`"),
            None => lines.push(format!(" `{name}`")),
        }
    }
    lines.iter().map(|line| format!("{}\n", line.trim())).collect()
}
