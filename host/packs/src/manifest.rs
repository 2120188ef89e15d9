//! A pack's `pack.toml`.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read as _;
use std::path::Path;

use hotcast_diagnostic::FileError;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use semver::{Version, VersionReq};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::Error;
use crate::archive::is_device;

const MAX_BYTES: usize = 64 << 10;
const MAX_NAME: usize = 64;

/// The version of `ability-api` that this host has.
pub fn api_version() -> Version {
    ability_api::host::VERSION.parse().expect("cargo checked it")
}

/// What a pack says of itself.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// What reports, saves and other packs call it. It is fit to be a file's name on any system.
    #[serde(deserialize_with = "name")]
    pub name: String,
    /// The pack's own version.
    #[serde(deserialize_with = "version")]
    #[schemars(with = "String")]
    pub version: Version,
    /// One line on what it holds.
    pub description: Option<String>,
    /// An SPDX expression.
    pub license: Option<String>,
    /// The versions of `ability-api` that it may run on.
    #[serde(default, deserialize_with = "requirement")]
    #[schemars(with = "String")]
    pub api: VersionReq,
    /// The packs that it needs, and in which versions.
    #[serde(default, deserialize_with = "dependencies")]
    #[schemars(with = "BTreeMap<String, String>")]
    pub dependencies: BTreeMap<String, VersionReq>,
    /// The packs that give way to it on every code that both implement. They need not be there.
    #[serde(default, deserialize_with = "names")]
    pub replaces: Vec<String>,
}

impl Manifest {
    /// Reads the text of a `pack.toml`. Errors call the file `shown_as`.
    pub fn parse(text: &str, shown_as: &Path) -> Result<Self, Error> {
        Self::decode(text.as_bytes(), shown_as)
    }

    /// The JSON Schema of a `pack.toml`.
    pub fn schema() -> serde_json::Value {
        SchemaSettings::draft07().into_generator().into_root_schema_for::<Self>().to_value()
    }

    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let (file, mut bytes) = (File::open(path), Vec::new());
        file.and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(Error::io("read", path))?;
        Self::decode(&bytes, path)
    }

    fn decode(bytes: &[u8], shown_as: &Path) -> Result<Self, Error> {
        let at = |offset: usize, cause: String| {
            let text = String::from_utf8_lossy(bytes);
            Error::Manifest(FileError::in_text(shown_as, text, offset..offset, cause))
        };
        if bytes.len() > MAX_BYTES {
            return Err(at(0, format!("a manifest may have at most {} KiB", MAX_BYTES >> 10)));
        }
        // A library embeds it as text, so no other encoding can serve.
        let text = str::from_utf8(bytes)
            .map_err(|error| at(error.valid_up_to(), "it is not UTF-8; save it as that".into()))?;
        toml::from_str(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
            if text.get(offset..).is_some_and(|rest| rest.starts_with(is_odd_space)) {
                return at(
                    offset,
                    "this line has a space that is not an ordinary one; retype it".into(),
                );
            }
            at(offset, error.message().to_owned() + &later_api(text).unwrap_or_default())
        })
    }

    /// Whether its `api` range takes in this host.
    pub(crate) fn fits_this_host(&self) -> bool {
        self.api.matches(&api_version())
    }
}

/// What seems a mistake may be a key that a later Hotcast has added.
fn later_api(text: &str) -> Option<String> {
    let table: toml::Table = text.parse().ok()?;
    let (range, ours) = (VersionReq::parse(table.get("api")?.as_str()?).ok()?, api_version());
    (!range.matches(&ours))
        .then(|| format!("; the pack is for ability-api {range}, and this Hotcast has {ours}"))
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(transparent)]
struct Name(#[serde(deserialize_with = "name")] String);

#[derive(Deserialize)]
#[serde(transparent)]
struct Requirement(#[serde(deserialize_with = "requirement")] VersionReq);

fn name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let name = String::deserialize(deserializer)?;
    let allowed = |c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-');
    let advice = if name.is_empty() || !name.chars().all(allowed) {
        "use lower-case letters, digits, `_` and `-`".to_owned()
    } else if name.starts_with('-') {
        "do not start it with `-`".to_owned()
    } else if name.len() > MAX_NAME {
        format!("use at most {MAX_NAME} characters")
    } else if is_device(&name) {
        "Windows keeps that name for a device".to_owned()
    } else {
        return Ok(name);
    };
    Err(D::Error::custom(format_args!("{name:?} cannot name a pack: {advice}")))
}

fn names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(Vec::deserialize(deserializer)?.into_iter().map(|Name(name)| name).collect())
}

fn version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Version, D::Error> {
    let text = String::deserialize(deserializer)?;
    text.parse().map_err(|cause| {
        D::Error::custom(format_args!(
            "{text:?} is not a version ({cause}); write three numbers, such as \"1.0.0\""
        ))
    })
}

fn requirement<'de, D: Deserializer<'de>>(deserializer: D) -> Result<VersionReq, D::Error> {
    let text = String::deserialize(deserializer)?;
    text.parse().map_err(|cause| {
        D::Error::custom(format_args!(
            "{text:?} is not a range of versions ({cause}); \
             write one as Cargo does, such as \"1.2\" or \">=1.2, <1.5\""
        ))
    })
}

fn dependencies<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<String, VersionReq>, D::Error> {
    let pairs = BTreeMap::deserialize(deserializer)?.into_iter();
    Ok(pairs.map(|(Name(name), Requirement(range))| (name, range)).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Manifest, String> {
        Manifest::parse(text, Path::new("pack.toml")).map_err(|error| error.to_string())
    }

    #[test]
    fn only_the_name_and_the_version_are_needed() {
        let least = Manifest {
            name: "fire_2-b".into(),
            version: Version::new(1, 2, 3),
            description: None,
            license: None,
            api: VersionReq::STAR,
            dependencies: BTreeMap::new(),
            replaces: Vec::new(),
        };
        let text = "name = 'fire_2-b'\nversion = '1.2.3'\n";
        assert_eq!(parse(text), Ok(least.clone()));
        assert_eq!(parse(&format!("\u{feff}{}", text.replace('\n', "\r\n"))), Ok(least.clone()));

        let rest = "license = 'MIT'\napi = '1.1'\nreplaces = ['ice']\n[dependencies]\nair = '<2'";
        let whole = Manifest {
            license: Some("MIT".into()),
            api: "^1.1".parse().unwrap(),
            dependencies: [("air".into(), "<2".parse().unwrap())].into(),
            replaces: vec!["ice".into()],
            ..least
        };
        assert_eq!(parse(&format!("{text}{rest}")), Ok(whole));
    }

    #[test]
    fn a_mistake_is_reported_on_its_line() {
        let after = |rest: &str| format!("name = 'a'\nversion = '1.0.0'\n{rest}");
        for (text, start) in [
            (after("\nlicence = 'MIT'"), "4:1: unknown field `licence`"),
            (after("api = 'one'"), "3:7: \"one\" is not a range of versions"),
            (after("\nreplaces = ['B']"), "4:12: \"B\" cannot name a pack"),
            (after("[dependencies]\nb = '1'\nc = '1 or 2'"), "5:5: \"1 or 2\" is not a range"),
            (after("[dependencies]\n'../b' = '1'"), "4:1: \"../b\" cannot name a pack"),
            (after(&"#".repeat(MAX_BYTES)), "1:1: a manifest may have at most 64 KiB"),
            ("# é\n\nname = 'My Pack'".into(), "3:8: \"My Pack\" cannot name a pack"),
            ("name =\u{a0}'a'".into(), "1:7: this line has a space that is not an ordinary one"),
            ("name = ''".into(), "1:8: \"\" cannot name a pack"),
            ("name = 'nul'".into(), "1:8: \"nul\" cannot name a pack: Windows"),
            ("name = 'a'\nversion = '1.0'".into(), "2:11: \"1.0\" is not a version"),
            ("name = 'a'\nversion = 1".into(), "2:11: invalid type: integer `1`"),
            ("name = 'a'\nversion = '1".into(), "2:"),
            ("name = 'a'".into(), "1:1: missing field `version`"),
        ] {
            let message = parse(&text).unwrap_err();
            assert!(message.starts_with(&format!("pack.toml:{start}")), "{message}");
        }
    }

    #[test]
    fn another_encoding_is_named_on_its_line() {
        for (bytes, place) in
            [(&b"\xff\xfen\0"[..], "1:1"), (b"name = 'a'\ndescription = 'caf\xe9'", "2:19")]
        {
            let message = Manifest::decode(bytes, Path::new("pack.toml")).unwrap_err().to_string();
            assert_eq!(message, format!("pack.toml:{place}: it is not UTF-8; save it as that"));
        }
    }

    #[test]
    fn an_unknown_key_of_a_pack_for_a_later_api_is_put_down_to_that() {
        let message = parse("name = 'a'\nversion = '1.0.0'\napi = '1.99'\nnovel = 1").unwrap_err();
        assert!(message.contains("the pack is for ability-api ^1.99"), "{message}");
    }
}
