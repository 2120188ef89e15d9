//! Every unit, item, ability and missile of the data, to put into the running map.

use ability_api::Player;
use egui::{Button, DragValue, ScrollArea, TextEdit, Ui, vec2};

use super::player_name;
use crate::live::{Entry, EntryKind};
use crate::window::controller::{Controller, Intent, Order};
use crate::window::hud::theme;

const ROW: f32 = 22.0;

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

#[derive(Debug)]
pub(super) struct Palette {
    category: Category,
    search: String,
    owner: Player,
    level: u16,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            category: Category::default(),
            search: String::new(),
            owner: Player::default(),
            level: 1,
        }
    }
}

impl Palette {
    pub(super) fn show(&mut self, ui: &mut Ui, controller: &Controller, intents: &mut Vec<Intent>) {
        self.show_settings(ui, controller);
        let is_usable = !self.category.needs_selection() || controller.leader().is_some();
        ui.label(theme::aside(if is_usable {
            self.category.usage()
        } else {
            "Select a unit first."
        }));

        let search = self.search.trim().to_lowercase();
        let is_found = |entry: &&Entry| {
            [&entry.name, &entry.code].iter().any(|text| text.to_lowercase().contains(&search))
        };
        let shelved = controller
            .view()
            .catalogue
            .entries
            .iter()
            .filter(|entry| Category::of(entry.kind) == self.category);
        let found = Vec::from_iter(shelved.filter(is_found));
        if found.is_empty() {
            ui.label("Nothing has that name or id.");
        }
        let list = ScrollArea::vertical().id_salt(self.category as u8).auto_shrink([false, true]);
        list.show_rows(ui, ROW, found.len(), |ui, rows| {
            for entry in &found[rows] {
                let intent = self.intent(entry.kind);
                let is_aimed =
                    controller.aiming().is_some_and(|order| intent == Intent::Order(order));
                let button = Button::selectable(is_aimed, &entry.name).truncate();
                let button = button.right_text(theme::aside(&entry.code).monospace());
                let response =
                    ui.add_enabled(is_usable, button.min_size(vec2(ui.available_width(), ROW)));
                match entry.kind {
                    _ if response.clicked() => intents.push(intent),
                    EntryKind::Ability(alias) if response.secondary_clicked() => {
                        intents.push(Intent::Teach(alias, 0))
                    }
                    _ => {}
                }
            }
        });
    }

    fn show_settings(&mut self, ui: &mut Ui, controller: &Controller) {
        ui.horizontal(|ui| {
            for category in
                [Category::Units, Category::Items, Category::Abilities, Category::Missiles]
            {
                ui.selectable_value(&mut self.category, category, format!("{category:?}"));
            }
        });
        ui.add(
            TextEdit::singleline(&mut self.search).hint_text("Search").desired_width(f32::INFINITY),
        );
        if self.category == Category::Units {
            let mut players = controller.view().catalogue.players.clone();
            players.insert(Player::NEUTRAL_HOSTILE);
            ui.horizontal_wrapped(|ui| {
                players.into_iter().for_each(|player| {
                    _ = ui.selectable_value(&mut self.owner, player, player_name(player))
                });
            });
        } else if self.category.needs_selection() {
            ui.add(DragValue::new(&mut self.level).range(1..=99).speed(0.1).prefix("Level "));
        }
    }

    fn intent(&self, kind: EntryKind) -> Intent {
        match kind {
            EntryKind::Unit(unit_type) => Intent::Order(Order::Spawn(unit_type, self.owner)),
            EntryKind::Item(item_type) => Intent::Order(Order::PlaceItem(item_type)),
            EntryKind::Ability(alias) => Intent::Teach(alias, self.level.into()),
            EntryKind::Missile(id) => Intent::Order(Order::Fire(id, self.level)),
        }
    }
}
