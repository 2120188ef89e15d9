//! The manual's links lead somewhere.

use std::fs;
use std::path::Path;

use crate::support::{checkout, packs};

/// The anchors of a page's headings, as GitHub makes them.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let anchor = |line: &str| {
        let title = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase();
        let kept = title.replace(|c: char| !(c.is_alphanumeric() || "-_ ".contains(c)), "");
        Some(kept.replace(' ', "-"))
    };
    text.lines().filter_map(anchor).collect()
}

#[test]
fn every_link_leads_to_a_file_and_a_heading_that_exist() {
    let docs = checkout().join("docs");
    let manual = packs::files_under(&docs).into_iter().map(|file| docs.join(file));
    let others = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "examples/README.md"];
    let pages = manual.chain(others.map(|file| checkout().join(file)));
    let mut followed = 0;
    for page in pages.filter(|file| file.extension().is_some_and(|end| end == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_anchor = || anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor);
            assert!(target.exists() && has_anchor(), "{}: {link}", page.display());
            followed += 1;
        }
    }
    assert!(followed > 100, "only {followed} links were found");
}
