//! The charts of a sweep's page, as SVG.

use miette::{IntoDiagnostic, Result};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::output::console::short;

const SIZE: (u32, u32) = (420, 290);
const INK: RGBColor = RGBColor(0x3b, 0x42, 0x52);
const RULE: RGBColor = RGBColor(0xe5, 0xe8, 0xee);
/// Okabe and Ito's colours, which most who are colour-blind can tell apart.
const COLORS: [RGBColor; 7] = [
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0x55, 0x55, 0x55),
];

/// The colour of a chart's series, by its place among them.
#[derive(Clone, Copy)]
pub(super) struct Hue(pub(super) usize);

impl Hue {
    /// How many there are before they repeat.
    pub(super) const COUNT: usize = COLORS.len();

    fn color(self) -> RGBColor {
        COLORS[self.0 % Self::COUNT]
    }

    pub(super) fn css(self) -> String {
        let RGBColor(red, green, blue) = self.color();
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

/// A figure, and the span that goes with it. That is empty if it has none.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) value: f64,
    pub(super) span: [f64; 2],
}

impl Reading {
    pub(super) fn exact(value: f64) -> Self {
        Self { value, span: [value; 2] }
    }
}

/// What the figures of a chart are in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scale {
    /// Shares, from none to all, with a line at a half.
    Percent,
    Seconds,
    Plain,
}

impl Scale {
    fn label(self, value: f64) -> String {
        match self {
            Self::Percent => format!("{:.0}%", 100.0 * value),
            Self::Seconds => format!("{} s", short(value)),
            Self::Plain if value >= 100.0 => format!("{value:.0}"),
            Self::Plain => short(value),
        }
    }

    fn top<'a>(self, readings: impl Iterator<Item = &'a Reading>) -> f64 {
        let most = readings.map(|reading| reading.span[1]).fold(0.0, f64::max);
        if self == Self::Percent || most == 0.0 { 1.0 } else { 1.1 * most }
    }
}

/// The values along the bottom of a chart.
pub(super) struct Across<'a> {
    pub(super) key: &'a str,
    pub(super) labels: Vec<String>,
    /// They, if they are all numbers.
    pub(super) numbers: Option<Vec<f64>>,
}

fn font() -> TextStyle<'static> {
    ("sans-serif", 16).into_font().color(&INK)
}

type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

fn svg(
    size: (u32, u32),
    draw: impl FnOnce(&DrawingArea<SVGBackend<'_>, Shift>) -> Drawn,
) -> Result<String> {
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    draw(&area).and_then(|()| area.present()).into_diagnostic()?;
    drop(area);
    Ok(svg)
}

fn clipped(label: &str, most: usize) -> String {
    if label.chars().count() <= most {
        label.into()
    } else {
        label.chars().take(most - 1).chain(['…']).collect()
    }
}

/// Each series has a reading for each value. Numbers are joined by lines, and their spans make a band.
pub(super) fn lines(across: &Across<'_>, scale: Scale, series: &[Vec<Reading>]) -> Result<String> {
    let count = across.labels.len();
    let places =
        across.numbers.clone().unwrap_or_else(|| (0..count).map(|place| place as f64).collect());
    let (left, right) =
        places.iter().fold((f64::MAX, f64::MIN), |(low, high), &x| (low.min(x), high.max(x)));
    let is_spread = across.numbers.is_some() && right - left > 1e-9 * right.abs().max(1.0);
    let margin = if is_spread { 0.03 * (right - left) } else { 0.5 };
    let label = |&x: &f64| match &across.numbers {
        Some(_) => ((x * 1e6).round() / 1e6 + 0.0).to_string(),
        None if (x - x.round()).abs() > 1e-6 => String::new(),
        None => across
            .labels
            .get(x as usize)
            .map(|label| clipped(label, (48 / count).max(4)))
            .unwrap_or_default(),
    };
    svg(SIZE, |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(12)
            .x_label_area_size(46)
            .y_label_area_size(48)
            .build_cartesian_2d(
                left - margin..right + margin,
                0.0..scale.top(series.iter().flatten()),
            )?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(RULE)
            .axis_style(INK.mix(0.4))
            .label_style(font())
            .x_desc(clipped(across.key, 48))
            .x_labels(if across.numbers.is_some() { 9 } else { count.min(16) + 1 })
            .x_label_formatter(&label)
            .y_labels(6)
            .y_label_formatter(&|&y| scale.label(y))
            .draw()?;
        if scale == Scale::Percent {
            let half = [(left - margin, 0.5), (right + margin, 0.5)];
            chart.draw_series(DashedLineSeries::new(half, 5, 4, INK.mix(0.6).into()))?;
        }
        for (place, readings) in series.iter().enumerate() {
            let color = Hue(place).color();
            let mut points = Vec::from_iter(places.iter().copied().zip(readings));
            if across.numbers.is_some() {
                points.sort_by(|one, other| one.0.total_cmp(&other.0));
                let edge =
                    |side: usize| points.iter().map(move |&(x, reading)| (x, reading.span[side]));
                chart.draw_series([Polygon::new(
                    Vec::from_iter(edge(0).chain(edge(1).rev())),
                    color.mix(0.16),
                )])?;
                chart.draw_series(LineSeries::new(
                    points.iter().map(|&(x, it)| (x, it.value)),
                    color.stroke_width(2),
                ))?;
            } else {
                // Side by side, so that one does not hide another.
                let aside = 0.06 * (place as f64 - (series.len() - 1) as f64 / 2.0);
                points.iter_mut().for_each(|point| point.0 += aside);
                let whisker = |&(x, it): &(f64, &Reading)| {
                    PathElement::new(it.span.map(|y| (x, y)), color.stroke_width(2))
                };
                chart.draw_series(points.iter().map(whisker))?;
            }
            let dots = points.iter().filter(|_| count <= 40 || across.numbers.is_none());
            chart.draw_series(
                dots.map(|&(x, reading)| Circle::new((x, reading.value), 3, color.filled())),
            )?;
        }
        Ok(())
    })
}

/// A bar for each label, from the top down.
pub(super) fn bars(scale: Scale, rows: &[(String, Reading)]) -> Result<String> {
    let (top, count) = (scale.top(rows.iter().map(|(_, reading)| reading)), rows.len().max(1));
    svg((SIZE.0, (50 + 44 * count as u32).min(SIZE.1)), |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(12)
            .margin_left(165)
            .margin_right(44)
            .x_label_area_size(26)
            .build_cartesian_2d(0.0..top, 0.0..count as f64)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .max_light_lines(0)
            .bold_line_style(RULE)
            .axis_style(INK.mix(0.4))
            .label_style(font())
            .x_labels(6)
            .x_label_formatter(&|&x| scale.label(x))
            .draw()?;
        for (place, (label, Reading { value, span })) in rows.iter().enumerate() {
            let y = (count - place) as f64 - 0.5;
            chart.draw_series([Rectangle::new(
                [(0.0, y - 0.3), (*value, y + 0.3)],
                Hue(place).color().filled(),
            )])?;
            if span[0] < span[1] {
                chart.draw_series([PathElement::new(span.map(|x| (x, y)), INK.stroke_width(2))])?;
            }
            let texts = [
                (clipped(label, 24), 0.0, -8, HPos::Right),
                (scale.label(*value), span[1], 6, HPos::Left),
            ];
            for (text, x, gap, side) in texts {
                let (x, y) = chart.backend_coord(&(x, y));
                area.draw(&Text::new(
                    text,
                    (x + gap, y),
                    font().pos(Pos::new(side, VPos::Center)),
                ))?;
            }
        }
        Ok(())
    })
}

/// How many of some times fell in each stretch. Each is in seconds, with how often it came.
pub(super) fn histogram(times: &[(f64, u64)]) -> Result<String> {
    const BINS: usize = 24;
    let (first, last) =
        times.first().zip(times.last()).map_or((0.0, 0.0), |(first, last)| (first.0, last.0));
    let width = ((last - first) / BINS as f64).max(0.25);
    let mut counts = [0; BINS];
    times.iter().for_each(|(time, count)| {
        counts[(((time - first) / width) as usize).min(BINS - 1)] += count
    });
    // An axis of integers never ends its search for the places of no light lines.
    let top = counts.into_iter().max().unwrap_or(0) as f64;
    svg(SIZE, |area| {
        let mut chart = ChartBuilder::on(area)
            .margin(12)
            .x_label_area_size(26)
            .y_label_area_size(48)
            .build_cartesian_2d(
                (first - width).max(0.0)..first + width * (BINS + 1) as f64,
                0.0..(1.1 * top).max(5.0),
            )?;
        chart
            .configure_mesh()
            .disable_x_mesh()
            .max_light_lines(0)
            .bold_line_style(RULE)
            .axis_style(INK.mix(0.4))
            .label_style(font())
            .x_labels(8)
            .x_label_formatter(&|&x| Scale::Seconds.label(x))
            .y_labels(6)
            .y_label_formatter(&|&y| Scale::Plain.label(y))
            .draw()?;
        let bar = |(bin, count)| {
            let left = first + width * bin as f64;
            Rectangle::new(
                [(left, 0.0), (left + 0.9 * width, count as f64)],
                Hue(0).color().filled(),
            )
        };
        chart
            .draw_series(counts.into_iter().enumerate().filter(|&(_, count)| count > 0).map(bar))?;
        Ok(())
    })
}
