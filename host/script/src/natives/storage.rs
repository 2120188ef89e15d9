//! Hashtables and game caches. Each keeps one value of each kind under a pair of keys.

use std::collections::BTreeMap;

use crate::machine::{CAPACITY, Fault, Machine};
use crate::state::{Cache, Hashtable, Object};
use crate::value::{Handle, Kind, Text, Typed, Value};

/// Adds the pair of natives for each type of handle to the rest.
macro_rules! with_handles {
    ($cx:ident; $($save:ident $load:ident $of:ident,)* ; $($rest:tt)*) => {
        natives! { $cx;
            $($rest)*
            $(
                $save(table: hashtable, parent: integer, child: integer, value: $of) -> boolean =
                    value != Handle::NULL && $cx.save(table, (parent, child, Kind::Handle), value)?;
                $load(table: hashtable, parent: integer, child: integer) -> $of = {
                    let handle = $cx.load(table, (parent, child, Kind::Handle))?;
                    Some(handle).filter(|_| !matches!($cx.state.heap.object(handle), Some(Object::Destroyed)))?
                };
            )*
        }
    };
}

with_handles! { cx;
    SavePlayerHandle LoadPlayerHandle player,
    SaveWidgetHandle LoadWidgetHandle widget,
    SaveUnitHandle LoadUnitHandle unit,
    SaveItemHandle LoadItemHandle item,
    SaveDestructableHandle LoadDestructableHandle destructable,
    SaveAbilityHandle LoadAbilityHandle ability,
    SaveEffectHandle LoadEffectHandle effect,
    SaveLightningHandle LoadLightningHandle lightning,
    SaveTimerHandle LoadTimerHandle timer,
    SaveTriggerHandle LoadTriggerHandle trigger,
    SaveTriggerConditionHandle LoadTriggerConditionHandle triggercondition,
    SaveTriggerActionHandle LoadTriggerActionHandle triggeraction,
    SaveTriggerEventHandle LoadTriggerEventHandle event,
    SaveBooleanExprHandle LoadBooleanExprHandle boolexpr,
    SaveForceHandle LoadForceHandle force,
    SaveGroupHandle LoadGroupHandle group,
    SaveLocationHandle LoadLocationHandle location,
    SaveRectHandle LoadRectHandle rect,
    SaveRegionHandle LoadRegionHandle region,
    SaveFogStateHandle LoadFogStateHandle fogstate,
    SaveFogModifierHandle LoadFogModifierHandle fogmodifier,
    SaveHashtableHandle LoadHashtableHandle hashtable,
    SaveSoundHandle LoadSoundHandle sound,
    SaveUnitPoolHandle LoadUnitPoolHandle unitpool,
    SaveItemPoolHandle LoadItemPoolHandle itempool,
    SaveQuestHandle LoadQuestHandle quest,
    SaveQuestItemHandle LoadQuestItemHandle questitem,
    SaveDefeatConditionHandle LoadDefeatConditionHandle defeatcondition,
    SaveTimerDialogHandle LoadTimerDialogHandle timerdialog,
    SaveLeaderboardHandle LoadLeaderboardHandle leaderboard,
    SaveMultiboardHandle LoadMultiboardHandle multiboard,
    SaveMultiboardItemHandle LoadMultiboardItemHandle multiboarditem,
    SaveTrackableHandle LoadTrackableHandle trackable,
    SaveDialogHandle LoadDialogHandle dialog,
    SaveButtonHandle LoadButtonHandle button,
    SaveTextTagHandle LoadTextTagHandle texttag,
    SaveImageHandle LoadImageHandle image,
    SaveUbersplatHandle LoadUbersplatHandle ubersplat,
    SaveFrameHandle LoadFrameHandle framehandle,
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
    GetStoredInteger(cache: gamecache, mission: string, key: string) -> integer = cx.shelves(cache)?.get(&shelf(mission, key, Kind::Integer))?.get();
    GetStoredReal(cache: gamecache, mission: string, key: string) -> real = cx.shelves(cache)?.get(&shelf(mission, key, Kind::Real))?.get();
    GetStoredBoolean(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.get(&shelf(mission, key, Kind::Boolean))?.get();
    GetStoredString(cache: gamecache, mission: string, key: string) -> string = cx.shelves(cache)?.get(&shelf(mission, key, Kind::String))?.get();
    HaveStoredInteger(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.contains_key(&shelf(mission, key, Kind::Integer));
    HaveStoredReal(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.contains_key(&shelf(mission, key, Kind::Real));
    HaveStoredBoolean(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.contains_key(&shelf(mission, key, Kind::Boolean));
    HaveStoredString(cache: gamecache, mission: string, key: string) -> boolean = cx.shelves(cache)?.contains_key(&shelf(mission, key, Kind::String));
    FlushStoredInteger(cache: gamecache, mission: string, key: string) = cx.shelves(cache)?.remove(&shelf(mission, key, Kind::Integer));
    FlushStoredReal(cache: gamecache, mission: string, key: string) = cx.shelves(cache)?.remove(&shelf(mission, key, Kind::Real));
    FlushStoredBoolean(cache: gamecache, mission: string, key: string) = cx.shelves(cache)?.remove(&shelf(mission, key, Kind::Boolean));
    FlushStoredString(cache: gamecache, mission: string, key: string) = cx.shelves(cache)?.remove(&shelf(mission, key, Kind::String));
}

type Cell = (i32, i32, Kind);
type Shelf = (Text, Text, Kind);

fn lower(text: &Text) -> Text {
    Text::new(text.bytes().to_ascii_lowercase())
}

fn shelf(mission: Text, key: Text, kind: Kind) -> Shelf {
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
    fn cells(&mut self, table: Handle) -> Option<&mut BTreeMap<Cell, Value>> {
        self.get_mut(table).map(|Hashtable(cells)| cells)
    }

    fn shelves(&mut self, cache: Handle) -> Option<&mut BTreeMap<Shelf, Value>> {
        self.get_mut(cache).map(|Cache(shelves)| shelves)
    }

    fn load<T: Typed>(&mut self, table: Handle, cell: Cell) -> Option<T> {
        self.cells(table)?.get(&cell).map(Value::get)
    }

    fn save(&mut self, table: Handle, cell: Cell, value: impl Typed) -> Option<bool> {
        let has_room = put(self.cells(table)?, cell, value);
        Some(self.fail_unless(has_room))
    }

    fn store(&mut self, cache: Handle, shelf: Shelf, value: impl Typed) -> Option<bool> {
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
