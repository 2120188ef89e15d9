//! The JSON forms of reports and events.

use ability_api::Millis;
use hotcast_model::{Event, EventKind, Report, TraceValue};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::engine::TickStats;

/// A value as JSON, with each number in its shortest form: 61.4125 and 300, not 61.412498474121094 and
/// 300.0.
pub(crate) fn of(value: impl Serialize) -> Value {
    let mut value = serde_json::to_value(value).expect("plain data serialises");
    shorten(&mut value);
    value
}

fn shorten(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(shorten),
        Value::Object(fields) => fields.values_mut().for_each(shorten),
        Value::Number(number) if number.is_f64() => {
            let wide = number.as_f64().unwrap_or_default();
            let was_narrow = f64::from(wide as f32) == wide;
            let short =
                if was_narrow { (wide as f32).to_string().parse().unwrap_or(wide) } else { wide };
            *value = if short.fract() == 0.0 && short.abs() < 1e15 {
                json!(short as i64)
            } else {
                json!(short)
            };
        }
        _ => {}
    }
}

/// A sum or a mean, without the digits that only rounding errors give it.
pub(crate) fn figure(number: f64) -> Value {
    let rounded = (number * 1e4).round() / 1e4;
    if rounded.fract() == 0.0 && rounded.abs() < 1e15 {
        json!(rounded as i64)
    } else {
        json!(rounded)
    }
}

pub(crate) fn seconds(time: Millis) -> Value {
    json!(crate::time::seconds(time))
}

/// One line of a trace.
pub(crate) fn event(event: &Event) -> Value {
    let mut line = Map::from_iter([("time".into(), seconds(event.time))]);
    if let EventKind::Fields { event, fields } = &event.kind {
        line.insert("event".into(), event.as_str().into());
        line.extend(fields.iter().map(|(name, value)| (name.clone(), trace_value(value))));
    // Any other kind serialises as an object with one field, which is its name.
    } else if let Value::Object(kind) = of(&event.kind)
        && let Some((name, Value::Object(fields))) = kind.into_iter().next()
    {
        line.insert("event".into(), name.into());
        line.extend(fields);
    }
    line.into()
}

pub(crate) fn trace_value(value: &TraceValue) -> Value {
    match value {
        TraceValue::Nothing => Value::Null,
        TraceValue::Text(text) => text.as_str().into(),
        TraceValue::Number(number) => of(number),
        TraceValue::Point(point) => of(point),
    }
}

/// What `run --json` prints.
pub(crate) fn report(report: &Report, tick_stats: &TickStats) -> Value {
    let units: Map<_, _> =
        report.units.iter().map(|(name, unit)| (name.clone(), of(unit))).collect();
    let players: Map<_, _> =
        report.players.iter().map(|(number, player)| (number.to_string(), of(player))).collect();
    let (mean, p99) = tick_times(tick_stats);
    json!({
        "time": seconds(report.time),
        "hash": report.hash.to_string(),
        "units": units,
        "players": players,
        "items": of(&report.items),
        "effects": of(&report.effects),
        "lightning": of(&report.lightning),
        "loops": report.loops,
        "missiles": report.missiles,
        "missile_rows": report.missile_rows,
        "stats": {"ticks": tick_stats.tick_ms.len(), "tick_mean_ms": of(mean), "tick_p99_ms": of(p99)},
    })
}

/// The mean and the 99th percentile, in milliseconds.
pub(crate) fn tick_times(tick_stats: &TickStats) -> (f32, f32) {
    let mut times = tick_stats.tick_ms.clone();
    times.sort_by(f32::total_cmp);
    let mean = times.iter().copied().map(f64::from).sum::<f64>() / times.len().max(1) as f64;
    let p99 = times.get((times.len() * 99).div_ceil(100).saturating_sub(1));
    (mean as f32, p99.copied().unwrap_or(0.0))
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn an_event_is_one_flat_object_with_short_numbers() {
        let kind = EventKind::Heal {
            source: None,
            target: "a".into(),
            amount: 61.4125,
            by: "attack".into(),
        };
        assert_eq!(
            event(&Event { time: Millis(500), kind }).to_string(),
            r#"{"time":0.5,"event":"heal","source":null,"target":"a","amount":61.4125,"by":"attack"}"#
        );
        assert_eq!(of([300.0_f32, -0.0, 0.1]).to_string(), "[300,0,0.1]");
    }
}
