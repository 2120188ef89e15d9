//! Aiming and giving orders, and the marks that show it.

use ability_api::host::TargetKind;
use ability_api::{Player, Rawcode, Switch};
use glam::Vec2;
use hotcast_frame::{Figure, Id};
use hotcast_model::{AbilityButton, Action, Firing, NewUnit, UnitEdit, UnitType};
use hotcast_renderer::{Mark, is_live_unit};

use super::{Controller, Order};
use crate::live::{Control, PointerTarget};

/// The real seconds for which an order's mark shows.
const PING_SECONDS: f32 = 0.45;
/// A range beyond this is the game's way of saying "anywhere", and is not drawn.
const LONGEST_RANGE: f32 = 5000.0;
/// How many points from an item on the ground a click may be.
const ITEM_REACH: f32 = 24.0;

/// The mark where an order was given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ping {
    at: Vec2,
    hostile: bool,
    progress: f32,
}

impl Ping {
    pub(super) fn after(self, seconds: f32) -> Option<Self> {
        let progress = self.progress + seconds / PING_SECONDS;
        (progress < 1.0).then_some(Self { progress, ..self })
    }
}

/// What a click lands on.
#[derive(Clone, Copy, Debug)]
struct Target {
    unit: Option<Id>,
    at: Vec2,
}

impl Controller {
    /// The selection's rings, and previews of what a click would do.
    pub(crate) fn marks(&self) -> Vec<Mark> {
        let mut marks: Vec<_> = self.selection.ids().iter().copied().map(Mark::Selected).collect();
        let target = match self.aiming {
            Some(order) => self.target(self.target_kind(order)),
            None => self.live_unit_under_pointer().map(Target::from),
        };
        marks.extend(target.and_then(|target| target.unit).map(Mark::Hovered));
        if let Some(order) = self.aiming
            && let (Some(of), Some(ability)) = (self.selection.leader(), self.ability(order))
        {
            if ability.range > 0.0 && ability.range <= LONGEST_RANGE {
                marks.push(Mark::Range { of, range: ability.range });
            }
            if let Some(Target { at, .. }) = target.filter(|_| ability.area > 0.0) {
                marks.push(Mark::Area { at, radius: ability.area });
            }
        }
        marks.extend(self.drag_marks());
        marks.extend(self.ping.map(|Ping { at, hostile, progress }| Mark::Order {
            at,
            hostile,
            progress,
        }));
        marks
    }

    /// What an order has to be aimed at.
    pub(crate) fn target_kind(&self, order: Order) -> TargetKind {
        match order {
            Order::Attack | Order::Drop(_) | Order::Fire(..) => TargetKind::Either,
            Order::Spawn(..) | Order::PlaceItem(_) => TargetKind::Point,
            Order::Stop | Order::Hold => TargetKind::None,
            Order::Cast(_) | Order::Use(_) => match self.ability(order) {
                Some(ability) if ability.switch == Switch::Toggle && ability.on => TargetKind::None,
                ability => ability.and_then(|ability| ability.target).unwrap_or(TargetKind::None),
            },
        }
    }

    /// Gives an order that needs no target, and starts aiming any other.
    pub(super) fn begin(&mut self, order: Order) {
        (self.aiming, self.is_learning) = (None, false);
        match self.target_kind(order) {
            _ if self.selection.leader().is_none() && !order.is_for_nobody() => {}
            TargetKind::None => self.give(self.action(order), None),
            _ => self.aiming = Some(order),
        }
    }

    /// Gives an order at what is under the pointer, if it can be aimed there. Shift goes on aiming.
    pub(super) fn aim(&mut self, order: Order) {
        if let Some(target) = self.target(self.target_kind(order)) {
            self.give(self.action(order), Some(target));
            self.aiming = self.aiming.filter(|_| self.shift);
            if let Order::Spawn(..) = order {
                self.spawned_at = self.ground_under_pointer();
            }
        }
    }

    /// Attacks another player's unit, follows one of the leader's own, fetches an item, or else walks.
    pub(super) fn move_or_attack(&mut self) {
        let units = &self.view.frame.units;
        let Some(leader) = units.iter().find(|unit| Some(unit.id) == self.selection.leader())
        else {
            return;
        };
        let (action, target) = match self.live_unit_under_pointer() {
            Some(unit) if unit.team != leader.team => (Action::Attack, Some(unit.into())),
            Some(unit) if unit.id != leader.id => (Action::Move, Some(unit.into())),
            _ if let Some(item) = self.item_under_pointer() => (Action::PickUp, Some(item)),
            _ => (Action::Move, self.target(TargetKind::Point)),
        };
        self.give(action, target);
    }

    pub(super) fn switch_autocast(&mut self, alias: Rawcode) {
        if let Some(ability) =
            self.ability(Order::Cast(alias)).filter(|a| a.switch == Switch::Autocast)
        {
            self.give(Action::Autocast(alias, !ability.on), None);
        }
    }

    /// Spends one of the leader's skill points.
    pub(super) fn learn_skill(&mut self, alias: Rawcode) {
        self.is_learning = false;
        if self.selection.leader().is_some() {
            self.give(Action::LearnSkill(alias), None);
        }
    }

    /// Gives the whole selection an ability, or takes it away at level 0.
    pub(super) fn teach(&mut self, alias: Rawcode, level: u32) {
        if self.selection.leader().is_some() {
            self.give(Action::Learn(alias, level), None);
        }
    }

    /// What an order casts.
    fn ability(&self, order: Order) -> Option<&AbilityButton> {
        let leader = self.leader()?;
        match order {
            Order::Cast(alias) => leader.abilities.iter().find(|ability| ability.alias == alias),
            Order::Use(item_type) => {
                leader.items.iter().find(|item| item.item_type == item_type)?.ability.as_ref()
            }
            _ => None,
        }
    }

    fn action(&self, order: Order) -> Action {
        match order {
            Order::Attack => Action::Attack,
            Order::Stop => Action::Stop,
            Order::Hold => Action::Hold,
            Order::Cast(alias) => Action::Cast(alias),
            Order::Use(item_type) => Action::Use(item_type),
            Order::Drop(item_type) => Action::Drop(item_type),
            Order::Spawn(unit_type, player, level) => {
                self.new_unit(unit_type, player, level.into()).into()
            }
            Order::PlaceItem(item_type) => Action::PlaceItem(item_type),
            Order::Fire(id, level) => {
                // An edit may have taken the row away since it was chosen.
                let tables = &self.view.catalogue.tables.diablo;
                let mut firing = Firing { level: level.into(), ..Firing::default() };
                if let Some(row) = tables.missiles.get(id.index()) {
                    (firing.missile, firing.path) = (row.name.clone(), tables.usual_path(id, None));
                }
                Action::Fire(Box::new(firing))
            }
        }
    }

    /// One at the pointer, which faces the middle of the map from the west or the east.
    fn new_unit(&self, unit_type: UnitType, player: Player, level: u32) -> UnitEdit {
        let (catalogue, [low, high]) = (&self.view.catalogue, self.view.frame.bounds);
        let is_hero = catalogue.tables.units.get(unit_type).is_some_and(|row| row.hero.is_some());
        let at = self.ground_under_pointer().map(Vec2::round);
        UnitEdit {
            new: Some(NewUnit::OfType(unit_type)),
            at,
            facing: at.filter(|at| at.x > low.x.midpoint(high.x)).map(|_| 180.0),
            player: Some(player),
            level: is_hero.then_some(level),
            abilities: if is_hero { catalogue.skills_at(unit_type, level) } else { Vec::new() },
            ..UnitEdit::default()
        }
    }

    fn item_under_pointer(&self) -> Option<Target> {
        let (projection, pointer) = (self.projection(), self.pointer_in_world()?);
        let items =
            self.view.frame.effects.iter().filter(|effect| self.view.items.contains(&effect.id));
        let near =
            items.filter_map(|item| Some((projection.project(item.at)?.distance(pointer), item)));
        let (_, item) =
            near.filter(|(away, _)| *away <= ITEM_REACH).min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Target { unit: Some(item.id), at: item.at.truncate() })
    }

    fn live_unit_under_pointer(&self) -> Option<&Figure> {
        self.figure_under_pointer().filter(|figure| is_live_unit(figure))
    }

    /// Only an order that needs a unit can land on a corpse, which would otherwise swallow clicks meant
    /// for the ground of a battlefield.
    fn target(&self, kind: TargetKind) -> Option<Target> {
        let figure = self.figure_under_pointer();
        let ground = self.ground_under_pointer().map(|at| Target { unit: None, at });
        match kind {
            TargetKind::Unit => figure.map(Target::from),
            TargetKind::Point => ground,
            TargetKind::Either => figure.filter(|it| it.life > 0.0).map(Target::from).or(ground),
            _ => None,
        }
    }

    fn give(&mut self, action: Action, target: Option<Target>) {
        let units = match action {
            Action::Edit(_) | Action::PlaceItem(_) => Vec::new(),
            Action::Move | Action::Attack | Action::Stop | Action::Hold | Action::Learn(..) => {
                self.selection.ids().to_vec()
            }
            _ => Vec::from_iter(self.selection.leader()),
        };
        let at = match target {
            None => PointerTarget::Nothing,
            Some(Target { unit: Some(id), .. }) => PointerTarget::Unit(id),
            Some(Target { unit: None, at }) => PointerTarget::Ground(at),
        };
        let hostile = action == Action::Attack;
        self.ping = target.map(|Target { at, .. }| Ping { at, hostile, progress: 0.0 });
        self.controls.push(Control::Order { units, action, at, queued: self.shift });
    }
}

impl From<&Figure> for Target {
    fn from(figure: &Figure) -> Self {
        Self { unit: Some(figure.id), at: figure.at.truncate() }
    }
}
