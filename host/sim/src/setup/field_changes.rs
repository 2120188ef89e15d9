//! Naming the fields of a pack's state that a new build did not take over as they were.

use std::collections::BTreeSet;
use std::fmt::Write;

use rmpv::Value;

/// As deep as packs read their state. The decoder counts two for each level.
const DEEPEST: usize = 2 * 256;

/// What became of the fields of one kind of state, each by its path.
#[derive(Default)]
pub(super) struct FieldChanges {
    dropped: BTreeSet<String>,
    defaulted: BTreeSet<String>,
    /// Integers that became floats.
    converted: BTreeSet<String>,
}

impl FieldChanges {
    /// Notes how state as a build has it differs from the state that it was given.
    pub(super) fn compare(&mut self, given: &[u8], taken: &[u8]) {
        // State with no fields has no bytes.
        let [given, taken] = [given, taken].map(|mut bytes| {
            rmpv::decode::read_value_with_max_depth(&mut bytes, DEEPEST)
                .unwrap_or(Value::Map(Vec::new()))
        });
        self.compare_at("", &given, &taken);
    }

    fn compare_at(&mut self, path: &str, given: &Value, taken: &Value) {
        match (given, taken) {
            (Value::Map(given), Value::Map(taken)) => {
                let inner = |key: &Value| match key.as_str() {
                    Some(name) if path.is_empty() => name.to_owned(),
                    Some(name) => format!("{path}.{name}"),
                    None => format!("{path}[]"),
                };
                for (position, (key, value)) in given.iter().enumerate() {
                    match find(taken, key, position) {
                        Some(taken) => self.compare_at(&inner(key), value, taken),
                        None => _ = self.dropped.insert(inner(key)),
                    }
                }
                let keys = taken.iter().map(|(key, _)| key).enumerate();
                let new = keys.filter(|&(position, key)| find(given, key, position).is_none());
                self.defaulted.extend(new.map(|(_, key)| inner(key)));
            }
            (Value::Array(given), Value::Array(taken)) => {
                let path = format!("{path}[]");
                given
                    .iter()
                    .zip(taken)
                    .for_each(|(given, taken)| self.compare_at(&path, given, taken));
            }
            (Value::Integer(_), Value::F32(_) | Value::F64(_)) => {
                self.converted.insert(if path.is_empty() { "0".into() } else { path.into() });
            }
            _ => {}
        }
    }

    /// The changes in words, if there are any.
    pub(super) fn describe(&self) -> Option<String> {
        let lists = [
            ("dropped", &self.dropped),
            ("defaulted", &self.defaulted),
            ("made a float of", &self.converted),
        ];
        let mut text = String::new();
        for (verb, fields) in lists.into_iter().filter(|(_, fields)| !fields.is_empty()) {
            let fields = Vec::from_iter(fields.iter().map(|field| format!("`{field}`"))).join(", ");
            let separator = if text.is_empty() { "" } else { "; " };
            write!(text, "{separator}{verb} {fields}").expect("writing to a string cannot fail");
        }
        Some(text).filter(|text| !text.is_empty())
    }
}

/// The value under a key, which in a long map is nearly always at the position where it was.
fn find<'a>(entries: &'a [(Value, Value)], key: &Value, position: usize) -> Option<&'a Value> {
    let mut candidates = entries.get(position).into_iter().chain(entries);
    candidates.find(|(other, _)| other == key).map(|(_, value)| value)
}
