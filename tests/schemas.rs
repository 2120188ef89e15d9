//! `hotcast schema`, against the files that Hotcast itself has.

use std::fs;

use hotcast_packs::BUNDLED;
use serde_json::{Value, json};

use crate::support::{TestDir, checkout, packs};

/// Whether a value fits a schema, by as much of the standard as Hotcast's schemas use.
fn fits(value: &Value, schema: &Value) -> bool {
    let Some(rules) = schema.as_object() else { return *schema != false };
    let items = || value.as_array().into_iter().flatten();
    let fields = || value.as_object().into_iter().flatten();
    let is_a = |kind: &Value| match kind.as_str().unwrap() {
        "integer" => value.is_i64() || value.is_u64(),
        "number" => value.is_number(),
        "string" => value.is_string(),
        "boolean" => value.is_boolean(),
        "array" => value.is_array(),
        "object" => value.is_object(),
        _ => value.is_null(),
    };
    rules.iter().all(|(rule, given)| match rule.as_str() {
        "type" => given.as_array().map_or_else(|| is_a(given), |kinds| kinds.iter().any(is_a)),
        "enum" => given.as_array().unwrap().contains(value),
        "anyOf" => given.as_array().unwrap().iter().any(|schema| fits(value, schema)),
        "items" => items().all(|item| fits(item, given)),
        "minItems" => items().count() as u64 >= given.as_u64().unwrap(),
        "maxItems" => items().count() as u64 <= given.as_u64().unwrap(),
        "required" => {
            given.as_array().unwrap().iter().all(|key| value.get(key.as_str().unwrap()).is_some())
        }
        "properties" => fields().all(|(key, field)| fits(field, &given[key])),
        "additionalProperties" => fields()
            .all(|(key, field)| schema["properties"].get(key).is_some() || fits(field, given)),
        "$schema" | "title" | "description" | "default" => true,
        other => panic!("this test does not know `{other}`"),
    })
}

fn schema(kind: &str) -> Value {
    TestDir::new().run(&format!("schema {kind}")).report()
}

#[test]
fn every_bundled_file_fits_its_schema() {
    let [map, rows, manifest] = ["map", "rows", "manifest"].map(schema);
    let mut folders =
        vec![(checkout().join("tests/maps"), &map), (checkout().join("host/app/showcases"), &map)];
    let mut files = Vec::new();
    for pack in BUNDLED.map(packs::bundled_folder) {
        folders.extend([(pack.join("maps"), &map), (pack.join("data"), &rows)]);
        files.push((pack.join("pack.toml"), &manifest));
    }
    for (folder, schema) in folders {
        files.extend(
            packs::files_under(&folder).into_iter().map(|file| (folder.join(file), schema)),
        );
    }
    files.retain(|(file, _)| file.extension() == Some("toml".as_ref()));
    assert!(files.len() > 500);
    for (file, schema) in files {
        assert!(
            fits(&toml::from_str(&fs::read_to_string(&file).unwrap()).unwrap(), schema),
            "{}",
            file.display()
        );
    }
}

#[test]
fn a_slip_does_not_fit() {
    let map = schema("map");
    for slip in [
        json!({"duraton": 1}),
        json!({"unit": [{"levl": 1}]}),
        json!({"unit": [{"traits": ["heor"]}]}),
        json!({"order": [{"point": [1]}]}),
        json!({"expect": [{"life": {"least": 1}}]}),
        json!({"expect": [{"event": "damag"}]}),
        json!({"ability": {"A000": {"Name": ["a", "b"]}}}),
    ] {
        assert!(!fits(&slip, &map), "{slip}");
    }
    assert!(!fits(
        &json!({"name": "a", "version": "1.0.0", "licence": "MIT"}),
        &schema("manifest")
    ));
}

#[test]
fn a_new_pack_has_the_schemas_that_its_editor_is_pointed_to() {
    let dir = TestDir::new();
    dir.run("new pack").exits(0);
    let rules: Value = toml::from_str(&dir.read_text("pack/.taplo.toml")).unwrap();
    for (rule, kind) in rules["rule"].as_array().unwrap().iter().zip(["map", "rows", "manifest"]) {
        let file = format!("pack/{}", rule["schema"]["path"].as_str().unwrap());
        assert_eq!(serde_json::from_slice::<Value>(&dir.read(&file)).unwrap(), schema(kind));
        dir.save(&file, "{}");
        dir.run("pack upgrade pack").exits(0);
        assert_ne!(dir.read_text(&file), "{}");
    }
}
