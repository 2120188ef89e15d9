//! Picks a bundled sound for one of the games' own labels, by the words in it.

use std::sync::LazyLock;

use serde::Deserialize;

/// A shorter keyword must begin a word of the label, or "ice" would be found in "voice".
const FOUND_ANYWHERE: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rules {
    rules: Vec<Rule>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rule {
    any: Vec<String>,
    #[serde(default)]
    with: Vec<String>,
    once: Option<String>,
    looped: Option<String>,
}

static RULES: LazyLock<Rules> = LazyLock::new(|| {
    toml::from_str(include_str!("keywords.toml")).expect("the bundled keywords are valid")
});

/// The sound of the first rule that fits.
pub(super) fn pick(label: &str, looped: bool) -> Option<&'static str> {
    let words = words(label);
    let joined = words.concat();
    let has = |keyword: &String| match keyword.len() {
        FOUND_ANYWHERE.. => joined.contains(keyword),
        _ => words.iter().any(|word| word.starts_with(keyword)),
    };
    let looped = looped || joined.contains("loop");
    let fits = |rule: &&Rule| {
        rule.any.iter().any(has) && (rule.with.is_empty() || rule.with.iter().any(has))
    };
    let sound = |rule: &'static Rule| if looped { &rule.looped } else { &rule.once }.as_deref();
    RULES.rules.iter().filter(fits).find_map(sound)
}

/// The words of `snake_case` or `CamelCase`, in lower case.
fn words(label: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower_case = false;
    for letter in label.chars() {
        if after_lower_case && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        after_lower_case = letter.is_lowercase();
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::bundled;

    #[test]
    fn every_rule_names_bundled_sounds() {
        for rule in &RULES.rules {
            let sounds = Vec::from_iter(rule.once.iter().chain(&rule.looped));
            assert!(!sounds.is_empty(), "{:?} picks nothing", rule.any);
            for sound in sounds {
                assert!(bundled::names().any(|name| name == sound), "no sound is called {sound}");
            }
        }
    }
}
