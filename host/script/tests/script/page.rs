//! The generated page of natives.

use std::collections::BTreeSet;
use std::{env, fs};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/generated/natives.md");

#[test]
fn the_page_is_up_to_date() {
    let page = hotcast_script::natives_page();
    if env::var_os("HOTCAST_BLESS").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    let written = fs::read_to_string(PAGE).unwrap().replace('\r', "");
    assert!(
        written == page,
        "docs/generated/natives.md is stale; run this test with HOTCAST_BLESS=1"
    );
}

#[test]
fn the_page_gives_each_name_one_state() {
    let (page, mut seen) = (hotcast_script::natives_page(), BTreeSet::new());
    for name in page.split('`').skip(1).step_by(2) {
        assert!(seen.insert(name), "{name} is listed twice");
    }
}
