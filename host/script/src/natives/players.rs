//! Players, their slots, and what they are told.

use ability_api::{Player, Relation, Traits};
use glam::Vec2;
use hotcast_sim::script::UnitView;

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
const GIVES_BOUNTY: Handle = Handle(7);
const FROZEN_THRONE: Handle = Handle(1);
const SELECTABLE_RACE: i32 = 64;

const FIRST_NEUTRAL: i32 = Player::NEUTRAL_HOSTILE.number() as i32;

natives! { cx;
    Player(number: integer) -> player = {
        let number = if number < cx.slots() { number } else { number.checked_add(FIRST_NEUTRAL - cx.slots())? };
        Handle::of_player(Player::new(number.try_into().ok()?)?)
    };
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
    GetPlayerName(player: player) -> string = {
        let number = cx.number(player)? + 1;
        cx.side(player)?.name.clone().unwrap_or_else(|| Text::new(format!("Player {number}")))
    };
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
            cx.world.set_relation(from, to, if value { peace } else { Relation::Enemy });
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
            _ => {}
        }
        cx.side(player)?.states.insert(state, value)
    };
    GetPlayerUnitCount(player: player, _unfinished: boolean) -> integer = cx.count_living(player, false);
    GetPlayerStructureCount(player: player, _unfinished: boolean) -> integer = cx.count_living(player, true);
    SetPlayerTechResearched(player: player, id: integer, level: integer) = cx.side(player)?.research.insert(id, level);
    AddPlayerTechResearched(player: player, id: integer, levels: integer) = {
        let level = cx.side(player)?.research.entry(id).or_default();
        *level = level.saturating_add(levels)
    };
    GetPlayerTechCount(player: player, id: integer, _exact: boolean) -> integer = *cx.side(player)?.research.get(&id)?;
    GetPlayerTechResearched(player: player, id: integer, _exact: boolean) -> boolean = *cx.side(player)?.research.get(&id)? > 0;

    DisplayTextToPlayer(player: player, _x: real, _y: real, text: string) = cx.show_text(player.player()?, text);
    DisplayTimedTextToPlayer(player: player, _x: real, _y: real, _seconds: real, text: string) = cx.show_text(player.player()?, text);
    DisplayTimedTextFromPlayer(player: player, _x: real, _y: real, _seconds: real, text: string) = {
        let text = cx.localise(text).shown().replacen("%s", &format!("Player {}", cx.number(player)? + 1), 1);
        cx.world.log(plain(&text))
    };
}

/// Text without the game's colour codes.
fn plain(text: &str) -> String {
    let mut pieces = text.split('|');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let is_colour = piece
            .get(1..9)
            .is_some_and(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
        plain.extend(match piece.bytes().next() {
            Some(b'c' | b'C') if is_colour => ["", &piece[9..]],
            Some(b'r' | b'R') => ["", &piece[1..]],
            Some(b'n' | b'N') => ["\n", &piece[1..]],
            _ => ["|", piece],
        });
    }
    plain
}

impl Machine<'_, '_> {
    pub(crate) fn player_state(&self, player: Player, state: Handle) -> i32 {
        let given = self.state.sides.get(&player).and_then(|side| side.states.get(&state)).copied();
        match state {
            GOLD => self.world.resources(player)[0],
            LUMBER => self.world.resources(player)[1],
            FOOD_CAP => given.unwrap_or_else(|| self.world.census(player).food_cap as i32),
            FOOD_USED => self.world.census(player).food as i32,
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

    fn side(&mut self, player: Handle) -> Option<&mut Side> {
        Some(self.state.sides.entry(player.player()?).or_default())
    }

    fn count_living(&self, player: Handle, structures: bool) -> i32 {
        let is_counted = |actor: &UnitView<'_>| {
            let is_of_kind = actor.traits().contains(Traits::STRUCTURE) == structures
                && !actor.is_destructable();
            actor.is_alive() && is_of_kind && Handle::of_player(actor.owner()) == player
        };
        self.world.actors().filter(is_counted).count() as i32
    }

    /// Text that is shown to one player after another is logged once.
    fn show_text(&mut self, player: Player, text: Text) {
        match &mut self.last_shown {
            Some((last, told)) if *last == text && !told.contains(&player) => told.push(player),
            _ => {
                self.world.log(plain(&self.localise(text.clone()).shown()));
                self.last_shown = Some((text, vec![player]));
            }
        }
    }
}
