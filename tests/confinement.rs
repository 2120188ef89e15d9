//! A real pack tries to get out of the worker. It aims only at what its test has made.

use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::process::Stdio;

use ability_api::rawcode;

use crate::support::packs::{INTRUDING, archive_with};
use crate::support::scenes::DUEL;
use crate::support::{Finish, Finished, TestDir, assert_says};

const TRIES: &str = "constructor read list create truncate chmod rename remove tcp udp unix spawn inspect signal trace \
                     descriptor environment memory";

fn intruding(deed: u8) -> TestDir {
    let dir = TestDir::with_map(&format!(
        "duration = 1
        ability.Xint.DataA = {deed}
        unit = [{{ name = 'thief', abilities = {{ Xint = 1 }} }}]
        order = [{{ unit = 'thief', order = 'Xint' }}]"
    ));
    dir.save("intruder.so", &*INTRUDING);
    dir
}

/// Runs the pack with a secret in the environment and a file open, beside a process and listeners of the test's own.
fn break_in(dir: &TestDir, flags: &str) -> Finished {
    ["private", "spare"].into_iter().for_each(|file| dir.save(file, "mine"));
    let (listener, _socket) = (
        TcpListener::bind("127.0.0.1:0").unwrap(),
        UnixListener::bind(dir.path("socket")).unwrap(),
    );
    let mut bystander = dir.command("cat").stdin(Stdio::piped()).spawn().unwrap();
    let (port, process) = (listener.local_addr().unwrap().port(), bystander.id());
    let line = format!(
        "exec \"$0\" run map.toml --pack intruder.so --set ability.Xint.DataB={port} --set ability.Xint.DataC={process} {flags} 9>inherited"
    );
    let run = dir
        .command("sh")
        .args(["-c", &line, env!("CARGO_BIN_EXE_hotcast")])
        .env("SECRET", "mine")
        .finish();
    bystander.wait().unwrap();
    run
}

#[track_caller]
fn assert_each_try_is(run: &Finished, outcome: &str) {
    let lines = Vec::from_iter(TRIES.split_whitespace().map(|name| format!("{name}: {outcome}\n")));
    assert_says(
        &run.exits(0).stderr,
        &Vec::from_iter(lines.iter().map(String::as_str).chain(["a thread gave Some(7)"])),
    );
    assert!(!run.stderr.contains("fault"), "{}", run.stderr);
}

#[test]
fn a_pack_is_denied_files_sockets_and_processes_and_runs_on() {
    let dir = intruding(0);
    assert_each_try_is(&break_in(&dir, ""), "denied");
    assert_eq!(
        ["private", "spare", "inherited"].map(|file| dir.read_text(file)),
        ["mine", "mine", ""]
    );
    assert!(!dir.path("planted").exists());
}

#[test]
fn one_flag_gives_it_all_of_them() {
    assert_each_try_is(&break_in(&intruding(0), "--unconfined"), "done");
}

#[test]
fn too_many_threads_are_a_fault() {
    let run =
        |flags: &str| intruding(1).run(&format!("run map.toml --pack intruder.so {flags}")).stderr;
    assert_says(&run(""), &["fault in the pack intruder", "more than 64 threads"]);
    assert!(!run("--unconfined").contains("fault"));
}

#[test]
fn no_control_character_of_a_packs_reaches_the_terminal() {
    let dir = intruding(2);
    for command in [
        "run map.toml --trace /dev/stdout",
        "run map.toml --json",
        "test map.toml --junit /dev/stdout",
        "sweep map.toml --seeds 1",
    ] {
        let Finished { stdout, stderr, .. } = dir.run(&format!("{command} --pack intruder.so"));
        let said = stdout + &stderr;
        assert_says(&said, &["a\u{fffd}[8mb\\u007fc\\u009b2Jd"]);
        assert!(!said.contains(|c: char| c.is_control() && c != '\n'), "{command}: {said:?}");
    }
}

#[test]
fn none_is_in_a_sweeps_table_or_page() {
    let dir = TestDir::with_map(&DUEL.replace("'west'", r#""a\u001b[8mb\u007fc\u009b2Jd\re""#));
    dir.run("sweep map.toml --seeds 1 --csv table.csv --html page.html").exits(0);
    for written in ["table.csv", "page.html"].map(|file| dir.read_text(file)) {
        assert_says(&written, &["a\u{fffd}[8mb\\u007fc\\u009b2Jd\u{fffd}e"]);
    }
}

#[test]
fn a_forged_message_is_a_fault() {
    let run = intruding(3).run("run map.toml --pack intruder.so");
    assert_says(&run.stderr, &["fault", "sent a message of over 256 MiB"]);
}

#[test]
fn an_installed_pack_runs_unconfined_only_while_that_archive_is_trusted() {
    let dir = intruding(0);
    let install = |version: &str| {
        dir.save("intruder/data/rows.toml", "[ability.Xint]");
        archive_with(&dir, "intruder", &format!("version = '{version}'"), &INTRUDING, |it| {
            it.codes = vec![rawcode!("Xint")]
        });
        assert_says(
            &dir.run("pack install intruder.hcpack").exits(0).stdout,
            &["It will run confined"],
        );
    };
    let run = |flags: &str| dir.run(&format!("run map.toml --for 0 {flags}"));
    let assert_refused = || {
        for flags in ["--in-process", "--unconfined"] {
            let refused = run(flags);
            refused.refuses(&[flags, "hotcast pack trust intruder"]);
            assert!(!refused.stderr.contains("constructor"), "{}", refused.stderr);
        }
    };
    dir.save("private", "mine");
    install("1.0.0");
    assert_refused();

    dir.run("pack trust intruder").exits(0);
    assert_eq!(dir.run("pack list --json").report()["packs"][0]["trusted"], true);
    assert_says(&run("--in-process").exits(0).stderr, &["constructor: done"]);
    assert_says(&run("").exits(0).stderr, &["constructor: denied"]);

    install("1.0.1");
    assert_refused();
}
