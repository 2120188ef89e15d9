//! Summaries of samples and of crowds.

use glam::Vec2;

/// The middle sample, or the greater of the middle two; not a number if there is none.
pub(super) fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples: Vec<f64> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    samples.get(samples.len() / 2).copied().unwrap_or(f64::NAN)
}

pub(super) fn greatest(samples: impl IntoIterator<Item = f64>) -> f64 {
    samples.into_iter().fold(f64::NAN, f64::max)
}

/// The distance from each point to its nearest neighbour, from west to east.
pub(super) fn spacings(mut points: Vec<Vec2>) -> Vec<f64> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x));
    let spacing = |(index, point): (usize, &Vec2)| {
        let mut nearest = f32::INFINITY;
        // Each side is searched until x alone rules the rest out.
        let mut is_in_reach = |other: &Vec2| {
            nearest = nearest.min(point.distance(*other));
            (point.x - other.x).abs() < nearest
        };
        points[index + 1..].iter().all(&mut is_in_reach);
        points[..index].iter().rev().all(&mut is_in_reach);
        f64::from(nearest)
    };
    points.iter().enumerate().map(spacing).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_neighbour_need_not_be_next_in_x() {
        let points = [[3.0, 4.0], [0.0, 0.0], [1.0, 100.0], [1.5, 100.0]].map(Vec2::from);
        assert_eq!(spacings(points.to_vec()), [5.0, 0.5, 0.5, 5.0]);
    }
}
