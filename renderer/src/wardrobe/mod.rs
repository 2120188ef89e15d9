//! The game's models and textures, as far as they have been read.

mod shared;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use hotcast_assets::{Fall, Gallery, Lightning, Model, Texture};
use rustc_hash::FxHashMap;

use self::shared::Shared;

/// Hands out what a [`Gallery`] has. Clones share what has been read. The default has nothing, so that all
/// is drawn with the bundled figures and looks.
#[derive(Clone, Default)]
pub struct Wardrobe {
    rack: Option<Arc<Rack>>,
    /// The way to the thread that reads, if pictures do not wait.
    errands: Option<Sender<Wish>>,
}

struct Rack {
    gallery: Arc<dyn Gallery>,
    garments: Mutex<FxHashMap<Wish, Found<Garment>>>,
    has_news: AtomicBool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Wish {
    Model(String, Option<u8>),
    Doodad(String, u8),
    Texture(String),
    Lightning(String),
    Weather(String),
}

#[derive(Clone)]
enum Garment {
    Model(Arc<Model>),
    Texture(Arc<Texture>),
    Lightning(Lightning),
    Weather(Arc<Fall>),
}

/// What has come of asking for something.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Found<T> {
    Ready(T),
    /// It is still being read.
    Awaited,
    /// There is no such file, or it is bad.
    Missing,
}

impl<T> Found<T> {
    pub(crate) fn ready(self) -> Option<T> {
        if let Self::Ready(thing) = self { Some(thing) } else { None }
    }
}

/// Asks for a wish, whose garment is always of one kind.
macro_rules! fetch {
    ($wardrobe:ident, $wish:expr, $kind:ident) => {
        match $wardrobe.fetch(|| $wish) {
            Found::Ready(Garment::$kind(thing)) => Found::Ready(thing),
            Found::Awaited => Found::Awaited,
            _ => Found::Missing,
        }
    };
}

impl Wardrobe {
    /// A picture waits for the files that it shows.
    pub fn new(gallery: Arc<dyn Gallery>) -> Self {
        let rack = Rack { gallery, garments: Mutex::default(), has_news: false.into() };
        Self { rack: Some(Arc::new(rack)), errands: None }
    }

    /// The same, but files are read on a thread of their own, and pictures go without until they are.
    pub fn in_background(&self) -> Self {
        let Some(rack) = self.rack.clone() else { return Self::default() };
        let (errands, wishes) = mpsc::channel();
        let reader = std::thread::Builder::new().name("art".into()).spawn(move || {
            for wish in wishes {
                rack.read(wish);
                rack.has_news.store(true, Ordering::Release);
            }
        });
        Self { rack: self.rack.clone(), errands: reader.ok().map(|_| errands) }
    }

    /// Whether anything has been read in the background since this was last called.
    pub fn take_news(&self) -> bool {
        self.rack.as_ref().is_some_and(|rack| rack.has_news.swap(false, Ordering::Acquire))
    }

    /// Its gallery for sound to share, with models that are still being read left out.
    pub fn shared(&self) -> Option<Arc<dyn Gallery>> {
        let gallery = Arc::clone(&self.rack.as_ref()?.gallery);
        Some(Arc::new(Shared { wardrobe: self.clone(), gallery }))
    }

    pub(crate) fn gallery(&self) -> Option<&dyn Gallery> {
        self.rack.as_ref().map(|rack| &*rack.gallery)
    }

    pub(crate) fn model(&self, name: &str, variation: Option<u8>) -> Found<Arc<Model>> {
        fetch!(self, Wish::Model(name.into(), variation), Model)
    }

    pub(crate) fn doodad(&self, kind: &str, variation: u8) -> Found<Arc<Model>> {
        fetch!(self, Wish::Doodad(kind.into(), variation), Model)
    }

    pub(crate) fn texture(&self, name: &str) -> Found<Arc<Texture>> {
        fetch!(self, Wish::Texture(name.into()), Texture)
    }

    pub(crate) fn lightning(&self, kind: &str) -> Found<Lightning> {
        fetch!(self, Wish::Lightning(kind.into()), Lightning)
    }

    pub(crate) fn weather(&self, name: &str) -> Found<Arc<Fall>> {
        fetch!(self, Wish::Weather(name.into()), Weather)
    }

    fn fetch(&self, wish: impl FnOnce() -> Wish) -> Found<Garment> {
        let Some(rack) = &self.rack else { return Found::Missing };
        let wish = wish();
        let known = locked(&rack.garments).get(&wish).cloned();
        match (known, &self.errands) {
            (None | Some(Found::Awaited), None) => rack.read(wish),
            (Some(found), _) => found,
            (None, Some(errands)) => {
                locked(&rack.garments).insert(wish.clone(), Found::Awaited);
                errands.send(wish).map_or_else(|unsent| rack.read(unsent.0), |()| Found::Awaited)
            }
        }
    }
}

impl Rack {
    fn read(&self, wish: Wish) -> Found<Garment> {
        let gallery = &self.gallery;
        let garment = match &wish {
            Wish::Model(name, variation) => gallery.model(name, *variation).map(Garment::Model),
            Wish::Doodad(kind, variation) => gallery.doodad(kind, *variation).map(Garment::Model),
            Wish::Texture(name) => gallery.texture(name).map(Garment::Texture),
            Wish::Lightning(kind) => gallery.lightning(kind).map(Garment::Lightning),
            Wish::Weather(name) => gallery.weather(name).map(Garment::Weather),
        };
        let found = garment.map_or(Found::Missing, Found::Ready);
        locked(&self.garments).insert(wish, found.clone());
        found
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl fmt::Debug for Wardrobe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Wardrobe").finish_non_exhaustive()
    }
}
