//! Which pack's code runs for each base code and each kind of state.

use ability_api::host::{ExportInfo, ExportKind, Hook, Module};
use ability_api::{Rawcode, Traits};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::SetupError;
use crate::world::{Kind, KindId, Refusal, UnitIx};

/// One build of a pack.
#[derive(Clone)]
pub struct Pack {
    /// Its manifest's name, which saves know it by.
    pub name: String,
    /// Its code.
    pub module: Module,
    /// Its behaviours.
    pub exports: Vec<ExportInfo>,
    /// The base codes and functions' keys among those that another pack runs in its place.
    pub lost: Vec<Rawcode>,
}

/// One behaviour of one pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handler {
    pub(crate) pack: u32,
    pub(crate) export: u32,
}

/// One bit for each hook.
#[derive(Clone, Copy, Default)]
struct HookSet(u64);

const _: () = assert!(Hook::HIGHEST_CODE < u64::BITS, "`HookSet` needs a wider integer");

impl HookSet {
    #[inline]
    fn contains(self, hook: Hook) -> bool {
        self.0 >> hook.code() & 1 != 0
    }

    fn insert(&mut self, hook: Hook) {
        self.0 |= 1 << hook.code();
    }
}

struct Entry {
    pack: Pack,
    /// The exports that have state, by name.
    named: FxHashMap<String, u32>,
    /// For each export, the hooks that it has said it lacks.
    unsubscribed: Vec<HookSet>,
    /// For each export, its kind once the world has used it.
    kinds: Vec<Option<KindId>>,
}

/// Its maps are only ever looked up, never iterated.
pub(crate) struct Registry {
    entries: Vec<Entry>,
    abilities: FxHashMap<Rawcode, Handler>,
    passives: FxHashMap<Rawcode, Handler>,
    /// By key. Of two packs with one function, the later has it.
    functions: FxHashMap<Rawcode, Handler>,
    /// The passives that come with traits.
    innate: Vec<(Traits, Rawcode)>,
    /// The base codes that are not run because they keep faulting.
    pub(crate) switched_off: FxHashSet<Rawcode>,
    /// For each of the world's kinds, the behaviour that reads it.
    bound: Vec<Option<Handler>>,
    /// For each unit slot, hooks that none of its statuses has. Most events stop at this.
    units_lack: Vec<HookSet>,
}

impl Registry {
    pub(crate) fn new(packs: Vec<Pack>, switched_off: &[Rawcode]) -> Result<Self, SetupError> {
        let mut registry = Self {
            entries: Vec::new(),
            abilities: FxHashMap::default(),
            passives: FxHashMap::default(),
            functions: FxHashMap::default(),
            innate: Vec::new(),
            switched_off: switched_off.iter().copied().collect(),
            bound: Vec::new(),
            units_lack: Vec::new(),
        };
        packs.into_iter().try_for_each(|pack| registry.add(pack))?;
        Ok(registry)
    }

    fn add(&mut self, pack: Pack) -> Result<(), SetupError> {
        let position = self.entries.len() as u32;
        let mut named = FxHashMap::default();
        for (export, info) in (0..).zip(&pack.exports) {
            let has_code = matches!(
                info.kind,
                ExportKind::Ability | ExportKind::Passive | ExportKind::Function
            );
            if has_code && pack.lost.contains(&info.code) {
                continue;
            }
            if let Some(function) = info.function() {
                let earlier = self.functions.insert(info.code, Handler { pack: position, export });
                if earlier.is_some_and(|earlier| earlier.pack == position) {
                    return Err(SetupError::RepeatedFunction {
                        pack: pack.name.clone(),
                        function: function.to_string(),
                    });
                }
                continue;
            }
            if info.kind != ExportKind::Ability && named.insert(info.name.clone(), export).is_some()
            {
                return Err(SetupError::RepeatedName {
                    pack: pack.name.clone(),
                    name: info.name.clone(),
                });
            }
            let (code, rival) =
                (info.code, self.owner_of(info.code).filter(|&owner| owner != position));
            let codes = match info.kind {
                ExportKind::Ability => &mut self.abilities,
                ExportKind::Passive => &mut self.passives,
                _ => continue,
            };
            if !info.innate_to.is_empty() {
                self.innate.push((info.innate_to, code));
            }
            if let Some(rival) = rival {
                let first = self.entries[rival as usize].pack.name.clone();
                return Err(SetupError::ClaimedTwice { code, first, second: pack.name.clone() });
            }
            if codes.insert(code, Handler { pack: position, export }).is_some() {
                return Err(SetupError::RepeatedCode { pack: pack.name.clone(), code });
            }
        }
        let count = pack.exports.len();
        self.entries.push(Entry {
            pack,
            named,
            unsubscribed: vec![HookSet::default(); count],
            kinds: vec![None; count],
        });
        Ok(())
    }

    /// Matches the world's kinds of state with behaviours, by name.
    pub(crate) fn bind(&mut self, kinds: &[Kind]) {
        self.units_lack.clear();
        self.entries.iter_mut().for_each(|entry| entry.kinds.fill(None));
        self.bound =
            kinds.iter().map(|kind| self.named(self.position(&kind.pack)?, &kind.name)).collect();
        for (id, handler) in (0..).zip(&self.bound) {
            if let Some(Handler { pack, export }) = *handler {
                self.entries[pack as usize].kinds[export as usize] = Some(KindId(id));
            }
        }
    }

    /// The kind of a behaviour's state, which is added to the world's if this is its first use.
    pub(crate) fn kind_of(&mut self, handler: Handler, kinds: &mut Vec<Kind>) -> KindId {
        let entry = &mut self.entries[handler.pack as usize];
        *entry.kinds[handler.export as usize].get_or_insert_with(|| {
            let name = entry.pack.exports[handler.export as usize].name.clone();
            kinds.push(Kind { pack: entry.pack.name.clone(), name, dormant_since: None });
            self.bound.push(Some(handler));
            KindId(kinds.len() as u32 - 1)
        })
    }

    /// The kind of a pack's state of that name, if the world has used it.
    pub(crate) fn kind_named(&self, pack: u32, name: &str) -> Option<KindId> {
        self.entries[pack as usize].kinds[self.named(pack, name)?.export as usize]
    }

    #[inline]
    pub(crate) fn handler_of(&self, kind: KindId) -> Option<Handler> {
        self.bound[kind.0 as usize]
    }

    pub(crate) fn ability(&self, code: Rawcode) -> Option<Handler> {
        self.abilities.get(&code).copied().filter(|_| !self.switched_off.contains(&code))
    }

    pub(crate) fn passive(&self, code: Rawcode) -> Option<Handler> {
        self.passives.get(&code).copied().filter(|_| !self.switched_off.contains(&code))
    }

    #[inline]
    pub(crate) fn function(&self, key: Rawcode) -> Option<Handler> {
        self.functions.get(&key).copied().filter(|_| !self.switched_off.contains(&key))
    }

    /// Whether any pack has that function, even if it is switched off.
    pub(crate) fn claims_function(&self, key: Rawcode) -> bool {
        self.functions.contains_key(&key)
    }

    /// The codes of the passives that come with any of these traits.
    pub(crate) fn innate_to(&self, traits: Traits) -> impl Iterator<Item = Rawcode> {
        let brought = self.innate.iter().filter(move |(wanted, _)| wanted.intersects(traits));
        brought.map(|&(_, code)| code).filter(|code| !self.switched_off.contains(code))
    }

    /// Whether any pack has code for it, even if that is switched off.
    pub(crate) fn claims(&self, code: Rawcode) -> bool {
        self.owner_of(code).is_some()
    }

    pub(crate) fn why_unusable(&self, code: Rawcode) -> Refusal {
        if self.switched_off.contains(&code) {
            Refusal::SwitchedOff
        } else if self.claims(code) {
            Refusal::Passive
        } else {
            Refusal::Unimplemented(code)
        }
    }

    pub(crate) fn export(&self, handler: Handler) -> &ExportInfo {
        &self.pack(handler.pack).exports[handler.export as usize]
    }

    #[inline]
    pub(crate) fn may_have(&self, handler: Handler, hook: Hook) -> bool {
        !self.unsubscribed(handler).contains(hook)
    }

    #[inline]
    fn unsubscribed(&self, handler: Handler) -> HookSet {
        self.entries[handler.pack as usize].unsubscribed[handler.export as usize]
    }

    pub(super) fn unsubscribe(&mut self, handler: Handler, hook: Hook) {
        self.entries[handler.pack as usize].unsubscribed[handler.export as usize].insert(hook);
    }

    /// Whether any status on a unit may have that hook.
    #[inline]
    pub(crate) fn unit_may_have(&self, ix: UnitIx, hook: Hook) -> bool {
        self.units_lack.get(ix.0 as usize).is_none_or(|lacked| !lacked.contains(hook))
    }

    pub(crate) fn note_unit_lacks(&mut self, ix: UnitIx, hook: Hook) {
        let slot = ix.0 as usize;
        self.units_lack.resize(self.units_lack.len().max(slot + 1), HookSet::default());
        self.units_lack[slot].insert(hook);
    }

    /// Notes that a unit has gained a status of this kind.
    pub(crate) fn note_status(&mut self, ix: UnitIx, kind: KindId) {
        let unsubscribed = self.handler_of(kind).map(|handler| self.unsubscribed(handler));
        if let Some(lacked) = self.units_lack.get_mut(ix.0 as usize) {
            lacked.0 &= unsubscribed.unwrap_or_default().0;
        }
    }

    pub(crate) fn named(&self, pack: u32, name: &str) -> Option<Handler> {
        self.entries[pack as usize].named.get(name).map(|&export| Handler { pack, export })
    }

    pub(crate) fn owner_of(&self, code: Rawcode) -> Option<u32> {
        self.abilities.get(&code).or_else(|| self.passives.get(&code)).map(|handler| handler.pack)
    }

    pub(crate) fn position(&self, name: &str) -> Option<u32> {
        self.entries
            .iter()
            .position(|entry| entry.pack.name == name)
            .map(|position| position as u32)
    }

    pub(crate) fn pack(&self, position: u32) -> &Pack {
        &self.entries[position as usize].pack
    }

    pub(crate) fn packs(&self) -> impl Iterator<Item = &Pack> {
        self.entries.iter().map(|entry| &entry.pack)
    }
}

/// What authors call an export of this kind.
pub(crate) fn noun(kind: ExportKind) -> &'static str {
    match kind {
        ExportKind::Ability => "ability",
        ExportKind::Passive => "passive",
        ExportKind::Status => "status",
        ExportKind::Missile => "missile",
        _ => "task",
    }
}
