//! First inputs, from the repository's own files.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::bundle;

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const CAST: (&str, &[u8]) = (
    "map.toml",
    b"unit=[{name='a',abilities={AOcl=1}},{name='b',player=1,at=[300,0]}]\n\
      order=[{unit='a',order='AOcl',target='b'}]",
);

pub(crate) fn write(folder: &Path, seeds: &[Vec<u8>]) {
    let mut seeds = seeds.iter().enumerate();
    let written = fs::create_dir_all(folder).and_then(|()| {
        seeds.try_for_each(|(index, seed)| fs::write(folder.join(format!("seed-{index}")), seed))
    });
    if let Err(error) = written {
        eprintln!("{}: {error}", folder.display());
        std::process::exit(2);
    }
}

pub(crate) fn in_map_folders(extension: &str) -> impl Iterator<Item = PathBuf> {
    let folders = ["abilities/warcraft", "abilities/missiles/maps", "tests/maps"];
    let walk = |folder| WalkDir::new(Path::new(ROOT).join(folder)).sort_by_file_name();
    let paths = folders.into_iter().flat_map(walk).flatten().map(|entry| entry.into_path());
    let paths = paths.filter(|path| path.iter().any(|part| part == "maps"));
    paths.filter(move |path| path.extension().is_some_and(|found| found == extension))
}

pub(crate) fn maps() -> Vec<Vec<u8>> {
    in_map_folders("toml").flat_map(fs::read).collect()
}

pub(crate) fn jass() -> Vec<Vec<u8>> {
    in_map_folders("j").flat_map(fs::read).collect()
}

pub(crate) fn slk() -> Vec<Vec<u8>> {
    alone_and_cast(
        "AbilityData.slk",
        b"ID;PWXL;N;E\nB;X4;Y2;D0\nC;X1;Y1;K\"alias\"\nC;X2;K\"code\"\nC;X3;K\"levels\"\n\
          C;X4;K\"DataA1\"\nC;X1;Y2;K\"AOcl\"\nC;X2;K\"AOcl\"\nC;X3;K3\nF;X4\nC;K8.5\nE\n",
    )
}

pub(crate) fn profiles() -> Vec<Vec<u8>> {
    let profile = b"// A note\n[AOcl]\nName=\"A, b\"\nMissileart=a.mdl,b.mdl\nMissilespeed=900\n";
    let constants = b"[Misc]\nDefenseArmor=0.06\nDamageBonusNormal=1,1.5,1,0.7,1,1,0.05,1\n";
    [alone_and_cast("OrcAbilityFunc.txt", profile), alone_and_cast("MiscGame.txt", constants)]
        .concat()
}

fn alone_and_cast(name: &str, contents: &[u8]) -> Vec<Vec<u8>> {
    vec![bundle::join(&[(name, contents)]), bundle::join(&[(name, contents), CAST])]
}

pub(crate) fn tables() -> Vec<Vec<u8>> {
    let missiles: (_, &[u8]) =
        ("Missiles.txt", include_bytes!("../../abilities/missiles/data/Missiles.txt"));
    let skills: (_, &[u8]) =
        ("Skills.txt", include_bytes!("../../abilities/missiles/data/Skills.txt"));
    let fired = ["Amis", "Mnov", "Mmet", "Mwal", "Msek", "Marc", "Mven"].map(|ability| {
        let map = String::from_utf8_lossy(CAST.1).replace("AOcl", ability);
        bundle::join(&[missiles, skills, (CAST.0, map.as_bytes())])
    });
    fired.into_iter().chain([bundle::join(&[missiles, skills])]).collect()
}

pub(crate) fn calcs() -> Vec<Vec<u8>> {
    let calcs =
        ["2 + 3 * -4 ^ 2", "(lvl < 2) ? ln12 : dm12 / par1", "min(skill('s'.edmx), rand(1, 6))"];
    calcs.map(Vec::from).into()
}

/// A flat land of two tiles by two.
pub(crate) fn binaries() -> Vec<Vec<u8>> {
    let numbers = |numbers: &[u32]| Vec::from_iter(numbers.iter().flat_map(|n| n.to_le_bytes()));
    let corners = [0, 0x20, 0, 0x20, 0, 0, 2].repeat(9);
    let terrain: [&[u8]; 7] = [
        b"W3E!",
        &numbers(&[11]),
        b"L",
        &numbers(&[0, 1]),
        b"Ldrt",
        &numbers(&[0, 3, 3, 0, 0]),
        &corners,
    ];
    vec![bundle::join(&[("war3map.w3e", &terrain.concat())])]
}
