//! The packs in `examples/`, and `docs/tutorial.md`. A new example joins these tests by existing.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Desk, Finish, assert_says, checkout, packs};

fn examples() -> Vec<String> {
    let entries = checkout().join("examples").read_dir().unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

/// Copies an example out of the checkout, as a crate of this name.
fn copy(desk: &Desk, example: &str, name: &str) {
    packs::copy_crate(desk, &checkout().join("examples").join(example), name);
}

/// Each is run as a bare library, so a file that `export_pack!` leaves out is missed.
#[test]
fn every_example_checks_alone_and_passes_its_maps_beside_the_others() {
    let (desk, index) =
        (Desk::new(), fs::read_to_string(checkout().join("examples/README.md")).unwrap());
    let (mut options, mut maps) = (String::new(), Vec::new());
    for example in examples() {
        assert_says(&index, &[&format!("]({example})")]);
        let name = format!("example-{example}");
        copy(&desk, &example, &name);
        desk.save(format!("{name}.so"), packs::build(&desk, &name));

        let source = desk.read_text(&format!("{name}/src/lib.rs"));
        for file in packs::files_under(&desk.path(&name)) {
            if ["data", "art", "sounds"].iter().any(|folder| file.starts_with(folder)) {
                assert_says(&source, &[&file.to_str().unwrap().replace('\\', "/")]);
            } else if file.starts_with("maps") {
                let map = Path::new(&name).join(file);
                assert_says(&desk.read_text(map.to_str().unwrap()), &["\nexpect = ["]);
                maps.push(map);
            }
        }
        desk.run(&format!("check {name}/maps/demo.toml --pack {name}.so")).exits(0);
        options += &format!(" --pack {name}.so");
    }
    let tested = desk.hotcast(&format!("test --continuity 2{options}")).args(&maps).finish();
    assert_says(&tested.exits(0).stdout, &[&format!("\n{} passed, 0 failed", maps.len())]);
}

#[test]
fn the_task_example_takes_over_from_a_build_with_the_old_field() {
    let desk = Desk::new();
    copy(&desk, "task", "example-task");
    desk.save("new.so", packs::build(&desk, "example-task"));
    copy(&desk, "task", "earlier-task");
    desk.edit("earlier-task/src/lib.rs", "beaten", "count");
    desk.save("old.so", packs::build(&desk, "earlier-task"));

    desk.run("run example-task/maps/demo.toml --pack old.so --for 7 --save three-beats").exits(0);
    let report = desk.run("run --load three-beats --pack new.so --json").report();
    // As its map has it. A count that started again would have dealt 60 more.
    assert_eq!(report["units"]["inside"]["life"], 220);
}

/// Somebody at a terminal, who does what each of the page's blocks says.
struct Reader {
    desk: Desk,
    folder: PathBuf,
    /// What the last block of commands printed.
    printed: String,
}

impl Reader {
    fn type_in(&mut self, commands: &str) {
        self.printed.clear();
        for line in commands.lines() {
            let (command, comment) = line.split_once(" # ").unwrap_or((line, ""));
            if let Some(folder) = command.strip_prefix("cd ") {
                self.folder.push(folder.trim());
                continue;
            }
            let arguments = command.strip_prefix("hotcast ").expect(line);
            // The real build compiles every dependency again.
            let arguments = arguments.replace("pack build", "pack build --quick");
            let mut command = self.desk.hotcast(&arguments);
            let finished = command.current_dir(self.desk.path(&self.folder)).finish();
            finished.exits(i32::from(comment == "fails"));
            assert!(!finished.stderr.contains("warning"), "{line}: {}", finished.stderr);
            self.printed += &(finished.stdout + &finished.stderr);
        }
    }

    /// The file that a block's first line names, and the rest of the block.
    fn file<'a>(&self, block: &'a str) -> (String, &'a str) {
        let (heading, rest) = block.split_once('\n').unwrap();
        let file = self.folder.join(heading.split_once(' ').unwrap().1);
        (file.into_os_string().into_string().unwrap(), rest)
    }

    /// An empty line separates a patch's changes.
    fn patch(&self, block: &str) {
        let (file, changes) = self.file(block);
        for change in changes.split("\n\n") {
            let without = |sign| -> String {
                let kept = change.lines().filter(|line| !line.starts_with(sign));
                kept.map(|line| format!("{}\n", &line[1..])).collect()
            };
            self.desk.edit(&file, &without('+'), &without('-'));
        }
    }
}

#[test]
fn the_tutorial_can_be_followed_to_the_letter() {
    let page = fs::read_to_string(checkout().join("docs/tutorial.md")).unwrap();
    let mut reader = Reader { desk: Desk::new(), folder: PathBuf::new(), printed: String::new() };
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", commands) => reader.type_in(commands),
            ("text", shown) => assert_says(&reader.printed, &shown.lines().collect::<Vec<_>>()),
            ("diff", patch) => reader.patch(patch),
            ("rust" | "toml", contents) => reader.desk.save(reader.file(contents).0, contents),
            (language, _) => panic!("what is to be done with a block of `{language}`?"),
        }
    }
    assert!(reader.desk.path("embers/embers.hcpack").is_file(), "the page stops short");
}
