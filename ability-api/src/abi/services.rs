//! What the host does for a pack during a call. Append only.

use std::any::Any;
use std::panic;
use std::sync::atomic::{AtomicU32, Ordering};

use abi_stable::StableAbi;
use abi_stable::prefix_type::WithMetadata;
use abi_stable::std_types::{ROption, RSlice, RSliceMut, RStr, RString, RVec};

use super::guard;
use super::shots::{RawBlow, RawExtras, RawLaunch, RawSkillState};
use super::types::{
    RawEffect, RawHit, RawLength, RawModifier, RawMotion, RawPassive, RawPlace, RawRow, RawTerms,
    RawValue,
};
use crate::diablo::{Cell, Ground, MissileFlags, ResultFlags};
use crate::{
    Conditions, Effect, Item, Millis, Player, Point, Rawcode, StatusId, Targets, Traits, Unit,
};

/// Declares each service once, and derives from it the host's trait, the table of C functions, the
/// guarded functions that fill the table, and the pack's methods that call them.
///
/// They come in families because abi_stable allows a table 64 entries. Families can be appended too.
macro_rules! services {
    ($(
        $(#[$family_doc:meta])*
        $family:ident: $trait:ident, $table:ident, $table_ref:ident {
            $($(#[$doc:meta])* fn $name:ident($($arg:ident: $type:ty),* $(,)?) $(-> $result:ty)?;)*
        }
    )*) => {
        /// The host, as a pack sees it. Every method concerns the call that is in progress.
        ///
        /// No argument can be trusted: a handle may be stale and a number NaN.
        pub trait Services: $($trait +)* {}

        impl<T: $($trait +)*> Services for T {}

        #[repr(C)]
        #[derive(StableAbi)]
        #[sabi(kind(Prefix(prefix_ref = FamiliesRef)), missing_field(panic))]
        pub struct Families {
            #[sabi(last_prefix_field)]
            pub _first: (),
            $(pub $family: $table_ref,)*
        }

        const FAMILIES: &WithMetadata<Families> = &WithMetadata::new(Families {
            _first: (),
            $($family: $table_ref($table::FILLED.static_as_prefix()),)*
        });

        $(
            $(#[$family_doc])*
            pub trait $trait {
                $($(#[$doc])* fn $name(&mut self, $($arg: $type),*) $(-> $result)?;)*
            }

            #[repr(C)]
            #[derive(StableAbi)]
            #[sabi(kind(Prefix(prefix_ref = $table_ref)), missing_field(panic))]
            pub struct $table {
                #[sabi(last_prefix_field)]
                pub _first: (),
                $(pub $name: unsafe extern "C" fn(bridge: *mut (), $($arg: $type),*) $(-> $result)?,)*
            }

            impl $table {
                const FILLED: &WithMetadata<Self> = &WithMetadata::new(Self {
                    _first: (),
                    $($name: {
                        unsafe extern "C" fn serve(bridge: *mut (), $($arg: $type),*) $(-> $result)? {
                            // SAFETY: only `Host` calls this, with the pointer that `lend` gave it. That
                            // bridge outlives the call, and nothing else uses it meanwhile: a nested call
                            // gets its own.
                            let bridge = unsafe { &mut *bridge.cast::<Bridge<'_>>() };
                            bridge.serve(|services| services.$name($($arg),*))
                        }
                        serve
                    },)*
                });
            }

            impl Host {
                $(
                    #[inline]
                    pub(crate) fn $name(&self, $($arg: $type),*) $(-> $result)? {
                        // SAFETY: a `Host` comes from `lend`, lives in a `Context` that hooks only
                        // borrow, and cannot leave its thread.
                        unsafe { (self.families.$family().$name())(self.bridge, $($arg),*) }
                    }
                )*
            }
        )*
    };
}

services! {
    /// The call itself, and the status or task that it is made on.
    call: CallServices, CallTable, CallTableRef {
        /// Keeps the changed state of the called status, task or missile.
        fn store(state: RSlice<'_, u8>);
        /// Replaces all that the called status does to its holder. `aura` names a status, or is empty.
        fn set_modifiers(modifiers: RSlice<'_, RawModifier>, conditions: Conditions, aura: RStr<'_>, strength: f32);
        /// Refuses the order that is being validated, or stops the spell or the hit that is being offered.
        fn refuse(reason: RStr<'_>);
        /// Picks the target of an autocast, or where the missile is to fly next.
        fn choose(target: RawPlace);
        /// The hit that the call is about.
        fn hit() -> RawHit;
        /// Changes that hit's damage.
        fn alter_hit(hit: RawHit);
        /// Runs the task again, `delay` after the deadline that it met.
        fn run_again(delay: Millis);
        /// Makes the status tick.
        fn tick_every(period: Millis);
        /// Makes the status tick once, in place of whatever was planned.
        fn tick_after(delay: Millis);
        /// Ends it when the call returns.
        fn stop();
        /// The time since it was started or refreshed.
        fn elapsed() -> Millis;
        /// The time until it expires.
        fn remaining() -> Millis;
        /// How often the status has been applied.
        fn stacks() -> u32;
        /// A field of the event that the call is about.
        fn event_field(name: RStr<'_>) -> RawValue;
        /// Changes that field, if it may be changed.
        fn alter_event(name: RStr<'_>, value: RawValue);
        /// Adds a `Property` to what the next `set_modifiers` gives the status, task or missile. It loses any that is not
        /// declared again.
        fn declare(property: u32, value: u64);
        /// As `run_again`, with a delay that follows the row.
        fn run_again_in(delay: RawLength);
        /// As `tick_after`, with a delay that follows the row.
        fn tick_in(delay: RawLength);
    }

    /// Rows and settings.
    data: DataServices, DataTable, DataTableRef {
        /// The number in a `Column` of a row.
        fn row_number(row: RawRow, column: u32) -> f32;
        /// One id from the list in a `Column` of a row.
        fn row_id(row: RawRow, column: u32, index: u32) -> ROption<Rawcode>;
        /// A row's target mask.
        fn row_targets(row: RawRow) -> Targets;
        /// The row of a unit's ability with that base code.
        fn row_of(unit: Unit, code: Rawcode) -> ROption<RawRow>;
        /// A setting's first number.
        fn setting(name: RStr<'_>) -> ROption<f32>;
        /// The text in a `Column` of a row.
        fn row_text(row: RawRow, column: u32) -> RString;
        /// One number of a setting that is a list.
        fn setting_entry(name: RStr<'_>, index: u32) -> ROption<f32>;
    }

    /// Looking at the world.
    queries: QueryServices, QueryTable, QueryTableRef {
        /// The time of this tick.
        fn now() -> Millis;
        /// The length of a tick.
        fn step() -> Millis;
        /// The `Relation` in which `from` holds `to`.
        fn relation(from: Player, to: Player) -> u32;
        /// A unit's owner.
        fn owner(unit: Unit) -> ROption<Player>;
        /// A unit's centre.
        fn position(unit: Unit) -> ROption<Point>;
        /// A unit's traits.
        fn traits(unit: Unit) -> Traits;
        /// A unit's conditions.
        fn conditions(unit: Unit) -> Conditions;
        /// A `Measure` of a unit.
        fn measure(unit: Unit, measure: u32) -> ROption<f32>;
        /// A `Stat` of a unit.
        fn stat(unit: Unit, stat: u32) -> ROption<f32>;
        /// Whether a unit shows a buff.
        fn has_buff(unit: Unit, buff: Rawcode) -> bool;
        /// How many stacks a unit has of the calling pack's status of that name.
        fn stacks_on(name: RStr<'_>, unit: Unit) -> u32;
        /// A unit's type, unless it is the dummy.
        fn unit_type(unit: Unit) -> ROption<Rawcode>;
        /// Whether the call's player can see a unit.
        fn can_see(unit: Unit) -> bool;
        /// Whether it is night.
        fn is_night() -> bool;
        /// The switch of the caster's ability.
        fn is_on() -> bool;
        /// Finds the living units that the caster summoned with the call's base code, and counts them.
        fn search_summons() -> u32;
        /// Whether a mask accepts a unit.
        fn matches(unit: Unit, mask: Targets) -> bool;
        /// Finds the units in a circle, nearest first, and counts them.
        fn search(centre: Point, radius: f32, mask: Targets) -> u32;
        /// Copies out what the last search found.
        fn found(units: RSliceMut<'_, Unit>);
    }

    /// Changing the world.
    actions: ActionServices, ActionTable, ActionTableRef {
        /// Deals damage, and returns the life lost.
        fn damage(hit: RawHit) -> f32;
        /// Heals, and returns the life gained.
        fn heal(unit: Unit, amount: f32) -> f32;
        /// Adds or takes mana, and returns the change.
        fn change_mana(unit: Unit, amount: f32) -> f32;
        /// Kills a unit.
        fn kill(unit: Unit);
        /// Dispels a unit, and returns how many statuses ended.
        fn dispel(unit: Unit) -> u32;
        /// Sets the switch of the caster's ability.
        fn switch(on: bool);
        /// The next random number in `0.0..1.0`.
        fn random() -> f32;
        /// Applies the calling pack's status of that name.
        fn apply(name: RStr<'_>, state: RSlice<'_, u8>, unit: Unit, terms: RawTerms) -> bool;
        /// Ends the calling pack's statuses of that name on a unit.
        fn remove_status(name: RStr<'_>, unit: Unit);
        /// Starts the calling pack's task of that name.
        fn start_task(name: RStr<'_>, state: RSlice<'_, u8>, delay: Millis);
        /// Starts it as the caster's channel.
        fn start_channel(name: RStr<'_>, state: RSlice<'_, u8>, delay: Millis, length: Millis);
        /// Launches the calling pack's missile of that name.
        fn launch(name: RStr<'_>, state: RSlice<'_, u8>, at: RawPlace);
        /// Makes a unit for the call's player, at the nearest free spot.
        fn create_unit(unit_type: Rawcode, at: Point, is_summoned: bool) -> ROption<Unit>;
        /// Kills a unit if it lives, and takes it out of the world with no corpse.
        fn remove_unit(unit: Unit);
        /// Brings a corpse back at full life.
        fn revive(unit: Unit) -> bool;
        /// Moves a unit to the nearest free spot.
        fn teleport(unit: Unit, to: Point);
        /// Changes a living unit's type.
        fn transform(unit: Unit, unit_type: Rawcode) -> bool;
        /// Puts a unit at a height, from which it drifts to its proper one.
        fn glide(unit: Unit, from: f32, time: Millis);
        /// Orders an attack.
        fn order_attack(unit: Unit, foe: Unit) -> bool;
        /// Shows an area to a player until the called instance ends.
        fn reveal(player: Player, at: RawPlace, radius: f32, true_sight: bool);
        /// As `apply`, with a length that follows the row in place of that of the terms.
        fn apply_for(name: RStr<'_>, state: RSlice<'_, u8>, unit: Unit, terms: RawTerms, length: RawLength) -> bool;
        /// As `start_task`, or with a length as `start_channel`, with times that follow the row.
        fn schedule(name: RStr<'_>, state: RSlice<'_, u8>, delay: RawLength, channel: ROption<RawLength>);
        /// As `launch`, from another place.
        fn launch_from(name: RStr<'_>, state: RSlice<'_, u8>, from: RawPlace, at: RawPlace);
    }

    /// Items and resources.
    items: ItemServices, ItemTable, ItemTableRef {
        /// An item's type.
        fn item_type(item: Item) -> ROption<Rawcode>;
        /// An item's charges.
        fn charges(item: Item) -> ROption<u32>;
        /// Makes an item in a unit's inventory.
        fn give_item(unit: Unit, item_type: Rawcode) -> ROption<Item>;
        /// Takes an item out of the world.
        fn remove_item(item: Item);
        /// Adds to, or takes from, the gold and lumber of the call's player.
        fn earn(gold: i32, lumber: i32);
        /// Sets the gold that is left in a unit.
        fn set_stock(unit: Unit, gold: u32);
        /// What a unit carries.
        fn items_of(unit: Unit) -> RVec<Item>;
        /// The items on the ground in a circle, nearest first.
        fn items_in(centre: Point, radius: f32) -> RVec<Item>;
        /// Where an item or its carrier is.
        fn item_position(item: Item) -> ROption<Point>;
        /// Sets an item's charges.
        fn set_charges(item: Item, charges: u32);
        /// Makes an item on the ground.
        fn create_item(item_type: Rawcode, at: Point) -> ROption<Item>;
        /// Puts an item on the ground, or hands it to a unit.
        fn move_item(item: Item, to: RawPlace) -> bool;
    }

    /// Presentation, which never changes an outcome.
    stage: StageServices, StageTable, StageTableRef {
        /// Shows art.
        fn show(request: RawEffect) -> Effect;
        /// Ends lasting art.
        fn hide(effect: Effect);
        /// Sets how far above its place lasting art is.
        fn raise(effect: Effect, height: f32);
        /// Draws lightning.
        fn lightning(index: u32, from: RawPlace, to: RawPlace, time: ROption<Millis>);
        /// Changes the holder's animation, in the way of an `Animating`, until the called instance ends.
        fn animate(names: RStr<'_>, how: u32);
        /// Plays the row's sound.
        fn sound(at: RawPlace);
        /// Logs a line.
        fn log(message: RStr<'_>);
        /// Turns lasting art.
        fn turn(effect: Effect, radians: f32);
        /// Makes the ground heave.
        fn quake(at: RawPlace, radius: f32, height: f32, interval: Millis, time: Millis);
        /// Moves lasting art.
        fn move_effect(effect: Effect, to: RawPlace);
        /// Draws lightning for as long as the called status or task lasts.
        fn lasting_lightning(index: u32, from: RawPlace, to: RawPlace) -> Effect;
    }

    /// Diablo II's missiles. All but the first three concern the missile whose function is running.
    shots: ShotServices, ShotTable, ShotTableRef {
        /// A row's position.
        fn row_named(name: RStr<'_>) -> ROption<u32>;
        /// A row's flags.
        fn row_flags(row: u32) -> MissileFlags;
        /// Fires a row from the caster. `skill` may be empty.
        fn fire(launch: RawLaunch, at: RawPlace, skill: RStr<'_>) -> bool;
        /// A parameter of a `Moment`, in the missile's own row or another.
        fn row_param(row: ROption<u32>, moment: u32, index: u32) -> i32;
        /// A sub-missile of a `Moment`.
        fn row_child(row: u32, moment: u32, index: u32) -> ROption<u32>;
        /// Gives the function's `Step` or `Verdict`, if its code is not 0.
        fn conclude(code: u32);
        /// A `ShotNumber`.
        fn shot_number(what: u32, index: u32) -> i32;
        /// Sets a `ShotNumber`.
        fn set_shot_number(what: u32, index: u32, value: i32);
        /// A `ShotCell`.
        fn shot_cell(what: u32) -> Cell;
        /// Its target, or nobody.
        fn shot_target() -> Unit;
        /// Sets its target.
        fn lock_on(target: Unit);
        /// Aims it.
        fn steer(aim: Cell);
        /// Moves it.
        fn jump(to: Cell);
        /// Its next random number.
        fn shot_random(bound: i32) -> i32;
        /// Makes a sub-missile.
        fn launch_child(launch: RawLaunch) -> bool;
        /// What a cell is.
        fn ground(cell: Cell) -> Ground;
        /// Whether a missile has marked a cell.
        fn is_marked(cell: Cell) -> bool;
        /// Finds the foes in a circle, and counts them.
        fn search_foes(centre: Cell, radius: i32) -> u32;
        /// A unit's total of a stat.
        fn unit_stat(unit: Unit, name: RStr<'_>) -> i32;
        /// A unit's `Size`.
        fn unit_size(unit: Unit) -> u32;
        /// Whether a unit is in a state.
        fn has_state(unit: Unit, name: RStr<'_>) -> bool;
        /// Puts a unit in the state for a `Recipient`.
        fn give_state(unit: Unit, recipient: u32, frames: i32) -> bool;
        /// Makes a unit flee.
        fn scare(unit: Unit, from: Cell, distance: i32, frames: i32);
        /// Rolls its damage, or only that of its row's element.
        fn roll(only_own: bool) -> RawBlow;
        /// The blow that the call is about.
        fn blow() -> RawBlow;
        /// Changes that blow.
        fn alter_blow(blow: RawBlow);
        /// Deals a blow.
        fn strike(unit: Unit, blow: RawBlow);
        /// Deals a blow round the missile.
        fn strike_area(radius: i32, blow: RawBlow);
        /// Its skill's `summon`, or nothing.
        fn skill_summon() -> RString;
        /// Publishes an event.
        fn signal(name: RStr<'_>, detail: RStr<'_>, at: Cell);
        /// Calls the function with that key, if any pack has it.
        fn link(function: Rawcode, target: Unit, argument: RSlice<'_, u8>);
        /// Shows an overlay: with no name, the row's.
        fn overlay(name: RStr<'_>, on: Unit);
        /// Plays a sound: with no name, the row's.
        fn shot_sound(name: RStr<'_>);
        /// Shakes the camera.
        fn shake(pixels: i32, frames: i32);
        /// Has a unit no longer drawn.
        fn conceal(unit: Unit);
    }

    /// Changing, moving and ordering units.
    units: UnitServices, UnitTable, UnitTableRef {
        /// Sets a `Measure` of a unit, if it can be set.
        fn set_measure(unit: Unit, measure: u32, value: f64);
        /// A `Stat` of a unit without any status's modifiers.
        fn base_stat(unit: Unit, stat: u32) -> ROption<f32>;
        /// Sets that, if it can be set.
        fn set_base_stat(unit: Unit, stat: u32, value: f32) -> bool;
        /// Adds traits to a unit, or takes them back.
        fn set_traits(unit: Unit, traits: Traits, has: bool) -> bool;
        /// Gives a unit to a player.
        fn set_owner(unit: Unit, owner: Player);
        /// Gives a unit a timed life.
        fn set_timed_life(unit: Unit, time: Millis, buff: ROption<Rawcode>);
        /// Takes a unit out of the world, with no death.
        fn withdraw(unit: Unit);
        /// Summons a copy of a unit.
        fn create_illusion(original: Unit, at: Point) -> ROption<Unit>;
        /// Makes a destructable.
        fn create_destructable(kind: Rawcode, at: Point) -> ROption<Unit>;
        /// Gives an order of an `OrderKind`.
        fn order(unit: Unit, kind: u32, alias: Rawcode, item: Item, target: ROption<RawPlace>, is_queued: bool) -> bool;
        /// Starts a forced movement, which the called status or task owns.
        fn push(unit: Unit, motion: RawMotion) -> bool;
        /// Ends a forced movement.
        fn stop_push(unit: Unit);
        /// How far a unit could slide.
        fn slide_end(unit: Unit, towards: Point) -> ROption<Point>;
        /// Puts a unit exactly at a point.
        fn set_position(unit: Unit, at: Point);
        /// Adds to a stat for good.
        fn add_permanently(unit: Unit, stat: u32, amount: f32);
        /// Turns a living unit into a corpse, with no death.
        fn make_corpse(unit: Unit);
        /// Kills a unit, for another one and its owner.
        fn kill_by(killer: Unit, unit: Unit);
        /// Whether a unit of a type would find ground at a point.
        fn has_room_for(unit_type: Rawcode, at: Point) -> bool;
    }

    /// The abilities of any unit.
    abilities: AbilityServices, AbilityTable, AbilityTableRef {
        /// A unit's aliases.
        fn abilities_of(unit: Unit) -> RVec<Rawcode>;
        /// An alias's base code.
        fn code_of(alias: Rawcode) -> ROption<Rawcode>;
        /// An `AbilityNumber`, or 0.
        fn ability_number(unit: Unit, alias: Rawcode, what: u32) -> f64;
        /// Sets one, if it can be set.
        fn set_ability_number(unit: Unit, alias: Rawcode, what: u32, value: f64) -> bool;
        /// Ends all of a unit's cooldowns.
        fn reset_cooldowns(unit: Unit);
        /// Runs an ability's `cast`.
        fn invoke(caster: Unit, alias: Rawcode, level: u32, target: ROption<RawPlace>) -> bool;
        /// Whether an ability would accept a target.
        fn can_invoke(caster: Unit, alias: Rawcode, level: u32, target: ROption<RawPlace>) -> bool;
        /// The aliases that a hero can learn.
        fn learnable_abilities(hero: Unit) -> RVec<Rawcode>;
        /// The aliases of an item's type.
        fn abilities_of_item(item: Item) -> RVec<Rawcode>;
        /// A `RowFact`, or 0.
        fn row_fact(row: RawRow, what: u32) -> f32;
        /// Whether the call's spell class lets it affect a unit.
        fn can_affect(unit: Unit) -> bool;
    }

    /// The statuses on any unit.
    statuses: StatusServices, StatusTable, StatusTableRef {
        /// A unit's statuses, without its passives.
        fn statuses_of(unit: Unit) -> RVec<StatusId>;
        /// A field of a status's `StatusInfo`.
        fn status_field(status: StatusId, name: RStr<'_>) -> RawValue;
        /// Whether anything on a unit declares a tag.
        fn has_tag(unit: Unit, tag: u64) -> bool;
        /// Ends a status with an `End`, if it can be ended so.
        fn end_status(status: StatusId, why: u32) -> bool;
        /// Ends whatever shows a buff on a unit.
        fn remove_buff(unit: Unit, buff: Rawcode) -> bool;
        /// Sets the time that a status has left.
        fn set_remaining(status: StatusId, time: Millis);
        /// Ends the statuses on a unit that are tied to the called status or task.
        fn release(unit: Unit);
        /// The state of the calling pack's oldest status of that name on a unit.
        fn status_state(name: RStr<'_>, unit: Unit) -> ROption<RVec<u8>>;
        /// Replaces that state.
        fn set_status_state(name: RStr<'_>, unit: Unit, state: RSlice<'_, u8>) -> bool;
        /// A unit's passives.
        fn passives_of(unit: Unit) -> RVec<RawPassive>;
        /// The called status.
        fn own_status() -> ROption<StatusId>;
        /// Moves a status to another unit.
        fn move_status(status: StatusId, to: Unit) -> bool;
    }

    /// Players, the ground and the time of day.
    world: WorldServices, WorldTable, WorldTableRef {
        /// Finds a player's living units, and counts them.
        fn search_owned(player: Player) -> u32;
        /// A `PlayerNumber`.
        fn player_number(player: Player, what: u32) -> u32;
        /// Sets one, if it can be set.
        fn set_player_number(player: Player, what: u32, value: u32);
        /// Sets the `Relation` in which `from` holds `to`.
        fn set_relation(from: Player, to: Player, relation: u32);
        /// Sets whether `to` has the vision of `from`.
        fn share_vision(from: Player, to: Player, is_shared: bool);
        /// Lets a player cast an alias, or forbids it.
        fn set_available(player: Player, alias: Rawcode, is_available: bool);
        /// The hour of the day.
        fn hour() -> f32;
        /// Sets the hour.
        fn set_hour(hour: f32);
        /// Sets how fast the day goes.
        fn set_day_pace(pace: f32);
        /// Has it be an hour until the status or task being called ends.
        fn hold_hour(hour: f32);
        /// A `Terrain` number of a point.
        fn terrain(at: Point, what: u32) -> f32;
        /// As `search`, for the units whose bodies a circle touches.
        fn search_bodies(centre: Point, radius: f32, mask: Targets) -> u32;
        /// A `TypeNumber` of a unit type.
        fn type_number(unit_type: Rawcode, what: u32) -> ROption<f32>;
        /// A `TypeText` of a unit type, or nothing.
        fn type_text(unit_type: Rawcode, what: u32) -> RString;
        /// Blights the ground in a circle, or heals it.
        fn set_blight(centre: Point, radius: f32, is_blighted: bool);
    }

    /// Attacks.
    weapons: WeaponServices, WeaponTable, WeaponTableRef {
        /// Has a unit let go of an attack, in place of its next one or as an extra.
        fn attack_now(attacker: Unit, target: Unit, is_extra: bool) -> bool;
        /// Has missiles lose a unit.
        fn dodge(unit: Unit);
        /// Breaks off a unit's cast or channel.
        fn interrupt(unit: Unit);
        /// Whom a unit is fighting.
        fn attack_target(unit: Unit) -> ROption<Unit>;
    }

    /// Diablo II's skills, and what its missiles share with them.
    skills: SkillServices, SkillTable, SkillTableRef {
        /// A `SkillNumber`.
        fn skill_number(what: u32, index: u32) -> i32;
        /// The position of the skill's aura stat of that name.
        fn aura_stat_position(name: RStr<'_>) -> ROption<u32>;
        /// The name of the skill's state for a `Recipient`.
        fn skill_state(recipient: u32) -> RString;
        /// Shows the skill's `castoverlay` (0) or `srvoverlay` (1).
        fn skill_overlay(which: u32, on: Unit);
        /// Runs or asks a start or do function, and gives what it hands back.
        fn call_skill_function(function: Rawcode, is_check: bool, cast: RSlice<'_, u8>) -> ROption<RVec<u8>>;
        /// The result of the start or do function that is running.
        fn hand_back(result: RSlice<'_, u8>);
        /// Makes a missile for the called missile or skill.
        fn launch_with(launch: RawLaunch, extras: RawExtras) -> bool;
        /// As `fire`.
        fn fire_with(launch: RawLaunch, extras: RawExtras, at: RawPlace, skill: RStr<'_>) -> bool;
        /// Rolls the skill's damage.
        fn roll_skill(only_element: bool) -> RawBlow;
        /// Deals a blow for the skill.
        fn deal_blow(unit: Unit, blow: RawBlow);
        /// Gives one of the skill's states.
        fn give_skill_state(unit: Unit, gift: RawSkillState) -> bool;
        /// Ends one of the skill's states.
        fn end_skill_state(unit: Unit, recipient: u32);
        /// Takes from the first stat of the skill's `aurastate`.
        fn draw_on_state(unit: Unit, amount: i32) -> i32;
        /// Shortens poison and curses.
        fn shorten_ailments(unit: Unit, percent: i32) -> bool;
        /// Whether no barrier lies between two cells.
        fn has_clear_line(from: Cell, to: Cell) -> bool;
        /// Finds the units that pass an `AuraFilter`, and gives their count.
        fn search_passing(centre: Cell, radius: i32, filter: u32) -> u32;
        /// Whether one unit passes it.
        fn passes(unit: Unit, filter: u32) -> bool;
        /// What one state adds to a stat.
        fn state_stat(unit: Unit, state: RStr<'_>, name: RStr<'_>) -> i32;
        /// As `strike_area`.
        fn strike_area_without(radius: i32, blow: RawBlow, left_out: ResultFlags);
        /// Has the called missile hit a unit.
        fn touch(unit: Unit);
        /// Has missiles with `NextHit` pass a unit by for a time.
        fn set_next_hit_delay(unit: Unit, frames: i32);
    }
}

/// The pack's end: the tables, and the pointer to pass back to them.
#[repr(C)]
#[derive(StableAbi)]
pub(crate) struct Host {
    bridge: *mut (),
    families: FamiliesRef,
}

static CROSSINGS: AtomicU32 = AtomicU32::new(0);

/// How often control has passed between the host and a hook, in a process that calls packs from one thread.
/// It is odd while a pack's own code runs, and even during a service. Another thread may watch it.
#[inline]
pub fn crossings() -> u32 {
    CROSSINGS.load(Ordering::Relaxed)
}

/// Runs code on the other side of the boundary. It must not unwind.
#[inline(always)]
fn crossing<T>(other_side: impl FnOnce() -> T) -> T {
    // There is one writer, so this needs no locked instruction.
    let count = || CROSSINGS.store(crossings().wrapping_add(1), Ordering::Relaxed);
    count();
    let result = other_side();
    count();
    result
}

/// The host's end.
struct Bridge<'a> {
    services: &'a mut dyn Services,
    /// A panic of the host's own, held until the pack's frames are off the stack.
    panic: Option<Box<dyn Any + Send>>,
}

impl Bridge<'_> {
    fn serve<T: Default>(&mut self, service: impl FnOnce(&mut dyn Services) -> T) -> T {
        if self.panic.is_some() {
            return T::default();
        }
        crossing(|| guard::unguarded(|| service(self.services))).unwrap_or_else(|payload| {
            self.panic = Some(payload);
            T::default()
        })
    }
}

/// Lends `services` to a pack for one call. `call` must not keep the `Host`.
#[inline]
pub(super) fn lend<T>(services: &mut dyn Services, call: impl FnOnce(Host) -> T) -> T {
    let mut bridge = Bridge { services, panic: None };
    let families = FamiliesRef(FAMILIES.static_as_prefix());
    let result = crossing(|| call(Host { bridge: (&raw mut bridge).cast(), families }));
    match bridge.panic {
        Some(payload) => panic::resume_unwind(payload),
        None => result,
    }
}
