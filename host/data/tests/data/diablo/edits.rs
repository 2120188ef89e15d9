//! A map's cells over a skill's row, and the places where a map names a skill.

use hotcast_data::{MapFile, Source};
use hotcast_model::{Action, Scenario, Tables};

use super::folder;
use crate::support::{Layers, assert_refused};

fn with_map(map: &str) -> Layers {
    folder("Missile\ndart", "skill|mana|manashift|calc1\nDart Fan|3|8|lvl\nGust").map(map)
}

fn scenario(map: &str, tables: &Tables) -> Result<Scenario, hotcast_data::Error> {
    MapFile::parse(&Source::new("map.toml", map))?.scenario(tables)
}

#[test]
fn a_map_sets_a_skills_cell() {
    let tables = with_map("[skill_row.'dart fan']\nmana = 7\nlvlmana = 2").tables().diablo;
    assert_eq!(tables.skills[0].mana.at(3).points(), 11.0);
}

#[test]
fn a_doubtful_cell_of_a_skill_is_refused() {
    for (map, place, says) in [
        ("[skill_row.Gist]\nmana = 7", "map.toml:1", "there is no skill `Gist`"),
        ("[skill_row.Gust]\nmanna = 7", "map.toml:2", "no column `manna` of a skill"),
        ("[skill_row.Gust]\ncalc1 = '1 +'", "map.toml:2", "`calc1` is a bad calc"),
    ] {
        assert_refused(with_map(map).compile(), place, says);
    }
}

#[test]
fn an_edit_teaches_a_skill_by_name() {
    let map = "unit = [{ name = 'a' }]\nedit = [{ unit = 'a', skills = { gust = 4 } }]";
    let tables = with_map(map).tables();
    let action = &scenario(map, &tables).unwrap().orders[0].command.action;
    let Action::Edit(edit) = action else { panic!("{action:?}") };
    assert_eq!(edit.abilities, [(tables.skill_alias("Gust").unwrap(), 4)]);
    assert_refused(
        scenario(&map.replace("gust", "gist"), &tables),
        "map.toml:2",
        "no skill `gist`",
    );
}

#[test]
fn an_expected_cooldown_names_a_skill_as_its_table_does() {
    let tables = with_map("").tables();
    let expecting = |name| {
        let expect =
            format!("expect = [{{ time = 1, unit = 'a', cooldowns = {{ '{name}' = 0 }} }}]");
        scenario(&format!("unit = [{{ name = 'a' }}]\n{expect}"), &tables)
    };
    assert!(expecting("Dart Fan").is_ok() && expecting("Gust").is_ok());
    assert_refused(expecting("gust"), "map.toml:2", "is counted as `gust`");
    assert_refused(expecting("Dart Fun"), "map.toml:2", "no ability or skill `Dart Fun`");
}

#[test]
fn a_skill_shares_an_order_name_that_is_its_own_name() {
    let tables = with_map("").pack("[ability.A000]\nOrder = 'gust'").tables();
    let orders =
        |name| &tables.abilities.get(tables.skill_alias(name).unwrap()).unwrap().orders.cast;
    assert_eq!(*orders("Gust"), ["gust"]);
    assert!(orders("Dart Fan").is_empty());
}
