//! A pack's live state, in words. This is the one place where the host looks inside it.

use ability_api::Unit;
use rmpv::Value;

/// How many members of a list are shown.
const LONGEST_LIST: usize = 12;
const DEEPEST: usize = 64;

/// Spells state out. It holds what names a unit that is in the world.
pub(crate) struct StateFormatter<F>(pub(crate) F);

impl<F: Fn(Unit) -> Option<String>> StateFormatter<F> {
    /// A line for each field.
    pub(super) fn fields(&self, mut state: &[u8]) -> Vec<String> {
        match rmpv::decode::read_value_with_max_depth(&mut state, DEEPEST) {
            Ok(Value::Map(fields)) => fields.iter().map(|field| self.field(field)).collect(),
            Ok(other) => vec![self.value(&other)],
            // A type with no fields has no bytes.
            Err(_) => Vec::new(),
        }
    }

    fn field(&self, (name, value): &(Value, Value)) -> String {
        format!(
            "{}: {}",
            name.as_str().map_or_else(|| self.value(name), String::from),
            self.value(value)
        )
    }

    fn value(&self, value: &Value) -> String {
        // A handle is stored as a number, and one too large to be likely as anything else.
        let handle = value.as_u64().filter(|&bits| bits > u32::MAX.into());
        match value {
            _ if let Some(name) = handle.map(Unit::from_bits).and_then(&self.0) => name,
            Value::Nil => "None".into(),
            // State marks a `Some` so if its content would read as `None`.
            Value::Array(members) if let [Value::Ext(..), content] = &members[..] => {
                format!("Some({})", self.value(content))
            }
            Value::Array(members) => format!("[{}]", list(members, |member| self.value(member))),
            Value::Map(fields) => format!("{{ {} }}", list(fields, |field| self.field(field))),
            other => other.to_string(),
        }
    }
}

fn list<T>(members: &[T], spell: impl Fn(&T) -> String) -> String {
    let more = members.len().checked_sub(LONGEST_LIST).filter(|&more| more > 0);
    let shown = members.iter().take(LONGEST_LIST).map(spell);
    Vec::from_iter(shown.chain(more.map(|more| format!("and {more} more")))).join(", ")
}

#[cfg(test)]
mod tests {
    use ability_api::Point;

    use super::*;

    #[test]
    fn state_is_shown_field_by_field() {
        #[derive(serde::Serialize)]
        struct Chain {
            next: Option<Unit>,
            last: Unit,
            at: Point,
            counts: Vec<u8>,
        }
        let last = Unit::from_bits(1 << 32 | 5);
        let state = Chain { next: None, last, at: Point::new(1.0, -2.5), counts: vec![7; 14] };
        let formatter = StateFormatter(|unit| (unit == last).then(|| "grunt".into()));
        let expected = [
            "next: None",
            "last: grunt",
            "at: { x: 1, y: -2.5 }",
            "counts: [7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, and 2 more]",
        ];
        assert_eq!(formatter.fields(&rmp_serde::to_vec_named(&state).unwrap()), expected);
        assert!(formatter.fields(&[]).is_empty());
    }
}
