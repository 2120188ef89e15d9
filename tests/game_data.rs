//! Runs on Warcraft III's own tables, which `HOTCAST_GAME_DATA` points to.

use crate::support::scenes::CHAIN;
use crate::support::{Finish, TestDir, game_data};

fn chain_lightning(set: &str) -> Vec<(f64, f64)> {
    let dir = TestDir::with_map(CHAIN);
    let mut run = dir.hotcast("run map.toml --for 3 --trace trace.jsonl --data");
    run.arg(game_data(set)).finish().exits(0);
    let hits = dir.trace().hits("AOcl").into_iter();
    hits.map(|(time, amount)| (time, (amount * 100.0).round() / 100.0)).collect()
}

#[test]
#[ignore = "needs HOTCAST_GAME_DATA"]
fn chain_lightning_has_the_numbers_of_each_edition() {
    let frozen_throne = [(0.0, 85.0), (0.25, 72.25), (0.5, 61.41), (0.75, 52.2)];
    assert_eq!(chain_lightning("tft-1.27.1"), frozen_throne);
    assert_eq!(chain_lightning("roc")[0], (0.0, 100.0));
}
