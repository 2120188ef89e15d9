//! Totals by ability or unit, and how they grew. While a span loops, the pass before the last edit is shown too.

mod chart;
mod ranking;

use std::time::{Duration, Instant};

use egui::{Color32, Grid, Ui};

use self::ranking::{Measure, Query, Ranking, Subject};
use super::{bar, scrolled};
use crate::live::{Span, View};
use crate::output::console;
use crate::window::hud::theme;
use crate::window::hud::timeline::timestamp;

/// Those of the first lines, which the chart shows.
const COLORS: [Color32; 5] =
    [theme::ACCENT, theme::MANA, theme::GOOD, theme::BAD, Color32::from_rgb(204, 150, 255)];
/// Adding up takes at most one part in this many of the time.
const REST: u32 = 10;

#[derive(Debug, Default)]
pub(super) struct MeterPanel {
    query: Query,
    shown: Option<Shown>,
}

#[derive(Debug)]
struct Shown {
    query: Query,
    /// The journal's revision, and the span that was added up.
    source: (u64, Span),
    ranking: Ranking,
    rests_until: Instant,
}

impl MeterPanel {
    pub(super) fn show(&mut self, ui: &mut Ui, view: &View) {
        ui.horizontal(|ui| {
            for measure in [Measure::Damage, Measure::Healing, Measure::Taken] {
                ui.selectable_value(&mut self.query.measure, measure, format!("{measure:?}"));
            }
            ui.separator();
            ui.add_enabled_ui(self.query.measure != Measure::Taken, |ui| {
                ui.selectable_value(&mut self.query.subject, Subject::Ability, "Abilities");
            });
            ui.selectable_value(&mut self.query.subject, Subject::Unit, "Units");
        });
        if self.query.measure == Measure::Taken {
            self.query.subject = Subject::Unit;
        }
        let Shown { source: (_, span), ranking, .. } = self.add_up(ui, view);
        let times = format!("{} to {}", timestamp(span.start), timestamp(span.end));
        ui.label(theme::aside(match view.clock.looping {
            _ if view.is_crowded => {
                "In a fight this large nothing is added up; --summary has everything.".into()
            }
            Some(_) if ranking.has_earlier_pass => {
                format!("The loop, {times}, and dashed as it was before the edit")
            }
            Some(_) => format!("The loop, {times}. Edit something to compare."),
            None => times,
        }));
        scrolled(ui, |ui| {
            chart::show(ui, ranking, *span, view.clock.now);
            ui.spacing_mut().item_spacing.y = 2.0;
            let most = ranking.lines.first().map_or(1.0, |line| line.total.max(1.0));
            for (line, color) in
                ranking.lines.iter().zip(COLORS.into_iter().chain(std::iter::repeat(theme::FAINT)))
            {
                let figure = match ranking.has_earlier_pass {
                    true => format!("was {:.0}, now {:.0}", line.earlier, line.total),
                    false => format!("{:.0}", line.total),
                };
                bar(ui, &line.name, &figure, (line.total / most) as f32, color).on_hover_ui(|ui| {
                    Grid::new("figures").show(ui, |ui| {
                        for &(name, figure) in
                            line.figures.iter().filter(|&&(_, figure)| figure != 0.0)
                        {
                            ui.label(name);
                            ui.label(console::short(figure));
                            ui.end_row();
                        }
                    });
                });
            }
        });
    }

    fn add_up(&mut self, ui: &Ui, view: &View) -> &Shown {
        let (journal, clock, began) = (view.journal.lock(), view.clock, Instant::now());
        let span = match clock.looping {
            Some(span) => Span { end: span.end.min(clock.history.end), ..span },
            None => Span { start: journal.start.min(clock.now), end: clock.now },
        };
        let source = (journal.revision, span);
        let kept = self
            .shown
            .take()
            .filter(|it| it.query == self.query && (it.source == source || it.rests_until > began));
        if kept.as_ref().is_some_and(|shown| shown.source != source) {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        }
        self.shown.insert(kept.unwrap_or_else(|| {
            let earlier = journal.before_edit.as_ref().filter(|(of, _)| Some(*of) == clock.looping);
            let earlier = earlier.map(|(_, events)| {
                Vec::from_iter(events.iter().filter(|event| event.time < span.end))
            });
            let ranking = Ranking::of(
                self.query,
                span,
                &Vec::from_iter(journal.within(span)),
                earlier.as_deref(),
                &view.catalogue,
            );
            Shown {
                query: self.query,
                source,
                ranking,
                rests_until: began + began.elapsed() * REST,
            }
        }))
    }
}
