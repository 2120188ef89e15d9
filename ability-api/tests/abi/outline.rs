//! An ABI as text, and what counts as adding to it.

use std::collections::BTreeMap;
use std::fmt;

/// A heading, whose first word says how the section may grow, and its lines.
pub type Section = (String, Vec<String>);

#[derive(Debug, PartialEq)]
pub struct Outline(BTreeMap<String, Vec<String>>);

impl Outline {
    pub fn parse(text: &str) -> Self {
        let mut sections: Vec<Section> = Vec::new();
        for line in text.lines().filter(|line| !line.is_empty()) {
            match line.strip_prefix("    ") {
                Some(entry) => sections.last_mut().expect("a heading").1.push(entry.into()),
                None => sections.push((line.into(), Vec::new())),
            }
        }
        sections.into_iter().collect()
    }

    /// Each way in which this is not `earlier` with additions.
    pub fn breaks(&self, earlier: &Self) -> Vec<String> {
        let mut breaks = Vec::new();
        for (heading, before) in &earlier.0 {
            let Some(now) = self.0.get(heading) else {
                breaks.push(format!("{heading}: it is gone, or its heading has changed"));
                continue;
            };
            let kind = heading.split(' ').next();
            let is_ordered = matches!(kind, Some("struct" | "table"));
            let is_kept = |&(place, line): &(usize, &String)| {
                if is_ordered { now.get(place) == Some(line) } else { now.contains(line) }
            };
            if let Some((_, line)) = before.iter().enumerate().find(|entry| !is_kept(entry)) {
                breaks.push(format!("{heading}: `{line}` has changed, moved or gone"));
            } else if let (Some("struct"), Some(line)) = (kind, now.get(before.len())) {
                breaks.push(format!("{heading}: a struct cannot gain `{line}`"));
            }
        }
        breaks
    }

    /// The lines that `earlier` lacks.
    pub fn additions(&self, earlier: &Self) -> Vec<String> {
        let lines = self
            .0
            .iter()
            .flat_map(|(heading, lines)| lines.iter().map(move |line| (heading, line)));
        lines
            .filter(|&(heading, line)| earlier.0.get(heading).is_none_or(|old| !old.contains(line)))
            .map(|(heading, line)| format!("{heading}: {line}"))
            .collect()
    }
}

impl FromIterator<Section> for Outline {
    fn from_iter<I: IntoIterator<Item = Section>>(sections: I) -> Self {
        let mut all = BTreeMap::new();
        for (heading, lines) in sections {
            assert!(!all.contains_key(&heading), "two sections are headed `{heading}`");
            all.insert(heading, lines);
        }
        Self(all)
    }
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (heading, lines)) in self.0.iter().enumerate() {
            writeln!(f, "{}{heading}", if place == 0 { "" } else { "\n" })?;
            lines.iter().try_for_each(|line| writeln!(f, "    {line}"))?;
        }
        Ok(())
    }
}

mod tests {
    use super::*;

    const RELEASED: &str = "\
codes End, else Removed
    Expired = 0
    Removed = 3

flags Traits
    GROUND = 0x1

struct Point, repr(C)
    x: f32
    y: f32

table Actions
    heal(unit: Unit, amount: f32) -> f32
    kill(unit: Unit)
";

    /// What an edit breaks, and what it adds.
    fn judge(old: &str, new: &str) -> (Vec<String>, Vec<String>) {
        assert!(RELEASED.contains(old), "{old}");
        let (released, edited) =
            (Outline::parse(RELEASED), Outline::parse(&RELEASED.replace(old, new)));
        (edited.breaks(&released), edited.additions(&released))
    }

    #[test]
    fn text_reads_back_as_it_was_written() {
        assert_eq!(Outline::parse(RELEASED).to_string(), RELEASED);
        assert_eq!(Outline::parse(&RELEASED.replace('\n', "\r\n")), Outline::parse(RELEASED));
    }

    #[test]
    fn additions_are_accepted_and_noticed() {
        for (after, added, noticed) in [
            ("Expired = 0\n", "    Death = 2\n", "codes End, else Removed: Death = 2"),
            ("GROUND = 0x1\n", "    AIR = 0x2\n", "flags Traits: AIR = 0x2"),
            ("kill(unit: Unit)\n", "    dispel()\n", "table Actions: dispel()"),
            ("kill(unit: Unit)\n", "table Items\n    earn()\n", "table Items: earn()"),
        ] {
            assert_eq!(
                judge(after, &format!("{after}{added}")),
                (vec![], vec![noticed.to_owned()])
            );
        }
    }

    #[test]
    fn every_other_change_is_refused() {
        for (old, new, culprit) in [
            ("Expired = 0", "Expired = 1", "`Expired = 0`"),
            ("Expired = 0", "Lapsed = 0", "`Expired = 0`"),
            ("    Expired = 0\n", "", "`Expired = 0`"),
            ("else Removed", "else Expired", "codes End"),
            ("GROUND = 0x1", "GROUND = 0x2", "`GROUND = 0x1`"),
            ("flags Traits\n    GROUND = 0x1\n", "", "flags Traits"),
            ("y: f32", "y: f64", "`y: f32`"),
            ("x: f32\n    y: f32", "y: f32\n    x: f32", "`x: f32`"),
            ("y: f32\n", "y: f32\n    z: f32\n", "cannot gain `z: f32`"),
            ("repr(C)", "repr(Transparent)", "struct Point"),
            ("    kill", "    dispel()\n    kill", "`kill(unit: Unit)`"),
            ("    kill(unit: Unit)\n", "", "`kill(unit: Unit)`"),
            ("amount: f32)", "amount: f32, sure: bool)", "`heal("),
            (" -> f32", "", "`heal("),
        ] {
            let (breaks, _) = judge(old, new);
            assert!(breaks.len() == 1 && breaks[0].contains(culprit), "{new}: {breaks:?}");
        }
    }
}
