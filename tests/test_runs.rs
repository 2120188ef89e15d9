//! How `hotcast test` finds, runs and reports maps.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use quick_xml::events::Event;
use serde_json::json;

use crate::support::scenes::BOLT;
use crate::support::{Finish, TestDir, assert_says, packs};

fn expecting(life: u32) -> String {
    format!("{BOLT}expect = [{{ unit = 'a', life = {life} }}]")
}

/// A new pack whose ability logs and prints its target's life, on an API that is compiled already.
fn new_pack(dir: &TestDir, folder: &str) {
    dir.run(&format!("new {folder}")).exits(0);
    packs::copy_crate(dir, &dir.path(folder), folder);
    let telling = "cx.log(format_args!(\"logged {}\", cx.life(target).unwrap())); println!(\"printed {}\", cx.life(target).unwrap());";
    dir.edit(&format!("{folder}/src/kindle.rs"), "cx.sound(target);", telling);
}

#[test]
fn maps_are_filtered_by_their_paths() {
    let dir = TestDir::new();
    for (file, life) in [("fire/Burns.toml", 915), ("fire/fails.toml", 0), ("ice/chills.toml", 915)]
    {
        dir.save(file, expecting(life));
    }
    assert_says(
        &dir.run("test --filter burn --filter ice/").exits(0).stdout,
        &["2 passed, 0 failed"],
    );
    dir.run("test --filter water").refuses(&["none of the 3 maps has `water`"]);
}

#[test]
fn maps_that_run_at_once_keep_their_order_and_their_own_logs() {
    let dir = TestDir::new();
    new_pack(&dir, "logger");
    let demo = dir.read_text("logger/maps/demo.toml");
    let demo =
        demo[..demo.find("# Three burns").unwrap()].replace("duration = 31.0", "duration = 1.0");
    for life in 101..=108 {
        dir.save(
            format!("logger/maps/{life}.toml"),
            demo.replace("name = \"first\"", &format!("name = \"first\"\nlife = {life}")),
        );
    }
    let result = dir.run("test logger --filter maps/10 --jobs 4 --json").report();
    for (map, life) in result["maps"].as_array().unwrap().iter().zip(101..=108) {
        assert_eq!(map["map"], format!("logger/maps/{life}.toml"));
        assert_eq!(map["logs"], json!([format!("[0 s] logged {life}"), format!("printed {life}")]));
    }
    assert_eq!(result["passed"], 8);
}

#[test]
fn a_junit_report_has_each_map_with_its_name_as_text() {
    let dir = TestDir::new();
    dir.save("maps/<a> & \u{1}.toml", expecting(915));
    dir.save("maps/fails.toml", expecting(900));
    dir.save("maps/wrong.toml", "unit = 1");
    for _ in 0..2 {
        dir.run("test maps --junit report.xml").exits(2);
    }
    let report = dir.read_text("report.xml");
    assert_says(
        &report,
        &[
            r#"tests="3" failures="1" errors="1""#,
            "maps/&lt;a&gt; &amp; \u{fffd}.toml",
            "expected 900, found 915",
        ],
    );
    let (mut reader, mut elements) = (quick_xml::Reader::from_str(&report), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(start) => {
                elements.push(String::from_utf8_lossy(start.name().0).into_owned())
            }
            Event::Eof => break,
            _ => {}
        }
    }
    assert_eq!(
        elements,
        ["testsuites", "testsuite", "testcase", "testcase", "failure", "testcase", "error"]
    );
    dir.run("test maps --junit maps/fails.toml").refuses(&["an input"]);
}

#[test]
fn cargo_test_runs_each_map_of_a_new_pack_as_its_own_test() {
    let dir = TestDir::new();
    new_pack(&dir, "harnessed");
    let template = include_str!("../host/packs/template/Cargo.toml.in");
    let test = template.split("\n\n").find(|table| table.starts_with("[[test]]")).unwrap();
    dir.edit("harnessed/Cargo.toml", "[dependencies]", &format!("{test}\n[dependencies]"));
    dir.save("harnessed/maps/bolts/fails.toml", expecting(900));
    let cargo_test = |arguments: &[&str]| {
        let mut cargo = dir.command(env!("CARGO"));
        cargo
            .args(["test", "--profile=hotcast", "--test", "maps"])
            .args(arguments)
            .env("HOTCAST", env!("CARGO_BIN_EXE_hotcast"));
        cargo.current_dir(dir.path("harnessed")).finish()
    };
    let all = cargo_test(&[]);
    assert!(!all.status.success());
    assert_says(
        &all.stdout,
        &["test bolts/fails ... FAILED", "expected 900, found 915", "1 passed; 1 failed"],
    );
    assert_says(&cargo_test(&["demo"]).exits(0).stdout, &["test demo ... ok", "1 filtered out"]);
    assert_says(&cargo_test(&["--", "--list"]).exits(0).stdout, &["demo: test"]);
}

#[test]
fn a_workspaces_root_has_its_members_maps() {
    let dir = TestDir::new();
    new_pack(&dir, "packs/member");
    let manifest = dir.read_text("packs/member/Cargo.toml");
    let (package, profiles) = manifest.split_once("[workspace]").unwrap();
    dir.save("packs/member/Cargo.toml", package);
    dir.save("Cargo.toml", format!("[workspace]\nresolver = '3'\nmembers = ['packs/*']{profiles}"));
    std::fs::rename(dir.path("packs/member/Cargo.lock"), dir.path("Cargo.lock")).unwrap();
    assert_says(
        &dir.run("test").exits(0).stdout,
        &["ok    ./packs/member/maps/demo.toml", "1 passed"],
    );
}

struct KilledOnDrop(Child);

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn watching_runs_the_maps_again_after_each_kind_of_save() {
    let dir = TestDir::new();
    new_pack(&dir, "watched");
    let mut command = dir.hotcast("test watched --watch --junit watched/maps/report.xml");
    let mut watching =
        KilledOnDrop(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
    let lines = BufReader::new(watching.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let (sender, results) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        lines.filter(|line| line.contains(" passed, ")).try_for_each(|line| sender.send(line))
    });
    let expect = |wanted: &str| {
        while results.recv_timeout(crate::support::PATIENCE).expect(wanted) != wanted {}
    };

    expect("1 passed, 0 failed");
    dir.edit("watched/src/kindle.rs", "POWER: f32 = 1.0", "POWER: f32 = 2.0");
    expect("0 passed, 1 failed");
    dir.edit("watched/data/abilities.toml", "[20, 30, 40]", "10");
    expect("1 passed, 0 failed");
    dir.save("watched/maps/new.toml", expecting(915));
    expect("2 passed, 0 failed");
}
