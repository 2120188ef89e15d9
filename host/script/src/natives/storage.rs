//! Hashtables and game caches. Each keeps one value of each kind under a pair of keys.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::machine::{CAPACITY, Fault, Machine};
use crate::state::{
    Bolt, Cache, Effect, Fog, Group, Hashtable, Location, Object, Pool, Rect, Region, ScriptItem,
    Test, Timer, Trigger, Variant,
};
use crate::value::{Handle, Kind, Text, Typed, Value};

/// Adds the pair of natives for each type of handle to the rest. One that fails its type's test loads as `null`.
macro_rules! with_handles {
    ($cx:ident; $($save:ident $load:ident $of:ident if $test:expr,)* ; $($rest:tt)*) => {
        natives! { $cx;
            $($rest)*
            $(
                $save(table: hashtable, parent: integer, child: integer, value: $of) -> boolean =
                    value != Handle::NULL && $cx.save(table, (parent, child, Kind::Handle), value)?;
                $load(table: hashtable, parent: integer, child: integer) -> $of =
                    $cx.load(table, (parent, child, Kind::Handle)).filter(|&handle| $test($cx, handle))?;
            )*
        }
    };
}

with_handles! { cx;
    SavePlayerHandle LoadPlayerHandle player if is_player,
    SaveWidgetHandle LoadWidgetHandle widget if is_widget,
    SaveUnitHandle LoadUnitHandle unit if is_unit,
    SaveItemHandle LoadItemHandle item if is::<ScriptItem>,
    SaveDestructableHandle LoadDestructableHandle destructable if is_destructable,
    SaveAbilityHandle LoadAbilityHandle ability if is_not_destroyed,
    SaveEffectHandle LoadEffectHandle effect if is::<Effect>,
    SaveLightningHandle LoadLightningHandle lightning if is::<Bolt>,
    SaveTimerHandle LoadTimerHandle timer if is::<Timer>,
    SaveTriggerHandle LoadTriggerHandle trigger if is::<Trigger>,
    SaveTriggerConditionHandle LoadTriggerConditionHandle triggercondition if is_not_destroyed,
    SaveTriggerActionHandle LoadTriggerActionHandle triggeraction if is_not_destroyed,
    SaveTriggerEventHandle LoadTriggerEventHandle event if is_not_destroyed,
    SaveBooleanExprHandle LoadBooleanExprHandle boolexpr if is::<Test>,
    SaveForceHandle LoadForceHandle force if is::<Group>,
    SaveGroupHandle LoadGroupHandle group if is::<Group>,
    SaveLocationHandle LoadLocationHandle location if is::<Location>,
    SaveRectHandle LoadRectHandle rect if is::<Rect>,
    SaveRegionHandle LoadRegionHandle region if is::<Region>,
    SaveFogStateHandle LoadFogStateHandle fogstate if is_not_destroyed,
    SaveFogModifierHandle LoadFogModifierHandle fogmodifier if is::<Fog>,
    SaveHashtableHandle LoadHashtableHandle hashtable if is::<Hashtable>,
    SaveSoundHandle LoadSoundHandle sound if is_not_destroyed,
    SaveUnitPoolHandle LoadUnitPoolHandle unitpool if is::<Pool>,
    SaveItemPoolHandle LoadItemPoolHandle itempool if is::<Pool>,
    SaveQuestHandle LoadQuestHandle quest if is_not_destroyed,
    SaveQuestItemHandle LoadQuestItemHandle questitem if is_not_destroyed,
    SaveDefeatConditionHandle LoadDefeatConditionHandle defeatcondition if is_not_destroyed,
    SaveTimerDialogHandle LoadTimerDialogHandle timerdialog if is_not_destroyed,
    SaveLeaderboardHandle LoadLeaderboardHandle leaderboard if is_not_destroyed,
    SaveMultiboardHandle LoadMultiboardHandle multiboard if is_not_destroyed,
    SaveMultiboardItemHandle LoadMultiboardItemHandle multiboarditem if is_not_destroyed,
    SaveTrackableHandle LoadTrackableHandle trackable if is_not_destroyed,
    SaveDialogHandle LoadDialogHandle dialog if is_not_destroyed,
    SaveButtonHandle LoadButtonHandle button if is_not_destroyed,
    SaveTextTagHandle LoadTextTagHandle texttag if is_not_destroyed,
    SaveImageHandle LoadImageHandle image if is_not_destroyed,
    SaveUbersplatHandle LoadUbersplatHandle ubersplat if is_not_destroyed,
    SaveFrameHandle LoadFrameHandle framehandle if is_not_destroyed,
    ;
    InitHashtable() -> hashtable = cx.add(Hashtable::default());
    FlushParentHashtable(table: hashtable) = cx.destroy::<Hashtable>(table);
    FlushChildHashtable(table: hashtable, parent: integer) = {
        let children = (parent, i32::MIN, Kind::Other)..=(parent, i32::MAX, Kind::Code);
        cx.cells(table)?.extract_if(children, |_, _| true).for_each(drop)
    };
    SaveInteger(table: hashtable, parent: integer, child: integer, value: integer) = cx.save(table, (parent, child, Kind::Integer), value);
    SaveReal(table: hashtable, parent: integer, child: integer, value: real) = cx.save(table, (parent, child, Kind::Real), value);
    SaveBoolean(table: hashtable, parent: integer, child: integer, value: boolean) = cx.save(table, (parent, child, Kind::Boolean), value);
    SaveStr(table: hashtable, parent: integer, child: integer, value: string) -> boolean = cx.save(table, (parent, child, Kind::String), value)?;
    SaveAgentHandle(table: hashtable, parent: integer, child: integer, value: agent) -> boolean =
        value != Handle::NULL && cx.save(table, (parent, child, Kind::Handle), value)?;
    LoadInteger(table: hashtable, parent: integer, child: integer) -> integer = cx.load(table, (parent, child, Kind::Integer))?;
    LoadReal(table: hashtable, parent: integer, child: integer) -> real = cx.load(table, (parent, child, Kind::Real))?;
    LoadBoolean(table: hashtable, parent: integer, child: integer) -> boolean = cx.load(table, (parent, child, Kind::Boolean))?;
    LoadStr(table: hashtable, parent: integer, child: integer) -> string = cx.load(table, (parent, child, Kind::String))?;
    HaveSavedInteger(table: hashtable, parent: integer, child: integer) -> boolean = cx.cells(table)?.contains_key(&(parent, child, Kind::Integer));
    HaveSavedReal(table: hashtable, parent: integer, child: integer) -> boolean = cx.cells(table)?.contains_key(&(parent, child, Kind::Real));
    HaveSavedBoolean(table: hashtable, parent: integer, child: integer) -> boolean = cx.cells(table)?.contains_key(&(parent, child, Kind::Boolean));
    HaveSavedString(table: hashtable, parent: integer, child: integer) -> boolean = cx.cells(table)?.contains_key(&(parent, child, Kind::String));
    HaveSavedHandle(table: hashtable, parent: integer, child: integer) -> boolean = cx.cells(table)?.contains_key(&(parent, child, Kind::Handle));
    RemoveSavedInteger(table: hashtable, parent: integer, child: integer) = cx.cells(table)?.remove(&(parent, child, Kind::Integer));
    RemoveSavedReal(table: hashtable, parent: integer, child: integer) = cx.cells(table)?.remove(&(parent, child, Kind::Real));
    RemoveSavedBoolean(table: hashtable, parent: integer, child: integer) = cx.cells(table)?.remove(&(parent, child, Kind::Boolean));
    RemoveSavedString(table: hashtable, parent: integer, child: integer) = cx.cells(table)?.remove(&(parent, child, Kind::String));
    RemoveSavedHandle(table: hashtable, parent: integer, child: integer) = cx.cells(table)?.remove(&(parent, child, Kind::Handle));

    InitGameCache(file: string) -> gamecache = {
        let known = cx.state.heap.caches.get(&lower(&file)).copied();
        let cache = known.unwrap_or_else(|| cx.add(Cache::default()));
        *cx.state.heap.caches.entry(lower(&file)).or_insert(cache)
    };
    FlushGameCache(cache: gamecache) = cx.shelves(cache)?.clear();
    FlushStoredMission(cache: gamecache, mission: string) = {
        let mission = lower(&mission);
        let onwards = cx.shelves(cache)?.range((mission.clone(), Text::default(), Kind::Other)..);
        let keys = Vec::from_iter(onwards.map(|(key, _)| key.clone()).take_while(|key| key.0 == mission));
        cx.shelves(cache).map(|shelves| keys.iter().for_each(|key| drop(shelves.remove(key))))
    };
    StoreInteger(cache: gamecache, mission: string, key: string, value: integer) = cx.store(cache, shelf(mission, key, Kind::Integer), value);
    StoreReal(cache: gamecache, mission: string, key: string, value: real) = cx.store(cache, shelf(mission, key, Kind::Real), value);
    StoreBoolean(cache: gamecache, mission: string, key: string, value: boolean) = cx.store(cache, shelf(mission, key, Kind::Boolean), value);
    StoreString(cache: gamecache, mission: string, key: string, value: string) -> boolean = cx.store(cache, shelf(mission, key, Kind::String), value)?;
    StoreUnit(cache: gamecache, mission: string, key: string, unit: unit) -> boolean = {
        let stored = cx.add(cx.describe(unit)?);
        cx.store(cache, shelf(mission, key, Kind::Handle), stored)?
    };
    RestoreUnit(cache: gamecache, mission: string, key: string, owner: player, x: real, y: real, facing: real) -> unit = {
        let stored = cx.shelves(cache)?.get(&shelf(mission, key, Kind::Handle))?.get();
        cx.recreate(stored, owner, Vec2::new(x, y), facing)?
    };
    GetStoredInteger(cache: gamecache, mission: string, key: string) -> integer = cx.shelves(cache)?.get(&shelf(mission, key, Kind::Integer))?.get();
    GetStoredReal(cache: gamecache, mission: string, key: string) -> real = cx.shelves(cache)?.get(&shelf(mission, key, Kind::Real))?.get();
    GetStoredBoolean(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.get(&shelf(mission, key, Kind::Boolean))?.get();
    GetStoredString(cache: gamecache, mission: string, key: string) -> string =
        cx.shelves(cache)?.get(&shelf(mission, key, Kind::String)).map(Value::get).unwrap_or_default();
    HaveStoredInteger(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.contains_key(&shelf(mission, key, Kind::Integer));
    HaveStoredReal(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.contains_key(&shelf(mission, key, Kind::Real));
    HaveStoredBoolean(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.contains_key(&shelf(mission, key, Kind::Boolean));
    HaveStoredString(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.contains_key(&shelf(mission, key, Kind::String));
    HaveStoredUnit(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.contains_key(&shelf(mission, key, Kind::Handle));
    FlushStoredInteger(cache: gamecache, mission: string, key: string) = cx.shelves(cache)?.remove(&shelf(mission, key, Kind::Integer));
    FlushStoredReal(cache: gamecache, mission: string, key: string) = cx.shelves(cache)?.remove(&shelf(mission, key, Kind::Real));
    FlushStoredBoolean(cache: gamecache, mission: string, key: string) = cx.shelves(cache)?.remove(&shelf(mission, key, Kind::Boolean));
    FlushStoredString(cache: gamecache, mission: string, key: string) = cx.shelves(cache)?.remove(&shelf(mission, key, Kind::String));
    FlushStoredUnit(cache: gamecache, mission: string, key: string) = cx.shelves(cache)?.remove(&shelf(mission, key, Kind::Handle));
}

type HashtableKey = (i32, i32, Kind);
type GameCacheKey = (Text, Text, Kind);

fn is<T: Variant>(cx: &Machine<'_, '_>, handle: Handle) -> bool {
    cx.get::<T>(handle).is_some()
}

fn is_player(_: &Machine<'_, '_>, handle: Handle) -> bool {
    handle.player().is_some()
}

fn is_widget(cx: &Machine<'_, '_>, handle: Handle) -> bool {
    cx.actor(handle).is_some() || is::<ScriptItem>(cx, handle)
}

fn is_unit(cx: &Machine<'_, '_>, handle: Handle) -> bool {
    cx.actor(handle).is_some_and(|actor| !actor.is_destructable())
}

fn is_destructable(cx: &Machine<'_, '_>, handle: Handle) -> bool {
    cx.actor(handle).is_some_and(|actor| actor.is_destructable())
}

fn is_not_destroyed(cx: &Machine<'_, '_>, handle: Handle) -> bool {
    !matches!(cx.state.heap.object(handle), Some(Object::Destroyed))
}

fn lower(text: &Text) -> Text {
    Text::new(text.bytes().to_ascii_lowercase())
}

fn shelf(mission: Text, key: Text, kind: Kind) -> GameCacheKey {
    (lower(&mission), lower(&key), kind)
}

/// Says whether there was room.
fn put<K: Ord>(values: &mut BTreeMap<K, Value>, key: K, value: impl Typed) -> bool {
    let has_room = values.len() < CAPACITY || values.contains_key(&key);
    if has_room {
        values.insert(key, value.into_value());
    }
    has_room
}

impl Machine<'_, '_> {
    fn cells(&mut self, table: Handle) -> Option<&mut BTreeMap<HashtableKey, Value>> {
        self.get_mut(table).map(|Hashtable(cells)| cells)
    }

    fn shelves(&mut self, cache: Handle) -> Option<&mut BTreeMap<GameCacheKey, Value>> {
        self.get_mut(cache).map(|Cache(shelves)| shelves)
    }

    fn load<T: Typed>(&mut self, table: Handle, cell: HashtableKey) -> Option<T> {
        self.cells(table)?.get(&cell).map(Value::get)
    }

    fn save(&mut self, table: Handle, cell: HashtableKey, value: impl Typed) -> Option<bool> {
        let has_room = put(self.cells(table)?, cell, value);
        Some(self.fail_unless(has_room))
    }

    fn store(&mut self, cache: Handle, shelf: GameCacheKey, value: impl Typed) -> Option<bool> {
        let has_room = put(self.shelves(cache)?, shelf, value);
        Some(self.fail_unless(has_room))
    }

    fn fail_unless(&mut self, has_room: bool) -> bool {
        if !has_room {
            self.fail(Fault::Full);
        }
        has_room
    }
}
