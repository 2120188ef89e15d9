//! Every unit, item, ability and missile of the data, to put into the running map.

use ability_api::Player;
use egui::{Button, ComboBox, DragValue, Label, Response, RichText, ScrollArea, Ui, vec2};

use super::unit_editor::HIGHEST_LEVEL;
use super::{has_words, owners, player_name, search_field};
use crate::live::{Entry, EntryKind};
use crate::window::controller::{Controller, Intent, Order};
use crate::window::hud::{theme, tooltip};

const ROW: f32 = 22.0;
/// The first at which a hero has all its skills.
const USUAL_HERO_LEVEL: u16 = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Category {
    #[default]
    Units,
    Items,
    Abilities,
    Missiles,
}

impl Category {
    fn of(kind: EntryKind) -> Self {
        match kind {
            EntryKind::Unit(_) => Self::Units,
            EntryKind::Item(_) => Self::Items,
            EntryKind::Ability(_) => Self::Abilities,
            EntryKind::Missile(_) => Self::Missiles,
        }
    }

    fn needs_selection(self) -> bool {
        matches!(self, Self::Abilities | Self::Missiles)
    }

    fn usage(self) -> &'static str {
        match self {
            Self::Units | Self::Items => "Click one and then the ground. Shift places several.",
            Self::Abilities => "Click gives it to the selection. Right click takes it away.",
            Self::Missiles => "Click one and then a target for the selected unit.",
        }
    }
}

enum Line<'a> {
    Heading(&'a str),
    Entry(&'a Entry),
}

#[derive(Debug)]
pub(super) struct Palette {
    category: Category,
    /// The only group that is listed.
    group: Option<String>,
    search: String,
    owner: Player,
    hero_level: u16,
    /// That of an ability or a missile.
    level: u16,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            category: Category::default(),
            group: None,
            search: String::new(),
            owner: Player::default(),
            hero_level: USUAL_HERO_LEVEL,
            level: 1,
        }
    }
}

impl Palette {
    pub(super) fn show(&mut self, ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
        let is_entered = self.show_settings(ui, controller).lost_focus()
            && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let is_usable = !self.category.needs_selection() || controller.leader().is_some();
        ui.label(theme::aside(if is_usable {
            self.category.usage()
        } else {
            "Select a unit first."
        }));

        let search = self.search.to_lowercase();
        let is_found = |Entry { name, code, group, .. }: &&Entry| {
            self.group.as_ref().is_none_or(|only| only == group)
                && has_words(&format!("{name} {code}").to_lowercase(), &search)
        };
        let found = Vec::from_iter(self.entries(controller).filter(is_found));
        match found.first() {
            None => _ = ui.label("Nothing has that name or id."),
            Some(first) if is_entered && is_usable => intents.push(self.intent(first.kind)),
            Some(_) => {}
        }
        let lines = Vec::from_iter(found.chunk_by(|a, b| a.group == b.group).flat_map(|group| {
            [Line::Heading(&group[0].group)]
                .into_iter()
                .chain(group.iter().map(|entry| Line::Entry(entry)))
        }));
        ui.spacing_mut().item_spacing.y = 1.0;
        let list = ScrollArea::vertical().id_salt(self.category as u8).auto_shrink(false);
        list.show_rows(ui, ROW, lines.len(), |ui, rows| {
            for line in &lines[rows] {
                match *line {
                    Line::Heading(group) => {
                        ui.add_sized(
                            vec2(ui.available_width(), ROW),
                            Label::new(RichText::new(group).small().color(theme::ACCENT)),
                        );
                    }
                    Line::Entry(entry) => {
                        intents.extend(self.show_entry(ui, entry, is_usable, controller))
                    }
                }
            }
        });
    }

    fn entries<'a>(&self, controller: &'a Controller) -> impl Iterator<Item = &'a Entry> + use<'a> {
        let category = self.category;
        controller
            .view()
            .catalogue
            .entries
            .iter()
            .filter(move |entry| Category::of(entry.kind) == category)
    }

    fn show_entry(
        &self,
        ui: &mut Ui,
        entry: &Entry,
        is_usable: bool,
        controller: &Controller,
    ) -> Option<Intent> {
        let (intent, catalogue) = (self.intent(entry.kind), &controller.view().catalogue);
        let is_aimed = controller.aiming().is_some_and(|order| intent == Intent::Order(order));
        let button = Button::selectable(is_aimed, &entry.name).truncate();
        let button = button.right_text(theme::aside(format!("{}   {}", entry.detail, entry.code)));
        let response = ui.add_enabled(is_usable, button.min_size(vec2(ui.available_width(), ROW)));
        let describe = |ui: &mut Ui| match entry.kind {
            EntryKind::Ability(alias) => tooltip::ability(ui, catalogue, alias, self.level.into()),
            EntryKind::Item(item_type) => tooltip::item(ui, catalogue, item_type),
            _ => {}
        };
        match entry.kind {
            _ if response.clicked() => return Some(intent),
            EntryKind::Ability(alias) if response.secondary_clicked() => {
                return Some(Intent::Teach(alias, 0));
            }
            EntryKind::Ability(_) | EntryKind::Item(_) => {
                _ = response.on_hover_ui(describe).on_disabled_hover_ui(describe)
            }
            _ => {}
        }
        None
    }

    /// Gives the search field's response.
    fn show_settings(&mut self, ui: &mut Ui, controller: &Controller) -> Response {
        ui.horizontal(|ui| {
            for category in
                [Category::Units, Category::Items, Category::Abilities, Category::Missiles]
            {
                if ui
                    .selectable_value(&mut self.category, category, format!("{category:?}"))
                    .changed()
                {
                    self.group = None;
                }
            }
        });
        let search = search_field(ui, &mut self.search, "Search");
        ui.horizontal(|ui| {
            let mut groups = Vec::from_iter(self.entries(controller).map(|entry| &entry.group));
            groups.dedup();
            let chosen = self.group.clone().unwrap_or("All groups".into());
            ComboBox::from_id_salt("group").selected_text(chosen).show_ui(ui, |ui| {
                ui.selectable_value(&mut self.group, None, "All groups");
                groups.into_iter().for_each(|group| {
                    _ = ui.selectable_value(&mut self.group, Some(group.clone()), group)
                });
            });
            let (prefix, level) = match self.category {
                Category::Units => ("Hero level ", &mut self.hero_level),
                _ => ("Level ", &mut self.level),
            };
            if self.category != Category::Items {
                ui.add(DragValue::new(level).range(1..=HIGHEST_LEVEL).speed(0.05).prefix(prefix));
            }
        });
        if self.category == Category::Units {
            ui.horizontal_wrapped(|ui| {
                owners(controller.view()).for_each(|player| {
                    _ = ui.selectable_value(&mut self.owner, player, player_name(player))
                });
            });
        }
        search
    }

    fn intent(&self, kind: EntryKind) -> Intent {
        match kind {
            EntryKind::Unit(unit_type) => {
                Intent::Order(Order::Spawn(unit_type, self.owner, self.hero_level))
            }
            EntryKind::Item(item_type) => Intent::Order(Order::PlaceItem(item_type)),
            EntryKind::Ability(alias) => Intent::Teach(alias, self.level.into()),
            EntryKind::Missile(id) => Intent::Order(Order::Fire(id, self.level)),
        }
    }
}
