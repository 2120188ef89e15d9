//! Derives a new pack's names from that of its folder.

use ability_api::Rawcode;
use xxhash_rust::xxh3::xxh3_64;

use crate::archive::is_device;
use crate::is_bundled;

/// Names that a pack's crate cannot take: Rust's keywords, its own crates, the folders that cargo
/// makes, and Hotcast's.
const RESERVED: &str = "\
    abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield \
    alloc core proc_macro std test \
    build deps examples incremental \
    hotcast";

/// Leaves room in a file name for what cargo adds to it.
const MAX_LENGTH: usize = 48;

/// What differs from one new pack to the next. It is all letters, digits, `_` and `-`, so it needs no
/// quoting in TOML, Rust or Markdown.
pub(super) struct Names {
    pub(super) pack: String,
    pub(super) ability: Rawcode,
    buff: Rawcode,
}

impl Names {
    pub(super) fn new(folder: &str, is_dependency: impl Fn(&str) -> bool) -> Self {
        let lower = folder.to_lowercase();
        let words = lower.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let mut pack = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");

        // Folders that differ only in what cannot be kept still give different packs.
        let loses_letters = lower.chars().any(|c| c.is_alphanumeric() && !c.is_ascii());
        if loses_letters || pack.is_empty() || pack.len() > MAX_LENGTH {
            pack.truncate(MAX_LENGTH);
            pack = format!("{pack}-{}", digest(folder));
        }
        if !pack.starts_with(|c: char| c.is_ascii_alphabetic()) {
            pack = format!("pack-{}", pack.trim_start_matches('-'));
        }
        let identifier = pack.replace('-', "_");
        let is_reserved = RESERVED.split(' ').any(|word| word == identifier) || is_bundled(&pack);
        if is_reserved || is_device(&pack) || is_dependency(&identifier) {
            pack.push_str("-pack");
        }

        // No ability or buff of the game starts with either letter.
        let code =
            |first| Rawcode::new(&format!("{first}{}", digest(&pack))).expect("four letters");
        Self { ability: code('Z'), buff: code('Q'), pack }
    }

    pub(super) fn fill(&self, template: &str) -> String {
        let api = crate::api_version();
        template
            .replace("{{name}}", &self.pack)
            .replace("{{version}}", env!("CARGO_PKG_VERSION"))
            .replace("{{api}}", &format!("{}.{}", api.major, api.minor))
            .replace("{{ability}}", &self.ability.to_string())
            .replace("{{buff}}", &self.buff.to_string())
    }
}

/// Three digits or lower-case letters that depend on all of `text`.
fn digest(text: &str) -> String {
    let hash = xxh3_64(text.as_bytes());
    let digit = |place| char::from_digit((hash / 36_u64.pow(place) % 36) as u32, 36);
    (0..3).filter_map(digit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(folder: &str) -> Names {
        Names::new(folder, |name| name == "rmp_serde")
    }

    #[test]
    fn a_folder_gives_a_usable_crate_name() {
        for (folder, pack) in [
            ("fire_mage-2", "fire_mage-2"),
            ("My \"Best\" Pack!", "my-best-pack"),
            ("{{name}}\n", "name"),
            (".hidden", "hidden"),
            ("3d", "pack-3d"),
            ("_", "pack-_"),
            ("Self", "self-pack"),
            ("proc-macro", "proc-macro-pack"),
            ("rmp-serde", "rmp-serde-pack"),
            ("warcraft", "warcraft-pack"),
            ("COM1", "com1-pack"),
        ] {
            assert_eq!(names(folder).pack, pack);
        }
    }

    #[test]
    fn folders_that_lose_letters_stay_apart() {
        let long = "a".repeat(200);
        for (one, other) in [("火", "水"), ("café", "cafè"), ("!", "?"), (&long, &long[1..])] {
            let (one, other) = (names(one), names(other));
            assert_ne!(one.pack, other.pack);
            assert_ne!(one.ability, other.ability);
            assert_ne!(one.buff, other.buff);
            assert!(one.pack.is_ascii() && one.pack.len() < 64, "{}", one.pack);
        }
    }
}
