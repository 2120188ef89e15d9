//! Finding the name that was meant.

use std::fmt::Display;

/// A list of choices that is any longer is not worth printing.
const MOST_CHOICES: usize = 24;
/// Comparing names takes quadratic time, and text that is any longer is no typo.
const LONGEST_NAME: usize = 64;

/// "did you mean ...?", if one of `known` is close to `wrong`.
pub(crate) fn did_you_mean(wrong: &str, known: impl IntoIterator<Item: Display>) -> Option<String> {
    if wrong.len() > LONGEST_NAME {
        return None;
    }
    let folded = wrong.to_lowercase();
    let allowed = (wrong.len() / 3).max(1);
    let near = known.into_iter().map(|name| name.to_string()).filter_map(|name| {
        let other = name.to_lowercase();
        if other.len().abs_diff(folded.len()) > allowed {
            return None;
        }
        let distance = strsim::osa_distance(&folded, &other);
        (distance <= allowed).then(|| (distance, strsim::osa_distance(wrong, &name), name))
    });
    near.min().map(|(.., name)| format!("did you mean `{name}`?"))
}

/// The nearest of `known`, or failing that all of them.
pub(crate) fn choose_from(wrong: &str, known: impl IntoIterator<Item: Display>) -> String {
    let known = Vec::from_iter(known.into_iter().map(|name| name.to_string()));
    did_you_mean(wrong, &known).unwrap_or_else(|| match known.len() {
        1..=MOST_CHOICES => format!("use one of {}", known.join(", ")),
        _ => "check its spelling".into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_difference_of_case_is_nearer_than_a_typo() {
        assert_eq!(did_you_mean("aocl", ["AOcr", "AOcl"]).unwrap(), "did you mean `AOcl`?");
    }

    #[test]
    fn a_name_that_is_far_from_all_gets_the_list() {
        assert_eq!(choose_from("banana", ["air", "ground"]), "use one of air, ground");
    }
}
