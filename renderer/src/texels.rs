use glam::UVec2;

/// A texture's pixels at every size that it is drawn at.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Texels {
    pub(crate) size: UVec2,
    /// Each is half as wide and high as the one before, down to a single pixel.
    pub(crate) levels: Vec<Vec<[u8; 4]>>,
}

impl Texels {
    /// `pixels` are red, green, blue and opacity, row by row.
    pub(crate) fn new(size: UVec2, pixels: Vec<[u8; 4]>) -> Self {
        let mut texels = Self { size, levels: vec![pixels] };
        for level in 0..size.max_element().ilog2() {
            let (from, to) = (texels.size_at(level), texels.size_at(level + 1));
            let larger = &texels.levels[level as usize];
            let mean = |x: u32, y: u32| {
                let four = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(east, south)| {
                    let at = UVec2::new(x * 2 + east, y * 2 + south).min(from - 1);
                    larger[(at.y * from.x + at.x) as usize].map(u16::from)
                });
                let [a, b, c, d] = four;
                std::array::from_fn(|i| ((a[i] + b[i] + c[i] + d[i] + 2) / 4) as u8)
            };
            let smaller = (0..to.y).flat_map(|y| (0..to.x).map(move |x| mean(x, y))).collect();
            texels.levels.push(smaller);
        }
        texels
    }

    pub(crate) fn size_at(&self, level: u32) -> UVec2 {
        (self.size >> level).max(UVec2::ONE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_is_the_mean_of_the_one_before_whatever_the_shape() {
        let texels = Texels::new(UVec2::new(4, 1), [0, 100, 200, 220].map(|it| [it; 4]).into());
        assert_eq!(texels.levels[1..], [vec![[50; 4], [210; 4]], vec![[130; 4]]]);
    }
}
