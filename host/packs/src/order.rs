//! The order that packs load in, and which of them runs a code that several implement.

use std::collections::{BTreeMap, BTreeSet};

use ability_api::Rawcode;
use ability_api::host::{ExportInfo, ExportKind, FunctionCode};
use semver::{Version, VersionReq};

use crate::{BUNDLED, Manifest, WARCRAFT, api_version};

/// A pack that is to run with others.
#[derive(Clone, Debug)]
pub struct Candidate<'a> {
    /// Its manifest.
    pub manifest: &'a Manifest,
    /// The base codes that it implements, and the keys of its missile functions.
    pub codes: Vec<Rawcode>,
}

impl<'a> Candidate<'a> {
    /// The pack with this manifest and these exports.
    pub fn new(manifest: &'a Manifest, exports: &[ExportInfo]) -> Self {
        Self { manifest, codes: claims(exports).collect() }
    }
}

/// The base codes and the keys of missile functions among a pack's exports. Only one pack can run each.
pub fn claims(exports: &[ExportInfo]) -> impl Iterator<Item = Rawcode> {
    let claims = exports.iter().filter(|export| {
        matches!(export.kind, ExportKind::Ability | ExportKind::Passive | ExportKind::Function)
    });
    claims.map(|export| export.code)
}

/// A pack in its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    /// Its position among the candidates.
    pub index: usize,
    /// Those of its codes that a later pack runs instead, sorted.
    pub lost: Vec<Rawcode>,
}

/// Why some packs cannot run together.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Conflict {
    #[error("two packs are called `{0}`; leave one of them out")]
    SameName(String),
    #[error("the pack `{pack}` needs ability-api {needs}, and this Hotcast has {}", api_version())]
    Api { pack: String, needs: VersionReq },
    #[error("the pack `{pack}` needs the pack `{dependency}` {needs}, which is missing")]
    Missing { pack: String, dependency: String, needs: VersionReq },
    #[error("the pack `{pack}` needs the pack `{dependency}` {needs}, not {found}")]
    WrongVersion { pack: String, dependency: String, needs: VersionReq, found: Version },
    #[error("packs need or replace each other in a circle: {}", .0.join(" -> "))]
    Circle(Vec<String>),
    #[error(
        "the packs `{first}` and `{second}` both implement {}; leave one of them out, \
         or put `replaces = [\"{first}\"]` in the pack.toml of `{second}`",
        in_words(*.code)
    )]
    ClaimedTwice { code: Rawcode, first: String, second: String },
}

fn in_words(code: Rawcode) -> String {
    match FunctionCode::from_key(code) {
        Some(function) => format!("the missile function {function}"),
        None => code.to_string(),
    }
}

/// Puts packs in the order that they load in, whatever order they are given in.
///
/// A pack comes after those that it needs or replaces. Of those that could come next, the [`BUNDLED`] go
/// first, and then the first by name. A code is run by the last pack that implements it.
pub fn arrange(packs: &[Candidate]) -> Result<Vec<Placed>, Conflict> {
    let mut by_name = BTreeMap::new();
    for (index, pack) in packs.iter().enumerate() {
        if by_name.insert(pack.manifest.name.as_str(), index).is_some() {
            return Err(Conflict::SameName(pack.manifest.name.clone()));
        }
    }
    let version_of = |name: &str| {
        let index =
            by_name.get(name).or_else(|| by_name.get(BUNDLED[0]).filter(|_| name == WARCRAFT))?;
        Some(&packs[*index].manifest.version)
    };
    by_name.values().try_for_each(|&index| check_needs(packs[index].manifest, version_of))?;

    let order = sort(packs, &by_name)?;
    let mut claims: BTreeMap<Rawcode, Vec<usize>> = BTreeMap::new();
    for (place, &index) in order.iter().enumerate() {
        for &code in BTreeSet::from_iter(&packs[index].codes) {
            claims.entry(code).or_default().push(place);
        }
    }
    let mut placed = Vec::from_iter(order.iter().map(|&index| Placed { index, lost: Vec::new() }));
    for (code, places) in claims {
        let rivals = Vec::from_iter(places.iter().map(|&place| packs[order[place]].manifest));
        check_claim(code, &rivals)?;
        places.iter().rev().skip(1).for_each(|&place| placed[place].lost.push(code));
    }
    Ok(placed)
}

fn check_needs<'a>(
    manifest: &Manifest,
    version_of: impl Fn(&str) -> Option<&'a Version>,
) -> Result<(), Conflict> {
    let pack = manifest.name.clone();
    if !manifest.fits_this_host() {
        return Err(Conflict::Api { pack, needs: manifest.api.clone() });
    }
    for (dependency, needs) in manifest.dependencies.clone() {
        match version_of(&dependency).cloned() {
            None => return Err(Conflict::Missing { pack, dependency, needs }),
            Some(found) if !needs.matches(&found) => {
                return Err(Conflict::WrongVersion { pack, dependency, needs, found });
            }
            Some(_) => {}
        }
    }
    Ok(())
}

fn sort(packs: &[Candidate], by_name: &BTreeMap<&str, usize>) -> Result<Vec<usize>, Conflict> {
    let name = |index: usize| &packs[index].manifest.name;
    // One of the waiting packs that this one must follow.
    let blocker = |index: usize, waiting: &[usize]| {
        let Manifest { dependencies, replaces, .. } = packs[index].manifest;
        let earlier = dependencies.keys().chain(replaces);
        earlier.filter_map(|name| by_name.get(name.as_str()).copied()).find(|i| waiting.contains(i))
    };
    let mut waiting = Vec::from_iter(by_name.values().copied());
    waiting.sort_by_key(|&i| BUNDLED.iter().position(|b| b == name(i)).unwrap_or(BUNDLED.len()));

    let mut order = Vec::new();
    while let Some(next) = waiting.iter().position(|&index| blocker(index, &waiting).is_none()) {
        order.push(waiting.remove(next));
    }
    // Each pack that is left waits for another, so following them comes round.
    let mut trail = Vec::new();
    for index in std::iter::successors(waiting.first().copied(), |&last| blocker(last, &waiting)) {
        let seen = trail.iter().position(|&earlier| earlier == index);
        trail.push(index);
        if let Some(start) = seen {
            return Err(Conflict::Circle(
                trail[start..].iter().map(|&i| name(i).clone()).collect(),
            ));
        }
    }
    Ok(order)
}

/// Checks that each pack with this code, but the last, is replaced by a later one of them. A bundled pack gives way to
/// any other.
fn check_claim(code: Rawcode, rivals: &[&Manifest]) -> Result<(), Conflict> {
    let Some((last, losers)) = rivals.split_last() else { return Ok(()) };
    let is_replaced = |name: &String| {
        let gives_way = BUNDLED.contains(&name.as_str()) && !BUNDLED.contains(&last.name.as_str());
        gives_way || rivals.iter().any(|rival| rival.replaces.contains(name))
    };
    match losers.iter().find(|loser| !is_replaced(&loser.name)) {
        Some(loser) => Err(Conflict::ClaimedTwice {
            code,
            first: loser.name.clone(),
            second: last.name.clone(),
        }),
        None => Ok(()),
    }
}
