//! `--viewer`.

use crate::support::TestDir;

/// Player 0 has a watcher at the origin and an ally far to the west. Player 1 has a unit in the watcher's
/// sight, a ghost beside it, one beside the ally, and one in the fog with a plague cloud on it.
const MAP: &str = r#"
duration = 0.5
allies = [[0, 2]]
unit = [
    { name = "watcher" },
    { name = "ally", player = 2, at = [-5000, 0] },
    { name = "near", player = 1, at = [1000, 0] },
    { name = "ghost", player = 1, at = [1000, 100], abilities = { Agho = 1 } },
    { name = "by_ally", player = 1, at = [-5500, 0] },
    { name = "far", player = 1, at = [3000, 0], abilities = { Aap1 = 1 } },
]
"#;

fn names(report: &serde_json::Value) -> Vec<&str> {
    report["units"].as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn a_viewer_is_told_only_what_its_side_can_see_and_the_hash_is_the_same() {
    let dir = TestDir::with_map(MAP);
    let [all, first, second] = ["", "--viewer 0", "--viewer 1"]
        .map(|viewer| dir.run(format!("run map.toml --json {viewer}").trim()).json());

    assert_eq!(names(&first), ["watcher", "ally", "near", "by_ally"]);
    assert_eq!(names(&second), names(&all));
    assert_eq!(first["effects"].as_array().unwrap().len(), 0);
    assert_eq!(second["effects"][0]["on"], "far");
    assert!(first["players"].get("1").is_none() && first["players"].get("2").is_some());
    assert_eq!([&first["hash"], &second["hash"]], [&all["hash"]; 2]);
}

#[test]
fn a_viewer_must_be_a_player() {
    TestDir::with_map(MAP).run("run map.toml --viewer 28").refuses(&["--viewer", "0 to 27"]);
}
