use serde_json::Value;

/// The events of a `--trace`.
#[derive(Debug, PartialEq)]
pub(crate) struct Trace(pub(crate) Vec<Value>);

impl Trace {
    /// A last line that is still being written is left out.
    pub(super) fn parse(text: &str) -> Self {
        let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        Self(lines.map(|line| serde_json::from_str(line).unwrap()).collect())
    }

    /// The events of one kind.
    pub(crate) fn all(&self, kind: &str) -> Vec<&Value> {
        self.0.iter().filter(|event| event["event"] == kind).collect()
    }

    /// The only event of one kind.
    #[track_caller]
    pub(crate) fn only(&self, kind: &str) -> &Value {
        let events = self.all(kind);
        assert_eq!(events.len(), 1, "{events:#?}");
        events[0]
    }

    #[track_caller]
    pub(crate) fn assert_none(&self, kind: &str) {
        assert_eq!(self.all(kind), Vec::<&Value>::new());
    }

    /// The time and amount of each hit by one alias.
    pub(crate) fn hits(&self, alias: &str) -> Vec<(f64, f64)> {
        let hits = self.all("damage").into_iter().filter(|hit| hit["by"] == alias);
        hits.map(|hit| (number(&hit["time"]), number(&hit["amount"]))).collect()
    }
}

#[track_caller]
pub(crate) fn number(value: &Value) -> f64 {
    let Some(number) = value.as_f64() else { panic!("{value} is not a number") };
    number
}

#[track_caller]
pub(crate) fn text(value: &Value) -> &str {
    let Some(text) = value.as_str() else { panic!("{value} is not text") };
    text
}

#[track_caller]
pub(crate) fn assert_says(message: &str, words: &[&str]) {
    for word in words {
        assert!(message.contains(word), "`{word}` is not in:\n{message}");
    }
}
