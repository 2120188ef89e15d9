//! How many reports a save gives depends on timing, so each test waits for the one that must come last.
//! To show that something is not reported, it makes a later change and waits for that.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use hotcast_packs::{Cargo, Change, Location, PackId, Staged, Staging, Store, Watcher};

use crate::support::{
    archive_for_host, cargo, folder, library, lookalike, manifest, modified, pack, small_crate,
    write, write_old,
};

/// A build may wait behind another test's, which compiles a real pack's dependencies.
const LIMIT: Duration = Duration::from_secs(300);
const ID: PackId = PackId(7);

struct Rig {
    watcher: Watcher,
    changes: Receiver<Change>,
    staging: Arc<Staging>,
}

impl Rig {
    fn new(cargo: Cargo) -> Self {
        let (sender, changes) = mpsc::channel();
        let watcher = Watcher::with_cargo(cargo, move |change| _ = sender.send(change)).unwrap();
        Self { watcher, changes, staging: Arc::new(Staging::new().unwrap()) }
    }

    /// Watches a pack whose present code is running.
    fn running(path: &Path) -> Self {
        let mut rig = Self::new(cargo());
        let library = match path.is_dir() {
            true => rig.staging.stage_build(&cargo().build(path).unwrap()),
            false => rig.staging.stage(path),
        };
        rig.watch(path, Some(&library.unwrap()));
        rig
    }

    fn watch(&mut self, path: &Path, running: Option<&Staged>) {
        let location = Location::of(path).unwrap();
        self.watcher.watch_pack(ID, &location, self.staging.clone(), running).unwrap();
    }

    fn next(&self) -> Change {
        self.changes.recv_timeout(LIMIT).expect("a change is reported")
    }

    /// The changes before the first that is `wanted`.
    fn until(&self, wanted: impl Fn(&Change) -> bool) -> Vec<Change> {
        std::iter::repeat_with(|| self.next()).take_while(|change| !wanted(change)).collect()
    }

    fn until_built(&self, mark: u8) -> Vec<Change> {
        self.until(|change| is_built(change, mark))
    }

    fn until_failed(&self, cause: &str) -> Vec<Change> {
        self.until(
            |change| matches!(change, Change::Failed { message, .. } if message.contains(cause)),
        )
    }

    /// The other files that are reported before `path`.
    fn until_file(&self, path: &Path) -> Vec<PathBuf> {
        let files = std::iter::repeat_with(|| match self.next() {
            Change::File(file) | Change::PackData { pack: ID, file } => file,
            other => panic!("{other:?}"),
        });
        files.take_while(|file| file != path).collect()
    }
}

/// Whether the change brings the library of `lookalike(mark)`.
fn is_built(change: &Change, mark: u8) -> bool {
    let Change::Built { pack: ID, library, .. } = change else { return false };
    fs::read(library.path()).unwrap().windows(64).any(|bytes| bytes == [mark; 64])
}

fn save_by_rename(path: &Path, contents: impl AsRef<[u8]>) {
    let scratch = path.with_file_name(".saving");
    write(&scratch, contents);
    fs::rename(scratch, path).unwrap();
}

#[test]
fn saves_of_every_kind_are_built() {
    let temp = small_crate("saved");
    let source = temp.path().join("src/lib.rs");
    let rig = Rig::running(temp.path());

    write(&source, lookalike(2));
    assert!(matches!(rig.until_built(2)[..], [Change::Building(ID), ..]));

    save_by_rename(&source, lookalike(3));
    rig.until_built(3);

    (4..=20).for_each(|mark| write(&source, lookalike(mark)));
    rig.until_built(20);

    // A module in a new folder, named like the one that is never watched.
    let module = temp.path().join("src/target/mod.rs");
    write(&module, lookalike(21));
    write(&source, "mod target;");
    rig.until_built(21);
    write(&module, lookalike(22));
    rig.until_built(22);
    fs::remove_file(&module).unwrap();
    rig.until_failed("E0583");
}

#[test]
fn an_old_file_moved_over_a_source_is_built_and_keeps_its_date() {
    let temp = small_crate("restored");
    let backup = temp.path().join("backup");
    write_old(&backup, lookalike(2));
    let date = modified(&backup);
    let rig = Rig::running(temp.path());

    fs::rename(backup, temp.path().join("src/lib.rs")).unwrap();
    let before = rig.until_built(2);
    assert!(before.iter().all(|change| matches!(change, Change::Building(ID))), "{before:?}");
    assert_eq!(modified(temp.path().join("src/lib.rs")), date);
}

#[test]
fn whatever_the_compiler_read_is_watched() {
    let temp = folder();
    let at = |path| temp.path().join(path);
    let dependency = "[dependencies]\nfar-helper.path = '../far helper'\n[workspace]";
    write(at("pack/Cargo.toml"), manifest("far-reaching", "['cdylib']") + dependency);
    write(at("pack/pack.toml"), "name = 'far-reaching'\nversion = '1.0.0'");
    let sum = "far_helper::MARK + include!(\"../data/a.txt\") + include!(\"../../b.txt\")";
    write(at("pack/src/lib.rs"), lookalike(1).replace("[1;", &format!("[{sum};")));
    write(at("far helper/Cargo.toml"), manifest("far-helper", "['rlib']"));
    write(at("far helper/src/lib.rs"), "pub const MARK: u8 = 1;");
    write(at("pack/data/a.txt"), "0");
    write(at("b.txt"), "0");
    let rig = Rig::running(&at("pack"));

    write(at("pack/data/a.txt"), "10");
    rig.until_built(11);
    write(at("b.txt"), "100");
    rig.until_built(111);

    // Files that no build has read yet.
    write(at("far helper/src/lib.rs"), "mod mark; pub use mark::MARK;");
    rig.until_failed("E0583");
    write(at("far helper/src/mark.rs"), "pub const MARK: u8 = include!(\"../../c.txt\");");
    rig.until_failed("c.txt");
    write(at("c.txt"), "2");
    rig.until_built(112);
    write_old(at("c.txt"), "3");
    rig.until_built(113);
}

#[test]
fn undoing_a_mistake_is_unchanged() {
    let temp = small_crate("undone");
    let source = temp.path().join("src/lib.rs");
    let rig = Rig::running(temp.path());

    save_by_rename(&source, "const A: u8 = ();");
    rig.until_failed("mismatched types");
    save_by_rename(&source, lookalike(1));
    let before = rig.until(|change| matches!(change, Change::Unchanged(ID)));
    assert!(!before.iter().any(|change| matches!(change, Change::Built { .. })), "{before:?}");
}

#[test]
fn a_pack_that_is_not_running_is_built_at_once() {
    let temp = small_crate("warmed");
    let mut rig = Rig::new(cargo());
    rig.watch(temp.path(), None);
    assert!(matches!(rig.until_built(1)[..], [Change::Building(ID)]));
}

#[test]
fn a_save_between_the_first_build_and_the_watch_is_built() {
    let temp = small_crate("early");
    let mut rig = Rig::new(cargo());
    let running = rig.staging.stage_build(&cargo().build(temp.path()).unwrap()).unwrap();
    write(temp.path().join("src/lib.rs"), lookalike(2));
    rig.watch(temp.path(), Some(&running));
    rig.until_built(2);
}

#[test]
fn data_is_reported_and_nothing_but_sources_is_built() {
    let temp = small_crate("tuned");
    let rig = Rig::running(temp.path());
    let at = |path| temp.path().join(path);

    fs::read(at("src/lib.rs")).unwrap();
    for other in ["target/out.rs", ".git/a.rs", "src/.lib.rs.swp", "maps/a.toml", "data/a.toml~"] {
        write(at(other), "");
    }
    let data = ["data/heroes/a.toml", "art/a.toml", "data/b.toml"].map(at);
    for file in &data {
        write(file, "");
        assert!(rig.until_file(file).iter().all(|other| data.contains(other)));
    }
}

#[test]
fn a_saved_manifest_is_built() {
    let temp = small_crate("amended");
    let rig = Rig::running(temp.path());
    write(temp.path().join("pack.toml"), "name = 'amended'\nversion = '2.0.0'");
    assert!(matches!(rig.next(), Change::Building(ID)));
}

#[test]
fn a_store_is_watched_from_before_it_exists() {
    let temp = folder();
    let store = Store::at(temp.path().join("home/packs"));
    let mut rig = Rig::new(cargo());
    rig.watcher.watch_store(&store).unwrap();

    for name in ["a", "b"] {
        store.lock().unwrap().install(&archive_for_host(pack(name, "1.0.0").path())).unwrap();
        let others = rig.until_file(&store.folder().join(format!("{name}.hcpack")));
        assert!(others.iter().all(|file| store.holds(file)), "{others:?}");
    }
    let first = store.list().unwrap().remove(0);
    store.lock().unwrap().remove(&first).unwrap();
    rig.until_file(&first.path);
}

#[test]
fn a_half_written_library_fails_until_it_is_whole() {
    let temp = folder();
    let path = temp.path().join("pack.so");
    write(&path, library(&lookalike(1)));
    let rig = Rig::running(&path);

    let next = library(&lookalike(2));
    write(&path, &next[..next.len() - 1]);
    rig.until_failed(&format!("{}: the library is truncated", path.display()));
    write(&path, &next);
    rig.until_built(2);
    save_by_rename(&path, &next);
    rig.until(|change| matches!(change, Change::Unchanged(ID)));
}

#[test]
fn a_library_outlives_its_folders() {
    let temp = folder();
    let path = temp.path().join("target/debug/pack.so");
    let libraries = [1, 2, 3, 4].map(|mark| library(&lookalike(mark)));
    write(&path, &libraries[0]);
    let rig = Rig::running(&path);

    fs::remove_dir_all(temp.path().join("target")).unwrap();
    rig.until_failed("cannot read");
    write(&path, &libraries[1]);
    rig.until_built(2);

    // Too quickly for the watcher to see them gone.
    fs::remove_dir_all(temp.path().join("target")).unwrap();
    write(&path, &libraries[2]);
    rig.until_built(3);
    write(&path, &libraries[3]);
    rig.until_built(4);
}

#[test]
fn a_file_is_reported_alone() {
    let temp = folder();
    let [map, last] = ["maps/../maps/a.toml", "last"].map(|path| temp.path().join(path));
    write(temp.path().join("maps/a.toml"), "");
    write(&last, "");
    let mut rig = Rig::new(cargo());
    rig.watcher.watch_file(&map).unwrap();
    rig.watcher.watch_file(&last).unwrap();
    assert!(rig.watcher.watch_file(&temp.path().join("absent")).is_err());

    write(temp.path().join("maps/b.toml"), "");
    save_by_rename(&map, "seed = 1");
    assert_eq!(rig.until_file(&map), [] as [PathBuf; 0]);
    write(&last, "1");
    assert!(rig.until_file(&last).iter().all(|file| *file == map));
}

#[test]
fn a_folder_reports_what_comes_changes_and_goes_at_any_depth() {
    let (temp, outside) = (folder(), folder());
    let mut rig = Rig::new(cargo());
    rig.watcher.watch_folder(temp.path()).unwrap();

    write(outside.path().join("Units/deep/a.slk"), "");
    write(outside.path().join("Units/deep/b.slk"), "");
    fs::rename(outside.path().join("Units"), temp.path().join("Units")).unwrap();
    let [a, b] = ["a.slk", "b.slk"].map(|name| temp.path().join("Units/deep").join(name));
    assert_eq!(rig.until_file(&b), std::slice::from_ref(&a));

    write(&a, "ID");
    rig.until_file(&a);
    fs::remove_file(&b).unwrap();
    rig.until_file(&b);
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::symlink;
    use std::process::Command;
    use std::time::Instant;

    use super::*;

    #[test]
    fn a_linked_library_is_followed_through_edits_and_relinking() {
        let temp = folder();
        let [link, first, second] =
            ["link.so", "first/a.so", "second/a.so"].map(|path| temp.path().join(path));
        write(&first, library(&lookalike(1)));
        symlink("first/a.so", &link).unwrap();
        let rig = Rig::running(&link);

        save_by_rename(&first, library(&lookalike(2)));
        rig.until_built(2);

        write(&second, library(&lookalike(3)));
        fs::remove_file(&link).unwrap();
        symlink(&second, &link).unwrap();
        rig.until_built(3);
        write(&second, library(&lookalike(4)));
        rig.until_built(4);
    }

    /// Watches a crate with `sh` as cargo, so that `cargo rustc` runs the crate's file `rustc`: this `script`.
    fn scripted(dir: &Path, script: &str) -> Rig {
        write(dir.join("rustc"), script);
        write(
            dir.join("metadata"),
            format!("exec '{}' metadata \"$@\"", cargo().program.display()),
        );
        let mut rig = Rig::new(Cargo { program: "sh".into(), ..cargo() });
        rig.watch(dir, None);
        rig
    }

    /// The first line of a file, once there is one.
    fn line_of(path: &Path) -> String {
        let deadline = Instant::now() + LIMIT;
        loop {
            let text = fs::read_to_string(path).unwrap_or_default();
            if let Some((line, _)) = text.split_once('\n') {
                return line.to_owned();
            }
            assert!(Instant::now() < deadline, "{} was not written", path.display());
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    #[test]
    fn cargo_is_left_out_of_an_edit_only_while_nothing_else_has_changed() {
        let temp = folder();
        let at = |path| temp.path().join(path);
        let source = |added: u8| {
            let mark =
                format!("[direct_helper::MARK + {added} + if cfg!(more) {{ 50 }} else {{ 0 }};");
            format!(
                "#![allow(unexpected_cfgs)]\nfn unused_{added}() {{}}\n{}",
                lookalike(1).replace("[1;", &mark)
            )
        };
        let dependency = "[dependencies]\ndirect-helper.path = 'helper'\n[workspace]";
        write(at("Cargo.toml"), manifest("direct", "['cdylib']") + dependency);
        write(at("pack.toml"), "name = 'direct'\nversion = '1.0.0'");
        write(at("helper/Cargo.toml"), manifest("direct-helper", "['rlib']"));
        write(at("helper/src/lib.rs"), "pub const MARK: u8 = 10;");
        write(at("src/lib.rs"), source(1));
        let script = format!("echo >> .runs; exec '{}' rustc \"$@\"", cargo().program.display());
        let rig = scripted(temp.path(), &script);
        let runs = || fs::read(at(".runs")).unwrap().len();
        let edit = |added, mark| {
            save_by_rename(&at("src/lib.rs"), source(added));
            rig.until_built(mark);
        };
        rig.until_built(11);
        edit(2, 12);

        // A build that a late report of the same save cancels can leave the call unknown, so one more edit is allowed.
        let is_direct = |added| {
            let before = runs();
            edit(added, 10 + added);
            runs() == before
        };
        assert!(is_direct(3) || is_direct(4) && is_direct(5));

        // What the compiler wrote by itself is known to later builds.
        write_old(at(".old"), source(2));
        fs::rename(at(".old"), at("src/lib.rs")).unwrap();
        rig.until_built(12);
        let warnings = cargo().build(temp.path()).unwrap().warnings;
        assert!(matches!(&warnings[..], [only] if only.contains("unused_2")), "{warnings:?}");

        edit(6, 16);
        write_old(at("helper/src/lib.rs"), "pub const MARK: u8 = 20;");
        rig.until_built(26);
        edit(7, 27);
        write(at(".cargo/config.toml"), "build.rustflags = ['--cfg', 'more']");
        edit(8, 78);
        save_by_rename(&at("src/lib.rs"), "const A: u8 = ();");
        rig.until_failed("mismatched types");
        edit(9, 79);
    }

    #[test]
    fn a_build_that_a_save_overtakes_is_cancelled_with_its_compilers() {
        let temp = small_crate("overtaken");
        let at = |path| temp.path().join(path);
        // The first build waits for a child that holds its output open, so it ends only if both are killed.
        let script = format!(
            "[ -e started ] && exec '{}' rustc \"$@\"; sleep 3600 & echo > started; wait",
            cargo().program.display()
        );
        let rig = scripted(temp.path(), &script);

        line_of(&at("started"));
        write(at("src/lib.rs"), lookalike(2));
        let before = rig.until_built(2);
        assert!(before.iter().all(|change| matches!(change, Change::Building(ID))), "{before:?}");
    }

    #[test]
    fn dropping_the_watcher_ends_its_build_and_its_reports() {
        let temp = small_crate("dropped");
        let Rig { watcher, changes, .. } = scripted(temp.path(), "echo $$ > pid; exec sleep 3600");
        let probe = format!("kill -0 {} 2>/dev/null", line_of(&temp.path().join("pid")));
        let is_running = || Command::new("sh").args(["-c", &probe]).status().unwrap().success();
        assert!(is_running());

        drop(watcher);
        assert!(!is_running());
        assert!(matches!(changes.iter().collect::<Vec<_>>()[..], [Change::Building(ID)]));
    }
}
