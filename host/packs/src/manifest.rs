use std::path::Path;

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::Error;

/// A pack's `pack.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// What reports and saves call the pack: lower-case letters, digits, `_` and `-`.
    #[serde(deserialize_with = "name")]
    pub name: String,
    /// The pack's own version.
    pub version: String,
    /// One line on what it holds.
    pub description: Option<String>,
    /// An SPDX expression.
    pub license: Option<String>,
}

impl Manifest {
    /// Reads the text of a `pack.toml`. Errors call the file `shown_as`.
    pub fn parse(text: &str, shown_as: &Path) -> Result<Self, Error> {
        toml::from_str(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            Error::Manifest {
                path: shown_as.to_owned(),
                line: 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count(),
                message: error.message().to_owned(),
            }
        })
    }
}

fn name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let name = String::deserialize(deserializer)?;
    let allowed = |c| matches!(c, 'a'..='z' | '0'..='9' | '_' | '-');
    if name.is_empty() || !name.chars().all(allowed) {
        return Err(D::Error::custom(format_args!(
            "{name:?} cannot name a pack: use lower-case letters, digits, `_` and `-`"
        )));
    }
    Ok(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Manifest, String> {
        Manifest::parse(text, Path::new("pack.toml")).map_err(|error| error.to_string())
    }

    #[test]
    fn description_and_license_are_optional() {
        let expected = Manifest {
            name: "fire_2-b".into(),
            version: "1.0".into(),
            description: None,
            license: Some("MIT".into()),
        };
        assert_eq!(parse("name = 'fire_2-b'\nversion = '1.0'\nlicense = 'MIT'"), Ok(expected));
    }

    #[test]
    fn a_mistake_is_reported_on_its_line() {
        for (text, start) in [
            (
                "name = 'a'\nversion = '1'\n\nlicence = 'MIT'",
                "pack.toml:4: unknown field `licence`",
            ),
            ("# é\nversion = '1'\nname = 'My Pack'", "pack.toml:3: \"My Pack\" cannot name a pack"),
            ("version = '1'\nname = ''", "pack.toml:2: \"\" cannot name a pack"),
            ("name = 'a'\nversion = 1", "pack.toml:2: invalid type: integer `1`"),
            ("name = 'a'\nversion = '1", "pack.toml:2: "),
            ("name = 'a'", "pack.toml:1: missing field `version`"),
        ] {
            let message = parse(text).unwrap_err();
            assert!(message.starts_with(start), "{message}");
        }
    }
}
