//! The edges of a map, as its south-west and north-east corners.

use glam::Vec2;

use super::values;
use crate::document::Node;
use crate::text::Location;
use crate::{Error, limits};

/// The room that a map with no `size` has around all that it places or orders.
const MARGIN: f32 = 2048.0;

/// The positions that one table places things at, and where it says so.
type PlacedPositions<'a> = (&'a [Vec2], &'a Location);

/// The bounds that `size` states, which must hold all that is placed.
pub(super) fn stated(size: Node<'_>, placed: &[PlacedPositions<'_>]) -> Result<[Vec2; 2], Error> {
    let half = values::pair(size, 1.0..=limits::MAP_SIDE)? / 2.0;
    holding([-half, half], placed, "move it, or enlarge `size`")
}

/// The same bounds, once they are known to hold all that is placed.
pub(super) fn holding(
    bounds: [Vec2; 2],
    placed: &[PlacedPositions<'_>],
    help: &str,
) -> Result<[Vec2; 2], Error> {
    let [low, high] = bounds;
    for &(positions, at) in placed {
        if let Some(outside) = positions.iter().find(|p| p.cmplt(low).any() || p.cmpgt(high).any())
        {
            let cause = format!("{outside} is outside the map, which runs from {low} to {high}");
            return Err(Error::at(at, cause).help(help));
        }
    }
    Ok(bounds)
}

/// Bounds around all that is placed, grown towards the `ordered` points as far as the limit allows.
pub(super) fn fitted(
    placed: &[PlacedPositions<'_>],
    ordered: impl Iterator<Item = Vec2>,
) -> Result<[Vec2; 2], Error> {
    let first = placed.first().map_or(Vec2::ZERO, |(positions, _)| positions[0]);
    let (mut low, mut high) = (first - MARGIN, first + MARGIN);
    for &(positions, at) in placed {
        for &position in positions {
            (low, high) = (low.min(position - MARGIN), high.max(position + MARGIN));
        }
        if (high - low).max_element() > limits::MAP_SIDE {
            let cause = format!("this makes the map over {} units across", limits::MAP_SIDE);
            return Err(Error::at(at, cause).help("place things closer together"));
        }
    }
    for point in ordered {
        low = low.min(point - MARGIN).max(high - limits::MAP_SIDE);
        high = high.max(point + MARGIN).min(low + limits::MAP_SIDE);
    }
    Ok([low, high])
}
