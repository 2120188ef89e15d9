//! The packs in `examples/`, and `docs/tutorial.md`. A new example joins these tests by existing.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::support::packs::{self, Edit};
use crate::support::{Finish, TestDir, assert_says, checkout, target_folder};

fn examples() -> Vec<String> {
    let entries = checkout().join("examples").read_dir().unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

/// The task example as it was before its field was renamed.
const EARLIER_TASK: &str = "earlier-task";

/// Where the libraries are, once they have been built outside the checkout.
static LIBRARIES: LazyLock<PathBuf> = LazyLock::new(|| {
    let dir = TestDir::new();
    let build = |example: &str, name: &str, edits: &[Edit]| {
        let name = format!("example-{name}");
        packs::copy_crate(&dir, &checkout().join("examples").join(example), &name);
        edits.iter().for_each(|(old, new)| dir.edit(&format!("{name}/src/lib.rs"), old, new));
        packs::build(&dir, &name);
    };
    examples().iter().for_each(|example| build(example, example, &[]));
    build("task", EARLIER_TASK, &[("beaten", "count")]);
    target_folder().join("test-packs/hotcast")
});

/// The option that loads an example as a bare library.
fn pack(example: &str) -> String {
    let file = format!("{DLL_PREFIX}example_{}{DLL_SUFFIX}", example.replace('-', "_"));
    format!("--pack={}", LIBRARIES.join(file).display())
}

#[test]
fn every_example_checks_alone_and_passes_its_maps_beside_the_others() {
    let (dir, mut maps) = (TestDir::new(), Vec::new());
    for example in examples() {
        dir.copy(&checkout().join("examples").join(&example).join("maps"), &example);
        dir.hotcast(&format!("check {example}/demo.toml")).arg(pack(&example)).finish().exits(0);
        maps.extend(
            packs::files_under(&dir.path(&example))
                .iter()
                .filter(|file| file.extension() == Some("toml".as_ref()))
                .map(|map| Path::new(&example).join(map)),
        );
    }
    let mut command = dir.hotcast("test --continuity 2");
    let tested = command.args(&maps).args(examples().iter().map(|example| pack(example))).finish();
    assert_says(&tested.exits(0).stdout, &[&format!("\n{} passed, 0 failed", maps.len())]);
    assert!(!tested.stdout.contains("(0 checked)"), "{}", tested.stdout);
}

#[test]
fn every_example_is_listed_and_embeds_all_of_its_files() {
    let read = |file: &str| fs::read_to_string(checkout().join("examples").join(file)).unwrap();
    for example in examples() {
        assert_says(&read("README.md"), &[&format!("]({example})")]);
        let source = read(&format!("{example}/src/lib.rs"));
        for file in packs::files_under(&checkout().join("examples").join(&example)) {
            if ["data", "art", "sounds"].iter().any(|folder| file.starts_with(folder)) {
                assert_says(&source, &[&file.to_str().unwrap().replace('\\', "/")]);
            }
        }
    }
}

#[test]
fn the_task_example_takes_over_from_a_build_with_the_old_field() {
    let dir = TestDir::with_map(include_str!("../examples/task/maps/demo.toml"));
    dir.hotcast("run map.toml --for 7 --save three-beats")
        .arg(pack(EARLIER_TASK))
        .finish()
        .exits(0);
    let report = dir.hotcast("run --load three-beats --json").arg(pack("task")).finish().report();
    // As its map has it. A count that started again would have reached 10, and left 390.
    assert_eq!(report["units"]["inside"]["life"], 220);
}

/// Somebody at a terminal, who does what each of the page's blocks says.
struct Reader {
    dir: TestDir,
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
                self.folder.push(folder);
                // This points it at an identical copy of the API, which is compiled already.
                packs::copy_crate(&self.dir, &self.dir.path(folder), folder);
                continue;
            }
            let arguments = command.strip_prefix("hotcast ").expect(line);
            // The real build compiles every dependency again.
            let arguments = arguments.replace("pack build", "pack build --quick");
            let mut command = self.dir.hotcast(&arguments);
            let finished = command.current_dir(self.dir.path(&self.folder)).finish();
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
            self.dir.edit(&file, &without('+'), &without('-'));
        }
    }
}

#[test]
fn the_tutorial_can_be_followed_to_the_letter() {
    let page = fs::read_to_string(checkout().join("docs/tutorial.md")).unwrap();
    let mut reader = Reader { dir: TestDir::new(), folder: PathBuf::new(), printed: String::new() };
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", commands) => reader.type_in(commands),
            ("text", shown) => assert_says(&reader.printed, &shown.lines().collect::<Vec<_>>()),
            ("diff", patch) => reader.patch(patch),
            ("rust" | "toml", contents) => reader.dir.save(reader.file(contents).0, contents),
            (language, _) => panic!("what is to be done with a block of `{language}`?"),
        }
    }
    assert!(reader.dir.path("embers/embers.hcpack").is_file(), "the page stops short");
}
