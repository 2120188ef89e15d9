//! How effects, missiles and weather look: the bundled files of looks, with the packs' own over them.

mod layer;
mod look;
mod role;
#[cfg(test)]
mod tests;
mod texture;
mod values;

use std::path::Path;
use std::sync::{Arc, LazyLock};

use hotcast_diagnostic::FileError;
use rustc_hash::FxHashMap;

pub(crate) use self::layer::{FORM_CELLS, LayerRow, Medium, Phase};
pub(crate) use self::look::{LayerGroup, Look, Usage};
pub(crate) use self::role::{MissileKind, Role};
pub(crate) use self::texture::{CELL_SIDE, LEVELS, Texture};

const MOST_TEXTURES: usize = 104;

macro_rules! bundled {
    ($($name:literal),*) => {
        [$((concat!("art/", $name, ".toml"), include_bytes!(concat!("../../art/", $name, ".toml")))),*]
    };
}

const BUNDLED: [(&str, &[u8]); 10] = bundled![
    "stand-ins",
    "missiles",
    "blessings",
    "hindrances",
    "blasts",
    "conjuring",
    "economy",
    "elements",
    "ailments",
    "weather"
];

/// Every look and texture that can be drawn. It needs no GPU, and is cheap to clone and to send to another
/// thread. The default holds the bundled looks alone.
#[derive(Clone, Debug, PartialEq)]
pub struct ArtLibrary(pub(crate) Arc<ArtTables>);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ArtTables {
    pub(crate) looks: Vec<Look>,
    pub(crate) rows: Vec<LayerRow>,
    pub(crate) textures: Vec<Texture>,
    /// Indexes into `looks`.
    roles: FxHashMap<Role, usize>,
}

impl Default for ArtLibrary {
    fn default() -> Self {
        static BOOK: LazyLock<ArtLibrary> = LazyLock::new(|| {
            let mut tables = ArtTables::default();
            for (path, bytes) in BUNDLED {
                let read = tables.read_looks(path.as_ref(), bytes);
                read.unwrap_or_else(|error| panic!("the bundled art is wrong: {error}"));
            }
            ArtLibrary(Arc::new(tables))
        });
        BOOK.clone()
    }
}

impl ArtLibrary {
    /// The bundled looks with some files laid over them, each given as its path and its bytes.
    ///
    /// A `.toml` file holds looks, a `.png` file is a texture named by its stem, and any other is passed
    /// over. A look or a texture replaces an earlier one of the same name. Nothing is read from disk.
    pub fn read<P: AsRef<Path>, B: AsRef<[u8]>>(
        files: impl IntoIterator<Item = (P, B)>,
    ) -> Result<Self, FileError> {
        let files = Vec::from_iter(files);
        let ending_in = |wanted: &'static str| {
            let files = files.iter().map(|(path, bytes)| (path.as_ref(), bytes.as_ref()));
            files.filter(move |(path, _)| {
                path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted))
            })
        };
        let mut tables = ArtTables::clone(&Self::default().0);
        for (path, bytes) in ending_in("png") {
            tables.read_texture(path, bytes).map_err(|cause| FileError::in_file(path, cause))?;
        }
        for (path, bytes) in ending_in("toml") {
            tables.read_looks(path, bytes)?;
        }
        Ok(Self(Arc::new(tables)))
    }

    /// The name of every look, in the order of their files.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.looks.iter().map(|look| look.name.as_str())
    }
}

impl ArtTables {
    fn read_texture(&mut self, path: &Path, bytes: &[u8]) -> Result<(), String> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        self.textures.retain(|texture| texture.name != name);
        if self.textures.len() == MOST_TEXTURES {
            return Err(format!("all packs together may have {MOST_TEXTURES} textures at most"));
        }
        self.textures.push(Texture::decode(name, bytes)?);
        Ok(())
    }

    fn texture_named(&self, name: &str) -> Result<u32, String> {
        let place = self.textures.iter().position(|own| own.name.eq_ignore_ascii_case(name));
        place.map(|place| place as u32).ok_or_else(|| {
            format!("there is no texture `{name}`: name a PNG of the pack's, without `.png`")
        })
    }

    /// The place of the look with a name, or else of the one with the longest keyword that is in the name.
    pub(crate) fn find(&self, name: &str, usage: Usage) -> Option<usize> {
        let name = name.to_ascii_lowercase();
        self.looks.iter().position(|look| look.name == name).or_else(|| {
            let matches = self.looks.iter().enumerate().flat_map(|(place, look)| {
                let keywords = look.keywords[usage as usize].iter();
                keywords.filter(|word| name.contains(*word)).map(move |word| (word.len(), place))
            });
            matches.max().map(|(_, place)| place)
        })
    }

    /// The bundled art fills every role but those of one material, and a pack cannot empty one.
    pub(crate) fn stand_in(&self, role: Role) -> &Look {
        let general = match role {
            Role::Cel(_, kind) => Role::Cel(None, kind),
            _ => role,
        };
        &self.looks[*self.roles.get(&role).unwrap_or_else(|| &self.roles[&general])]
    }
}
