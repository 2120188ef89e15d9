use std::fs::{self, File, TryLockError};
use std::io::Read as _;

use hotcast_packs::{Archive, Store};

use crate::support::{archive, archive_for_host, folder, pack, write};

fn of(name: &str, version: &str) -> Archive {
    archive_for_host(pack(name, version).path())
}

/// Each pack's name, and its version or its problem.
fn listed(store: &Store) -> Vec<String> {
    let packs = store.list().unwrap().into_iter();
    Vec::from_iter(packs.map(|pack| match pack.archive {
        Ok(archive) => format!("{} {}", pack.name, archive.manifest().version),
        Err(problem) => format!("{}: {problem}", pack.name),
    }))
}

#[test]
fn packs_are_installed_upgraded_and_removed() {
    let temp = folder();
    let store = Store::at(temp.path().join("home/packs"));
    assert!(listed(&store).is_empty() && !store.folder().exists());

    for (name, version) in [("b", "1.0.0"), ("a-b", "1.0.0"), ("a", "1.0.0"), ("b", "2.0.0")] {
        store.lock().unwrap().install(&of(name, version)).unwrap();
    }
    assert_eq!(listed(&store), ["a 1.0.0", "a-b 1.0.0", "b 2.0.0"]);

    let locked = store.lock().unwrap();
    locked.remove(&locked.list().unwrap()[1]).unwrap();
    let foreign = ("riscv64gc-pc-windows-msvc", crate::support::WINDOWS.1);
    locked.install(&archive(pack("b", "3.0.0").path(), foreign).unwrap()).unwrap_err();
    drop(locked);
    assert_eq!(listed(&store), ["a 1.0.0", "b 2.0.0"]);
}

#[test]
fn an_upgrade_never_touches_the_old_file_and_a_killed_one_leaves_no_mark() {
    let temp = folder();
    let store = Store::at(temp.path().to_owned());
    store.lock().unwrap().install(&of("a", "1.0.0")).unwrap();
    let (path, draft) = (temp.path().join("a.hcpack"), temp.path().join(".hotcast-draft-x.hcpack"));
    let (before, mut reader) = (fs::read(&path).unwrap(), File::open(&path).unwrap());
    write(&draft, &before[..before.len() / 2]);
    assert_eq!(listed(&store), ["a 1.0.0"]);

    store.lock().unwrap().install(&of("a", "2.0.0")).unwrap();
    let mut read = Vec::new();
    reader.read_to_end(&mut read).unwrap();
    assert!(read == before && !draft.exists());
    assert_eq!(listed(&store), ["a 2.0.0"]);
}

#[test]
fn a_locked_store_keeps_readers_out() {
    let temp = folder();
    let store = Store::at(temp.path().to_owned());
    let locked = store.lock().unwrap();
    let other = File::open(temp.path().join(".lock")).unwrap();
    assert!(matches!(other.try_lock_shared(), Err(TryLockError::WouldBlock)));

    let archives = [of("a", "1.0.0"), of("b", "1.0.0")];
    std::thread::scope(|scope| {
        let reader = scope.spawn(|| listed(&store));
        archives.iter().for_each(|archive| locked.install(archive).unwrap());
        drop(locked);
        assert_eq!(reader.join().unwrap(), ["a 1.0.0", "b 1.0.0"]);
    });
}

#[test]
fn a_damaged_or_misnamed_file_is_listed_with_its_problem() {
    let temp = folder();
    of("a", "1.0.0").write(&temp.path().join("b.hcpack")).unwrap();
    write(temp.path().join("c.hcpack"), b"PK\x03\x04");
    write(temp.path().join("notes.txt"), "");
    let [b, c] = &listed(&Store::at(temp.path().to_owned()))[..] else { panic!("not two") };
    assert!(b.starts_with("b: ") && b.contains("it holds the pack `a`"), "{b}");
    assert!(c.starts_with("c: ") && c.contains("the archive is damaged"), "{c}");
}
