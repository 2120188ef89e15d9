//! Players, their slots, and what they are told.

use ability_api::{Millis, Player, Relation};
use glam::Vec2;
use hotcast_frame::plain_text;
use hotcast_sim::script::{Handicap, UnitView};

use crate::machine::Machine;
use crate::state::{Location, Side};
use crate::value::{Handle, Text};

/// The game's numbers for controllers, alliances and players' states.
pub(crate) const USER: Handle = Handle(0);
const NEUTRAL: Handle = Handle(3);
const CREEP: Handle = Handle(4);
const NOBODY: Handle = Handle(5);
const PASSIVE: Handle = Handle(0);
const SHARED_VISION: Handle = Handle(5);
const GOLD: Handle = Handle(1);
const LUMBER: Handle = Handle(2);
const FOOD_CAP: Handle = Handle(4);
const FOOD_USED: Handle = Handle(5);
const FOOD_CEILING: Handle = Handle(6);
const GIVES_BOUNTY: Handle = Handle(7);
const FROZEN_THRONE: Handle = Handle(1);
const SELECTABLE_RACE: i32 = 64;
/// The most food that a player can have, unless the constant `FoodCeiling` says otherwise.
const USUAL_FOOD_CEILING: f32 = 100.0;

const FIRST_NEUTRAL: i32 = Player::NEUTRAL_HOSTILE.number() as i32;

natives! { cx;
    Player(number: integer) -> player = Handle::of_player(cx.player_numbered(number)?);
    GetPlayerId(player: player) -> integer = cx.number(player)?;
    GetLocalPlayer() -> player = {
        let user = cx.playing().find(|player| cx.state.sides[player].controller == Some(USER));
        Handle::of_player(user.unwrap_or_default())
    };
    GetBJMaxPlayers | GetPlayerNeutralAggressive() -> integer = cx.slots();
    GetBJPlayerNeutralVictim() -> integer = cx.slots() + 1;
    GetBJPlayerNeutralExtra() -> integer = cx.slots() + 2;
    GetPlayerNeutralPassive() -> integer = cx.slots() + 3;
    GetBJMaxPlayerSlots() -> integer = cx.slots() + 4;
    GetPlayers() -> integer = cx.playing().count() as i32;
    VersionGet() -> version = FROZEN_THRONE;

    SetPlayerName(player: player, name: string) = cx.side(player)?.name = Some(cx.localise(name));
    GetPlayerName(player: player) -> string = cx.player_name(player)?;
    SetPlayerController(player: player, controller: mapcontrol) =
        cx.side(player)?.controller = Some(controller).filter(|_| controller != NOBODY);
    GetPlayerController(player: player) -> mapcontrol = match player.player()? {
        Player::NEUTRAL_HOSTILE => CREEP,
        other if other > Player::NEUTRAL_HOSTILE => NEUTRAL,
        _ => cx.side(player)?.controller.unwrap_or(NOBODY),
    };
    GetPlayerSlotState(player: player) -> playerslotstate = Handle(cx.side(player)?.controller.is_some().into());
    SetPlayerColor(player: player, colour: playercolor) = cx.side(player)?.colour = Some(colour);
    GetPlayerColor(player: player) -> playercolor = cx.side(player)?.colour.or(cx.number(player).map(Handle))?;
    SetPlayerTeam(player: player, team: integer) = cx.side(player)?.team = Some(team);
    GetPlayerTeam(player: player) -> integer = cx.side(player)?.team.or(cx.number(player))?;
    SetPlayerRacePreference(player: player, race: racepreference) =
        cx.side(player)?.race_preference = Handle(race.0 & !SELECTABLE_RACE);
    IsPlayerRacePrefSet(player: player, race: racepreference) -> boolean = cx.side(player)?.race_preference == race;
    // The two sets of constants differ in order. A random race goes by the player's number.
    GetPlayerRace(player: player) -> race = Handle(match cx.side(player)?.race_preference.0 {
        race @ (1 | 2 | 4) => race,
        8 => 3,
        _ => cx.number(player)? % 4 + 1,
    });
    DefineStartLocation(index: integer, x: real, y: real) = cx.state.start_locations.insert(index, Vec2::new(x, y));
    DefineStartLocationLoc(index: integer, at: location) = cx.state.start_locations.insert(index, cx.point(at)?);
    GetStartLocationX(index: integer) -> real = cx.state.start_locations.get(&index)?.x;
    GetStartLocationY(index: integer) -> real = cx.state.start_locations.get(&index)?.y;
    GetStartLocationLoc(index: integer) -> location = cx.add(Location(*cx.state.start_locations.get(&index)?));
    SetPlayerStartLocation | ForcePlayerStartLocation(player: player, index: integer) = cx.side(player)?.start_location = Some(index);
    GetPlayerStartLocation(player: player) -> integer = cx.side(player)?.start_location.unwrap_or(-1);

    SetPlayerAlliance(player: player, other: player, alliance: alliancetype, value: boolean) = {
        let (from, to) = (player.player()?, other.player()?);
        if alliance == SHARED_VISION {
            cx.world.share_vision(from, to, value);
        } else if alliance != PASSIVE {
            cx.side(player)?.alliances.insert((to, alliance), value);
        } else if value == cx.is_hostile(from, to) {
            let peace = if from.max(to) < Player::NEUTRAL_HOSTILE { Relation::Ally } else { Relation::Neutral };
            // The world lets allies see for each other, but to a script that is another alliance.
            let shares_vision = cx.world.shares_vision(to, from);
            cx.world.set_relation(from, to, if value { peace } else { Relation::Enemy });
            cx.world.share_vision(to, from, shares_vision);
        }
    };
    GetPlayerAlliance(player: player, other: player, alliance: alliancetype) -> boolean = match alliance {
        PASSIVE => !cx.is_hostile(player.player()?, other.player()?),
        SHARED_VISION => cx.world.shares_vision(player.player()?, other.player()?),
        _ => *cx.side(player)?.alliances.get(&(other.player()?, alliance))?,
    };
    IsPlayerAlly(player: player, other: player) -> boolean = !cx.is_hostile(player.player()?, other.player()?);
    IsPlayerEnemy(player: player, other: player) -> boolean = cx.is_hostile(player.player()?, other.player()?);

    GetPlayerState(player: player, state: playerstate) -> integer = cx.player_state(player.player()?, state);
    SetPlayerState(player: player, state: playerstate, value: integer) = {
        let who = player.player()?;
        let [gold, lumber] = cx.world.resources(who);
        match state {
            GOLD => cx.world.set_resources(who, [value, lumber]),
            LUMBER => cx.world.set_resources(who, [gold, value]),
            GIVES_BOUNTY => cx.world.set_gives_bounty(who, value != 0),
            FOOD_CAP | FOOD_USED => {
                let of_units = cx.food_of_units(who, state);
                cx.side(player)?.food_when_set.insert(state, of_units);
            }
            _ => {}
        }
        cx.side(player)?.states.insert(state, value)
    };
    SetPlayerHandicap(player: player, factor: real) = cx.world.set_handicap(player.player()?, Handicap::Life, factor);
    GetPlayerHandicap(player: player) -> real = cx.world.handicap(player.player()?, Handicap::Life);
    SetPlayerHandicapXP(player: player, factor: real) = cx.world.set_handicap(player.player()?, Handicap::Experience, factor);
    GetPlayerHandicapXP(player: player) -> real = cx.world.handicap(player.player()?, Handicap::Experience);
    SetPlayerUnitsOwner(player: player, number: integer) = {
        let (from, to) = (player.player()?, cx.player_numbered(number)?);
        let owned = cx.world.actors().filter(|actor| actor.owner() == from && !actor.is_destructable());
        for unit in Vec::from_iter(owned.map(UnitView::unit)) {
            cx.act(|world| world.set_owner(unit, to));
        }
    };

    DisplayTextToPlayer(player: player, _x: real, _y: real, text: string) = cx.show_text(player.player()?, text, None);
    DisplayTimedTextToPlayer(player: player, _x: real, _y: real, seconds: real, text: string) =
        cx.show_text(player.player()?, text, Some(seconds));
    DisplayTimedTextFromPlayer(player: player, _x: real, _y: real, seconds: real, text: string) = {
        let name = cx.player_name(player)?;
        let text = cx.localise(text).shown().replacen("%s", &name.shown(), 1);
        for told in Vec::from_iter(cx.playing()) {
            cx.world.display(told, &text, display_time(&text, Some(seconds)));
        }
        cx.world.log(plain_text(&text))
    };
    ClearTextMessages() = cx.world.clear_messages();
}

/// Text that is given no time shows for longer the more there is to read.
fn display_time(text: &str, seconds: Option<f32>) -> Millis {
    let to_read = text.len() as f32 * 0.1 + 3.0;
    Millis::from_seconds(seconds.filter(|&seconds| seconds > 0.0).unwrap_or(to_read))
}

impl Machine<'_, '_> {
    pub(crate) fn player_state(&self, player: Player, state: Handle) -> i32 {
        let side = self.state.sides.get(&player);
        let given = side.and_then(|side| side.states.get(&state)).copied();
        match state {
            GOLD => self.world.resources(player)[0],
            LUMBER => self.world.resources(player)[1],
            FOOD_CAP | FOOD_USED => {
                let now = self.food_of_units(player, state);
                let then = side.and_then(|side| side.food_when_set.get(&state)).copied();
                let change = now.saturating_sub(then.unwrap_or(now));
                given.map_or(now, |given| given.saturating_add(change).max(0))
            }
            FOOD_CEILING => given.unwrap_or_else(|| {
                let ceiling = self.world.tables().settings.number("FoodCeiling");
                ceiling.unwrap_or(USUAL_FOOD_CEILING) as i32
            }),
            GIVES_BOUNTY => given.unwrap_or((player == Player::NEUTRAL_HOSTILE).into()),
            _ => given.unwrap_or(0),
        }
    }

    pub(super) fn is_hostile(&self, from: Player, to: Player) -> bool {
        self.world.relation(from, to) == Relation::Enemy
    }

    pub(super) fn playing(&self) -> impl Iterator<Item = Player> {
        self.state
            .sides
            .iter()
            .filter(|(_, side)| side.controller.is_some())
            .map(|(player, _)| *player)
    }

    fn slots(&self) -> i32 {
        self.program.player_slots.into()
    }

    /// The number that this map's script knows a player by.
    fn number(&self, player: Handle) -> Option<i32> {
        let number = i32::from(player.player()?.number());
        Some(if number < FIRST_NEUTRAL { number } else { number - FIRST_NEUTRAL + self.slots() })
    }

    fn player_numbered(&self, number: i32) -> Option<Player> {
        let shift = if number < self.slots() { 0 } else { FIRST_NEUTRAL - self.slots() };
        Player::new(number.checked_add(shift)?.try_into().ok()?)
    }

    fn player_name(&self, player: Handle) -> Option<Text> {
        let given = self.state.sides.get(&player.player()?).and_then(|side| side.name.clone());
        given.or_else(|| Some(Text::new(format!("Player {}", self.number(player)? + 1))))
    }

    pub(super) fn side(&mut self, player: Handle) -> Option<&mut Side> {
        Some(self.state.sides.entry(player.player()?).or_default())
    }

    /// The food that a player's units make or use.
    fn food_of_units(&self, player: Player, state: Handle) -> i32 {
        let census = self.world.census(player);
        let food = if state == FOOD_CAP { census.food_cap } else { census.food };
        food.try_into().unwrap_or(i32::MAX)
    }

    /// Text that is shown to one player after another is logged once.
    fn show_text(&mut self, player: Player, text: Text, seconds: Option<f32>) {
        let shown = self.localise(text.clone()).shown().into_owned();
        self.world.display(player, &shown, display_time(&shown, seconds));
        match &mut self.last_shown {
            Some((last, told)) if *last == text && !told.contains(&player) => told.push(player),
            _ => {
                self.world.log(plain_text(&shown));
                self.last_shown = Some((text, vec![player]));
            }
        }
    }
}
