use glam::Vec3;
use serde::Deserialize;

/// Players 0 to 23 in the order that map makers expect, then the four neutrals.
const TEAMS: [u32; 28] = [
    0xe8302a, 0x2f6bff, 0x1fd9b5, 0x7d35c4, 0xf7e63a, 0xfb8c1e, 0x3ecb2b, 0xee6bb8, //
    0x9b9da1, 0x86c6f4, 0x16704f, 0x6b4018, 0x971517, 0x1a22b5, 0x14e7fb, 0xc227f7, //
    0xe9cd8b, 0xf6a58e, 0xbffb84, 0xdcb9eb, 0x4d505a, 0xedf1fb, 0x0c8228, 0xa7713a, //
    0x3a2430, 0x77694f, 0x56707a, 0xc2b9a3,
];

/// The red, green and blue of a [`Figure::team`](hotcast_frame::Figure::team).
pub fn team_color(team: u8) -> [u8; 3] {
    let [_, red, green, blue] = TEAMS[usize::from(team).min(TEAMS.len() - 1)].to_be_bytes();
    [red, green, blue]
}

/// An sRGB colour with channels from 0 to 1, written `"#rrggbb"` in data.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Color(pub(crate) Vec3);

impl Color {
    pub(crate) const WHITE: Self = Self(Vec3::ONE);

    pub(crate) const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::bytes([red, green, blue])
    }

    pub(crate) const fn bytes([red, green, blue]: [u8; 3]) -> Self {
        Self(Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0))
    }

    /// A bright colour, `turns` of the way round the colour wheel.
    pub(crate) fn hue(turns: f32) -> Self {
        let phases = (Vec3::new(0.0, 1.0, 2.0) / 3.0 - turns) * std::f32::consts::TAU;
        Self(phases.map(f32::cos) * 0.38 + 0.62)
    }

    /// Red, green, blue and `alpha` as shaders take them.
    pub(crate) fn pack(self, alpha: f32) -> [u8; 4] {
        (self.0.extend(alpha) * 255.0 + 0.5).to_array().map(|channel| channel as u8)
    }
}

impl TryFrom<String> for Color {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or_else(|| format!("`{text}` is not a colour: write it as \"#rrggbb\""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_team_can_be_told_from_every_other() {
        for one in 0..28 {
            for other in 0..one {
                let [a, b] = [one, other].map(|team| Color::bytes(team_color(team)).0);
                assert!(a.distance(b) > 0.14, "teams {one} and {other} look alike");
            }
        }
    }
}
