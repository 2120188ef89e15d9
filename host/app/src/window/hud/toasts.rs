//! Notices, which show for a while and fade.

use std::collections::VecDeque;

use egui::{Align, Align2, Context, Layout, Rect, RichText, Vec2};

use super::theme::{self, MARGIN};
use crate::live::{Notice, NoticeKind};

const MOST: usize = 5;
const WIDTH: f32 = 380.0;
/// The seconds that a toast takes to fade.
const FADE: f64 = 0.6;

#[derive(Debug, Default)]
pub(super) struct Toasts(VecDeque<Toast>);

#[derive(Debug)]
struct Toast {
    notice: Notice,
    /// How many times it has come while showing.
    count: u32,
    /// On egui's clock. It is set when the toast is first drawn, so none expires unseen.
    expires: Option<f64>,
}

impl Toasts {
    /// A notice that is showing already is counted instead of repeated.
    pub(super) fn push(&mut self, notice: Notice) {
        let same = self.0.iter().position(|toast| toast.notice == notice);
        let before = same.and_then(|place| self.0.remove(place)).map_or(0, |toast| toast.count);
        self.0.push_back(Toast { notice, count: before + 1, expires: None });
        if self.0.len() > MOST {
            // A pack that logs on every tick must not push out the news of a reload or a fault.
            let plain = self.0.iter().position(|toast| toast.notice.kind == NoticeKind::Plain);
            self.0.remove(plain.unwrap_or(0));
        }
    }

    pub(super) fn show(&mut self, context: &Context, within: Rect) {
        let now = context.time();
        self.0.retain(|toast| toast.expires.is_none_or(|expires| expires > now));
        let area = theme::area("toasts", within, Align2::RIGHT_TOP, Vec2::splat(MARGIN));
        // Otherwise clicks go through to the world.
        let has_button = self.0.iter().any(|toast| toast.notice.kind == NoticeKind::Bad);
        area.interactable(has_button).show(context, |ui| {
            ui.set_width(WIDTH.min(within.width() - MARGIN * 2.0));
            for toast in &mut self.0 {
                let (color, seconds) = match toast.notice.kind {
                    NoticeKind::Plain => (theme::TEXT, 4.0),
                    NoticeKind::Good => (theme::GOOD, 4.0),
                    NoticeKind::Warning => (theme::ACCENT, 4.0),
                    NoticeKind::Bad => (theme::BAD, 10.0),
                };
                let left = *toast.expires.get_or_insert(now + seconds) - now;
                context.request_repaint_after_secs((left - FADE).max(0.0) as f32);
                ui.with_layout(Layout::top_down(Align::Max), |ui| {
                    ui.set_opacity((left / FADE).min(1.0) as f32);
                    theme::panel().show(ui, |ui| {
                        ui.label(RichText::new(toast.text()).color(color));
                        if toast.notice.kind == NoticeKind::Bad && ui.small_button("Copy").clicked()
                        {
                            context.copy_text(toast.notice.text.clone());
                        }
                    });
                });
            }
        });
    }
}

impl Toast {
    /// Only the first line: the rest of a build's errors are with its pack.
    fn text(&self) -> String {
        let line = self.notice.text.lines().next().unwrap_or_default();
        if self.count > 1 { format!("{line}  ×{}", self.count) } else { line.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(notices: impl IntoIterator<Item = (NoticeKind, String)>) -> Vec<String> {
        let mut toasts = Toasts::default();
        notices.into_iter().for_each(|(kind, text)| toasts.push(Notice { kind, text }));
        toasts.0.iter().map(Toast::text).collect()
    }

    #[test]
    fn a_repeated_notice_is_counted() {
        let notices =
            ["No mana", "Too far", "No mana"].map(|text| (NoticeKind::Warning, text.into()));
        assert_eq!(texts(notices), ["Too far", "No mana  ×2"]);
    }

    #[test]
    fn a_flood_of_logs_does_not_push_out_a_fault() {
        let logs = (1..=20).map(|line| (NoticeKind::Plain, line.to_string()));
        let shown = texts([(NoticeKind::Bad, "Fault".into())].into_iter().chain(logs));
        assert_eq!(shown, ["Fault", "17", "18", "19", "20"]);
    }
}
