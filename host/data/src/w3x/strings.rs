//! `war3map.wts`: the texts that a map's other files refer to as `TRIGSTR_` and a number.

use std::collections::BTreeMap;

#[derive(Debug, Default)]
pub(crate) struct Strings(pub(crate) BTreeMap<u32, String>);

impl Strings {
    /// Reads `STRING n` lines, each with its text between a line of `{` and a line of `}`. As in the game,
    /// all else is passed over, and of two with one number the first wins.
    pub(crate) fn parse(text: &str) -> Self {
        let mut strings = BTreeMap::new();
        let mut lines = text.lines();
        let mut number = None;
        while let Some(line) = lines.next().map(str::trim) {
            if let Some(rest) = line.strip_prefix("STRING") {
                number = leading_number(rest.trim_start());
            } else if line == "{" {
                let body = Vec::from_iter(lines.by_ref().take_while(|line| line.trim_end() != "}"));
                if let Some(number) = number.take() {
                    strings.entry(number).or_insert_with(|| body.join("\n"));
                }
            }
        }
        Self(strings)
    }

    /// What `text` stands for, which is itself unless it refers to one of these.
    pub(crate) fn resolve<'a>(&'a self, text: &'a str) -> &'a str {
        let number = text.strip_prefix("TRIGSTR_").and_then(leading_number);
        number.and_then(|number| self.0.get(&number)).map_or(text, String::as_str)
    }
}

fn leading_number(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_span_lines_and_may_look_like_the_format() {
        let file = "STRING 1\r\n// Units: h000\r\n{\r\nOne\r\nSTRING 2\r\n{a}\r\n}\r\n\r\nSTRING 1\n{\nLate\n}\n\
                    STRING -4\n{\nNone\n}\nSTRING 12\n{\n}\nSTRING 3\n{\nOpen";
        let strings = Strings::parse(file);
        for (text, expected) in [
            ("TRIGSTR_001", "One\nSTRING 2\n{a}"),
            ("TRIGSTR_12abc", ""),
            ("TRIGSTR_3", "Open"),
            ("TRIGSTR_2", "TRIGSTR_2"),
            ("TRIGSTR_", "TRIGSTR_"),
            ("Plain", "Plain"),
        ] {
            assert_eq!(strings.resolve(text), expected);
        }
    }
}
