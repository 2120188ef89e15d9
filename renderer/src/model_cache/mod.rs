//! A cache of the game's models and textures, which can load them in the background.

mod cached_source;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hotcast_assets::{AssetSource, Lightning, Model, Texture, WeatherEmitter};
use rustc_hash::FxHashMap;

use self::cached_source::CachedSource;

/// Caches what an [`AssetSource`] loads. Clones share the cache. The default is empty, so everything is drawn
/// with the bundled figures and looks.
#[derive(Clone, Default)]
pub struct ModelCache {
    store: Option<Arc<Store>>,
    /// Sends requests to the loading thread. With none, loading blocks.
    loader: Option<Sender<Request>>,
}

struct Store {
    assets: Arc<dyn AssetSource>,
    entries: Mutex<FxHashMap<Request, LoadState<Asset>>>,
    has_loaded: AtomicBool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Request {
    Model(String, Option<u8>),
    Doodad(String, u8),
    Texture(String),
    Lightning(String),
    Weather(String),
}

#[derive(Clone)]
enum Asset {
    Model(Arc<Model>),
    Texture(Arc<Texture>),
    Lightning(Lightning),
    Weather(Arc<WeatherEmitter>),
}

/// The state of a requested asset.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LoadState<T> {
    Ready(T),
    /// It is still being read.
    Loading,
    /// There is no such file, or it is bad.
    Missing,
}

impl<T> LoadState<T> {
    pub(crate) fn ready(self) -> Option<T> {
        if let Self::Ready(thing) = self { Some(thing) } else { None }
    }
}

/// Fetches an asset and unwraps the variant of [`Asset`] that its request always gives.
macro_rules! fetch {
    ($model_cache:ident, $request:expr, $kind:ident) => {
        match $model_cache.fetch(|| $request) {
            LoadState::Ready(Asset::$kind(thing)) => LoadState::Ready(thing),
            LoadState::Loading => LoadState::Loading,
            _ => LoadState::Missing,
        }
    };
}

impl ModelCache {
    /// A cache that blocks while it loads.
    pub fn new(assets: Arc<dyn AssetSource>) -> Self {
        let store = Store { assets, entries: Mutex::default(), has_loaded: false.into() };
        Self { store: Some(Arc::new(store)), loader: None }
    }

    /// A handle to the same cache that loads on another thread. Pictures leave out what has not loaded yet.
    pub fn in_background(&self) -> Self {
        let Some(store) = self.store.clone() else { return Self::default() };
        let (loader, requests) = mpsc::channel();
        let reader = std::thread::Builder::new().name("art".into()).spawn(move || {
            for request in requests {
                store.read(request);
                store.has_loaded.store(true, Ordering::Release);
            }
        });
        Self { store: self.store.clone(), loader: reader.ok().map(|_| loader) }
    }

    /// Whether anything has been read in the background since this was last called.
    pub fn take_has_loaded(&self) -> bool {
        self.store.as_ref().is_some_and(|store| store.has_loaded.swap(false, Ordering::Acquire))
    }

    /// A view of the cache for the mixer. Models that are still loading count as missing.
    pub fn shared(&self) -> Option<Arc<dyn AssetSource>> {
        let assets = Arc::clone(&self.store.as_ref()?.assets);
        Some(Arc::new(CachedSource { model_cache: self.clone(), assets }))
    }

    pub(crate) fn assets(&self) -> Option<&dyn AssetSource> {
        self.store.as_ref().map(|store| &*store.assets)
    }

    pub(crate) fn model(&self, name: &str, variation: Option<u8>) -> LoadState<Arc<Model>> {
        fetch!(self, Request::Model(name.into(), variation), Model)
    }

    pub(crate) fn doodad(&self, kind: &str, variation: u8) -> LoadState<Arc<Model>> {
        fetch!(self, Request::Doodad(kind.into(), variation), Model)
    }

    pub(crate) fn texture(&self, name: &str) -> LoadState<Arc<Texture>> {
        fetch!(self, Request::Texture(name.into()), Texture)
    }

    pub(crate) fn lightning(&self, kind: &str) -> LoadState<Lightning> {
        fetch!(self, Request::Lightning(kind.into()), Lightning)
    }

    pub(crate) fn weather(&self, name: &str) -> LoadState<Arc<WeatherEmitter>> {
        fetch!(self, Request::Weather(name.into()), Weather)
    }

    fn fetch(&self, request: impl FnOnce() -> Request) -> LoadState<Asset> {
        let Some(store) = &self.store else { return LoadState::Missing };
        let request = request();
        let known = locked(&store.entries).get(&request).cloned();
        match (known, &self.loader) {
            (None | Some(LoadState::Loading), None) => store.read(request),
            (Some(found), _) => found,
            (None, Some(loader)) => {
                locked(&store.entries).insert(request.clone(), LoadState::Loading);
                loader
                    .send(request)
                    .map_or_else(|unsent| store.read(unsent.0), |()| LoadState::Loading)
            }
        }
    }
}

impl Store {
    fn read(&self, request: Request) -> LoadState<Asset> {
        let assets = &self.assets;
        let asset = match &request {
            Request::Model(name, variation) => assets.model(name, *variation).map(Asset::Model),
            Request::Doodad(kind, variation) => assets.doodad(kind, *variation).map(Asset::Model),
            Request::Texture(name) => assets.texture(name).map(Asset::Texture),
            Request::Lightning(kind) => assets.lightning(kind).map(Asset::Lightning),
            Request::Weather(name) => assets.weather(name).map(Asset::Weather),
        };
        let found = asset.map_or(LoadState::Missing, LoadState::Ready);
        locked(&self.entries).insert(request, found.clone());
        found
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl fmt::Debug for ModelCache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ModelCache").finish_non_exhaustive()
    }
}
