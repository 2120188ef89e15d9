use std::fs;

use hotcast_packs::{CrateFiles, Error, Location, Manifest, Medium, Staging, load, scaffold};

use crate::support::{cargo, folder, write};

#[test]
fn a_new_pack_builds_inside_another_workspace_and_loads() {
    let temp = folder();
    write(temp.path().join("Cargo.toml"), "[workspace]");
    let dir = temp.path().join("packs/2 \"Hot\" Spells");
    let new = scaffold(&dir).unwrap();
    assert_eq!(new.name, "pack-2-hot-spells");
    assert_eq!(Location::of(&dir).unwrap(), Location::Crate(dir.clone()));
    let versions = |text: String| -> Vec<String> {
        text.lines().filter(|line| line.starts_with("checksum")).map(str::to_owned).collect()
    };
    let locked = versions(fs::read_to_string(dir.join("Cargo.lock")).unwrap());

    let staging = Staging::new().unwrap();
    let built = cargo().build(&dir).unwrap();
    assert_eq!(built.api, Some(hotcast_packs::api_version()));
    let staged = staging.stage(&built.library).unwrap();
    let description = load(staged.path()).unwrap().describe().unwrap();

    let files = CrateFiles::read(&dir).unwrap();
    assert_eq!(Manifest::parse(&description.manifest, &dir).unwrap(), files.manifest);
    assert_eq!(files.manifest.name, new.name);
    let embedded = description.files.into_iter().map(|(path, bytes)| (dir.join(path), bytes));
    assert_eq!(
        embedded.collect::<Vec<_>>(),
        [files.data, Medium::Art.read(&dir).unwrap()].concat()
    );
    let [ability, status] = description.exports.as_slice() else { panic!("not two exports") };
    assert_eq!((ability.code, status.name.as_str()), (new.ability, "kindled"));

    let used = versions(fs::read_to_string(dir.join("Cargo.lock")).unwrap());
    assert!(!used.is_empty() && used.iter().all(|version| locked.contains(version)));
}

#[test]
fn a_new_packs_files_agree_on_its_ability() {
    let temp = folder();
    let new = scaffold(temp.path()).unwrap();
    let code = new.ability.to_string();
    let read = |path| fs::read_to_string(path).unwrap();
    assert!(read(&new.ability_source).contains("\nconst POWER: f32 = 1.0;\n"));

    let data: toml::Table = read(&new.data_file).parse().unwrap();
    let buff = data["ability"][&code]["BuffID"].as_str().unwrap();
    assert!(data["buff"].get(buff).is_some());

    let map: toml::Table = read(&new.demo_map).parse().unwrap();
    assert_eq!(map["order"][0]["order"].as_str(), Some(code.as_str()));
}

#[test]
fn a_pack_is_not_named_after_one_of_its_dependencies() {
    let temp = folder();
    for name in ["serde", "ability_api", "abi-stable"] {
        assert_eq!(scaffold(&temp.path().join(name)).unwrap().name, format!("{name}-pack"));
    }
}

#[test]
fn nothing_is_overwritten() {
    let temp = folder();
    let file = temp.path().join("notes");
    write(&file, "mine");
    for dir in [temp.path(), &file] {
        assert!(matches!(scaffold(dir), Err(Error::Occupied(_))));
    }
    assert_eq!(temp.path().read_dir().unwrap().count(), 1);
    assert_eq!(fs::read_to_string(file).unwrap(), "mine");
}
