//! The colours and frames that the panels share.

use egui::{
    Align2, Area, Color32, Context, FontId, Frame, Id, Rect, RichText, TextStyle, Theme, Vec2, vec2,
};

pub(super) const TEXT: Color32 = Color32::from_rgb(232, 236, 242);
pub(super) const FAINT: Color32 = Color32::from_rgb(150, 160, 176);
pub(super) const ACCENT: Color32 = Color32::from_rgb(246, 200, 96);
pub(super) const GOOD: Color32 = Color32::from_rgb(112, 224, 124);
pub(super) const BAD: Color32 = Color32::from_rgb(255, 116, 100);
pub(super) const MANA: Color32 = Color32::from_rgb(120, 176, 255);
pub(super) const WELL: Color32 = Color32::from_rgb(8, 10, 15);
pub(super) const RAISED: Color32 = Color32::from_rgb(40, 47, 62);
pub(super) const EDGE: Color32 = Color32::from_rgb(64, 73, 92);
pub(super) const DOCK: Color32 = Color32::from_rgb(17, 20, 28);
const BACKGROUND: Color32 = Color32::from_rgba_premultiplied(15, 18, 26, 244);

/// The space between panels, and round them.
pub(super) const MARGIN: f32 = 10.0;
pub(super) const ROUNDING: u8 = 5;

pub(super) fn apply(context: &Context) {
    context.add_font_provider(std::sync::Arc::new(
        egui_system_font_provider::SystemFontProvider::new(),
    ));
    context.set_theme(Theme::Dark);
    context.style_mut_of(Theme::Dark, |style| {
        style.text_styles.extend([
            (TextStyle::Heading, FontId::proportional(18.0)),
            (TextStyle::Body, FontId::proportional(14.0)),
            (TextStyle::Button, FontId::proportional(14.0)),
            (TextStyle::Small, FontId::proportional(12.0)),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]);
        style.spacing.item_spacing = vec2(6.0, 5.0);
        style.spacing.button_padding = vec2(8.0, 3.0);
        style.interaction.selectable_labels = false;
        style.visuals.window_fill = BACKGROUND;
        style.visuals.extreme_bg_color = WELL;
        style.visuals.selection.bg_fill = Color32::from_rgb(84, 68, 30);
        style.visuals.selection.stroke.color = ACCENT;
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        let widgets = &mut style.visuals.widgets;
        widgets.noninteractive.fg_stroke.color = TEXT;
        widgets.noninteractive.bg_stroke.color = EDGE;
        widgets.inactive.fg_stroke.color = TEXT;
        widgets.inactive.weak_bg_fill = RAISED;
        widgets.hovered.weak_bg_fill = EDGE;
    });
}

/// A place for a panel, `inset` from a corner or an edge of a part of the window.
pub(super) fn area(name: &str, within: Rect, corner: Align2, inset: Vec2) -> Area {
    Area::new(Id::unique(name))
        .constrain_to(within)
        .anchor(corner, -corner.to_sign() * inset)
        .fade_in(false)
}

pub(super) fn panel() -> Frame {
    Frame::new().fill(BACKGROUND).stroke((1.0, EDGE)).corner_radius(ROUNDING + 2).inner_margin(9)
}

pub(super) fn team(player: u8) -> Color32 {
    let [red, green, blue] = hotcast_renderer::team_color(player);
    Color32::from_rgb(red, green, blue)
}

/// Small print.
pub(super) fn aside(text: impl Into<String>) -> RichText {
    RichText::new(text).small().color(FAINT)
}
