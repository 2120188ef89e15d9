//! The types that a script seems to make, for a run with no tables to tell ids apart.

use ability_api::Rawcode;

use crate::rows::Kind;

/// The ids of stock and custom units begin with their race's letter, in either case.
const RACES: &[u8] = b"hoeunz";

/// Each id that is written as a number or in quotes, with the kind that its line or its spelling suggests.
pub(crate) fn types(script: &str) -> impl Iterator<Item = (Kind, Rawcode)> {
    script.lines().flat_map(|line| {
        let words =
            line.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '\'' | '$' | '_'));
        words.filter_map(id).filter_map(move |id| {
            let first = id.to_u32().to_be_bytes()[0];
            let kind =
                if line.contains("CreateDestructable") || line.contains("CreateDeadDestructable") {
                    Kind::Destructable
                } else if line.contains("Item") && (first.is_ascii_lowercase() || first == b'I') {
                    Kind::Item
                } else if RACES.contains(&first.to_ascii_lowercase()) {
                    Kind::Unit
                } else {
                    return None;
                };
            Some((kind, id))
        })
    })
}

fn id(word: &str) -> Option<Rawcode> {
    let bytes = match word.as_bytes() {
        &[b'\'', a, b, c, d, b'\''] => [a, b, c, d],
        [b'$', ..] => u32::from_str_radix(&word[1..], 16).ok()?.to_be_bytes(),
        [b'0', b'x' | b'X', ..] => u32::from_str_radix(&word[2..], 16).ok()?.to_be_bytes(),
        _ => word.parse::<u32>().ok()?.to_be_bytes(),
    };
    bytes
        .iter()
        .all(u8::is_ascii_alphanumeric)
        .then(|| Rawcode::from_u32(u32::from_be_bytes(bytes)))
}

#[cfg(test)]
mod tests {
    use ability_api::rawcode;

    use super::*;

    #[test]
    fn ids_are_found_in_every_spelling() {
        let script = "call CreateUnit(p,'hfoo',1000.0,2,0)\nset u=F(1214345836+$6F677275)\n\
                      call CreateItem('phea',0,0)\ncall CreateDestructable(0x4C546C74)\ncall Learn('AOcl')";
        let units =
            [rawcode!("hfoo"), rawcode!("Harl"), rawcode!("ogru")].map(|id| (Kind::Unit, id));
        let others = [(Kind::Item, rawcode!("phea")), (Kind::Destructable, rawcode!("LTlt"))];
        assert_eq!(Vec::from_iter(types(script)), [&units[..], &others].concat());
    }
}
