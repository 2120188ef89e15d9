//! `hotcast new`, and an author's first minutes with what it writes.

use crate::support::{Desk, Finish, assert_says, checkout, packs};

#[test]
fn a_new_pack_builds_passes_its_test_and_reloads() {
    let desk = Desk::new();
    assert_says(&desk.run("new first-steps").exits(0).stdout, &["src/kindle.rs", "maps/demo.toml"]);
    for file in packs::files_under(&desk.path("first-steps")) {
        let text = desk.read_text(&format!("first-steps/{}", file.display()));
        assert!(!text.contains(checkout().to_str().unwrap()), "{file:?} names the checkout");
    }

    let folder = desk.path("first-steps");
    desk.command(env!("CARGO")).arg("build").current_dir(&folder).finish().exits(0);
    let tested = desk.hotcast("test --continuity 3").current_dir(&folder).finish();
    assert_says(&tested.exits(0).stdout, &["1 passed, 0 failed"]);
    desk.run("check first-steps/maps/demo.toml --pack first-steps").exits(0);

    // The demo, with a fire that outlasts any build.
    desk.save("map.toml", desk.read("first-steps/maps/demo.toml"));
    desk.edit("map.toml", "duration = 31.0", "");
    desk.edit("map.toml", "name = \"first\"", "name = \"first\"\nmax_life = 1000000");
    desk.edit("first-steps/data/abilities.toml", "Dur = 10", "Dur = 9000");
    desk.save("map.toml", desk.read_text("map.toml").split("[[expect]]").next().unwrap());
    let mut run = desk.start("--pack first-steps");
    assert_eq!(run.next("damage")["amount"], 20);

    desk.edit("first-steps/src/kindle.rs", "POWER: f32 = 1.0", "POWER: f32 = 2.5");
    assert_eq!(run.next("reload")["pack"], "first-steps");
    assert_eq!(run.next_where("damage", |hit| hit["target"] == "first")["amount"], 50);
    run.finish().exits(0);
}

#[test]
fn a_folder_that_is_in_use_is_left_alone() {
    let desk = Desk::new();
    desk.save("mine/notes", "mine");
    desk.run("new mine").refuses(&["mine already exists"]);
    assert_eq!(packs::files_under(&desk.path("mine")).len(), 1);
}
