use ability_api::{Conditions, Millis, Player, Rawcode, Switch, Unit};
use hotcast_frame::{Id, plain_text};
use hotcast_model::{AbilityButton, Inspection, ItemButton, RosterLine, SkillButton, StatusLine};

use super::Family;
use crate::Sim;
use crate::world::{Cooldown, ItemId, Learned, Players, Refusal, UnitIx};

impl Sim {
    /// The name that commands call a figure, or an item on the ground, by.
    pub fn name_of(&self, figure: Id) -> Option<String> {
        let item = || {
            let mut items = self.ground_items(None);
            items
                .find(|(id, ..)| Family::Item.id(id.to_bits()) == figure)
                .map(|(_, item, _)| item.name.to_string())
        };
        self.world.units.find(Unit::from_bits(figure.0)).map(|ix| self.world.name(ix)).or_else(item)
    }

    /// Which of a frame's effects are items on the ground.
    pub fn item_figures(&self, viewer: Option<Player>) -> Vec<Id> {
        self.ground_items(viewer).map(|(id, ..)| Family::Item.id(id.to_bits())).collect()
    }

    /// The players who have owned anything.
    pub fn players(&self) -> Vec<Player> {
        Players::all().filter(|&player| self.world.players[player].has_played).collect()
    }

    /// The first of the living units that the viewer can see whose name or title has some text, in any case.
    pub fn roster(&self, viewer: Option<Player>, search: &str, most: usize) -> Vec<RosterLine> {
        let (units, search) = (&self.world.units, search.to_lowercase());
        let living =
            units.indices().filter(|&ix| units.is_alive(ix) && !units.stats[ix].is_destructable);
        let lines = living.filter(|&ix| self.is_shown(viewer, ix)).map(|ix| RosterLine {
            id: Id(units.handle(ix).to_bits()),
            name: self.world.name(ix),
            title: title(&self.rules.row(&self.world, ix).name, units.states[ix].unit_type),
            player: units.bodies[ix].owner.number(),
        });
        let is_found = |line: &RosterLine| {
            [&line.name, &line.title].iter().any(|it| it.to_lowercase().contains(&search))
        };
        lines.filter(is_found).take(most).collect()
    }

    /// What the window shows about a figure.
    pub fn inspect(&self, figure: Id) -> Option<Inspection> {
        let ix = self.world.units.find(Unit::from_bits(figure.0))?;
        let (now, timed_life) = (self.world.now, self.world.units.states[ix].timed_life);
        let buffs = self.world.statuses(ix).map(|status| (status.buff, status.remaining(now)));
        let buffs = buffs.chain(timed_life.map(|life| (life.buff, life.remaining(now))));
        let statuses = buffs.filter_map(|(buff, remaining)| {
            let name = self.rules.tables.buffs.get(buff?).map(|row| row.name.as_str());
            let remaining = Some(remaining).filter(|&time| time != Millis::FOREVER);
            Some(StatusLine { name: title(name.unwrap_or_default(), buff?), remaining })
        });
        let states = self.world.states(ix).iter();
        let states = states
            .map(|state| StatusLine { name: state.name.clone(), remaining: state.remaining() });
        let state = &self.world.units.states[ix];
        let owner = &self.world.players[self.world.units.bodies[ix].owner];
        Some(Inspection {
            id: figure,
            name: self.world.name(ix),
            title: title(&self.rules.row(&self.world, ix).name, state.unit_type),
            report: self.unit_report(ix, &[]),
            abilities: state
                .abilities
                .iter()
                .filter(|learned| {
                    learned.replaced_by.is_none()
                        && !self.is_command_hidden(ix, learned.alias)
                        && !owner.withheld.contains(&learned.alias)
                })
                .filter_map(|learned| self.button(ix, learned))
                .collect(),
            skills: self.skill_buttons(ix),
            skill_points: self.skill_points(ix),
            statuses: statuses.chain(states).collect(),
            items: state.items.iter().map(|&item| self.item_button(ix, item)).collect(),
            item_slots: self.world.units.stats[ix].item_slots,
            gold: owner.gold,
            lumber: owner.lumber,
        })
    }

    fn skill_buttons(&self, ix: UnitIx) -> Vec<SkillButton> {
        let buttons = self.rules.row(&self.world, ix).skills.iter().filter_map(|&alias| {
            let row = self.rules.tables.abilities.get(alias)?;
            let next_level = match self.next_skill_level(ix, alias) {
                Err(Refusal::SkillMastered(_)) => return None,
                next => next.map_err(|refusal| refusal.to_string()),
            };
            Some(SkillButton {
                alias,
                name: title(&row.name, alias),
                hotkey: row.hotkey,
                next_level,
            })
        });
        buttons.collect()
    }

    fn is_command_hidden(&self, ix: UnitIx, alias: Rawcode) -> bool {
        let mut own = self.world.statuses(ix).filter(|status| status.origin.alias == alias);
        own.any(|status| status.conditions.contains(Conditions::COMMAND_HIDDEN))
    }

    fn item_button(&self, ix: UnitIx, id: ItemId) -> ItemButton {
        let (item, row) = (&self.world.items[id], self.rules.item(&self.world, id));
        let ability = self.item_ability(id).filter(|_| row.usable).and_then(|alias| {
            let button = self.button(ix, &Learned { alias, level: 1, ..Learned::default() })?;
            let cooldown = self.item_cooldown(id);
            let ready_in = self.world.units.states[ix].ready_at(cooldown) - self.world.now;
            Some(AbilityButton { ready_in, switch: Switch::None, ..button })
        });
        ItemButton {
            item_type: item.item_type,
            name: title(&row.name, item.item_type),
            charges: (row.charges > 0).then_some(item.charges),
            ability,
        }
    }

    fn button(&self, ix: UnitIx, learned: &Learned) -> Option<AbilityButton> {
        let row = self
            .rules
            .tables
            .abilities
            .get(learned.alias)
            .filter(|row| self.packs.claims(row.code))?;
        let handler = self.packs.ability(row.code);
        let (numbers, cast) =
            (row.level(learned.level), self.origin(ix, learned.alias, learned.level)?);
        Some(AbilityButton {
            alias: learned.alias,
            name: title(&row.name, learned.alias),
            hotkey: row.hotkey,
            level: learned.level,
            target: handler.map(|handler| self.target_kind(handler, row, learned.level)),
            switch: handler.map_or(Switch::None, |handler| self.packs.export(handler).switch),
            on: learned.on,
            cost: self.mana_cost(ix, cast),
            range: numbers.range,
            area: numbers.area,
            cooldown: self.cooldown_of(ix, cast).length,
            ready_in: self.world.units.states[ix].ready_at(Cooldown::Ability(learned.alias))
                - self.world.now,
        })
    }
}

fn title(name: &str, id: impl ToString) -> String {
    if name.is_empty() { id.to_string() } else { plain_text(name) }
}
