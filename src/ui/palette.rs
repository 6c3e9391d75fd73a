//! The colours of pictures, which are called inks. They come from the fixed part of the 256-colour
//! palette.
//!
//! A landscape paints its own sky, so it looks the same on dark and light terminals.

use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(pub u8);

/// The colours of a sky, from the top down to the horizon.
pub type Sky = [Ink; 3];

pub const FAIR_SKY: Sky = [Ink(74), Ink(117), Ink(153)];
pub const RAINY_SKY: Sky = [Ink(67), Ink(74), Ink(117)];
pub const HAZY_SKY: Sky = [Ink(110), Ink(152), Ink(188)];
pub const SCORCHED_SKY: Sky = [Ink(166), Ink(208), Ink(215)];
pub const DUSK_SKY: Sky = [Ink(17), Ink(53), Ink(89)];

/// The inks of a canyon's rock and floor.
#[derive(Clone, Copy)]
pub struct Earth {
    pub rim: Ink,
    pub cliff: Ink,
    pub stratum: Ink,
    pub far_mesa: Ink,
    pub ground: Ink,
    pub scrub: Ink,
}

pub const CHACO: Earth = Earth::of([216, 173, 131, 139, 180, 144]);
pub const GREEN_BANKS: Earth = Earth::of([150, 138, 95, 109, 107, 71]);
pub const BLEACHED: Earth = Earth::of([252, 145, 102, 146, 229, 187]);
pub const SHADED: Earth = Earth::of([65, 59, 239, 66, 58, 100]);
pub const RED_ROCK: Earth = Earth::of([203, 124, 88, 140, 174, 181]);
pub const SLATE: Earth = Earth::of([97, 60, 54, 104, 103, 246]);
const EARTHS: [Earth; 6] = [CHACO, GREEN_BANKS, BLEACHED, SHADED, RED_ROCK, SLATE];
pub const SOIL: Ink = Ink(94);
pub const FALLOW: Ink = Ink(143);
pub const FURROW: Ink = Ink(101);
pub const WATER: Ink = Ink(32);
pub const RIPPLE: Ink = Ink(45);
pub const ROAD: Ink = Ink(230);
pub const RAIN: Ink = Ink(111);
pub const STAR: Ink = Ink(189);
pub const SANDSTONE: Ink = Ink(137);
pub const MAIZE: Ink = Ink(178);
pub const TURQUOISE: Ink = Ink(30);
pub const RED_OCHRE: Ink = Ink(167);
const CLAY: Ink = Ink(130);
pub const SHOOT: Ink = Ink(106);
const LEAF: Ink = Ink(64);
const CLOUD: Ink = Ink(255);
const OPENING: Ink = Ink(52);

/// Without colour, each ink is drawn as a texture, so that a house can still be told from the cliff
/// behind it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Texture {
    Empty,
    Rock,
    Soil,
    Water,
    Solid,
    Leaf,
}

impl Earth {
    const fn of([rim, cliff, stratum, far_mesa, ground, scrub]: [u8; 6]) -> Self {
        Self {
            rim: Ink(rim),
            cliff: Ink(cliff),
            stratum: Ink(stratum),
            far_mesa: Ink(far_mesa),
            ground: Ink(ground),
            scrub: Ink(scrub),
        }
    }
}

impl Ink {
    /// The ink of a letter in `assets/art/`. Any other character is transparent.
    pub fn of(letter: u8) -> Option<Self> {
        Some(match letter {
            b's' => SANDSTONE,
            b'd' => CLAY,
            b'w' => Self(223), // plaster
            b'v' => Self(179), // plaster in shade
            b'm' => MAIZE,
            b'y' => Self(220), // maize in the sun
            b'G' => SHOOT,
            b'g' => LEAF,
            b'e' => Self(22), // pine needles
            b't' => TURQUOISE,
            b'T' => Self(44), // polished turquoise
            b'r' => RED_OCHRE,
            b'k' => Self(244), // ash
            b'K' => Self(237), // charcoal
            b'c' => CLOUD,
            b'W' => Self(231), // white heat
            b'o' => OPENING,
            b'b' => WATER,
            b'B' => RIPPLE,
            b'p' => ROAD,
            b'C' => CHACO.cliff,
            b'F' => CHACO.far_mesa,
            _ => return None,
        })
    }

    /// Whether it stands out from a dark background and from a light one.
    pub fn is_mid_tone(self) -> bool {
        matches!(self, SANDSTONE | MAIZE | TURQUOISE | CLAY)
    }

    pub fn texture(self) -> Texture {
        let skies = [FAIR_SKY, RAINY_SKY, HAZY_SKY, SCORCHED_SKY, DUSK_SKY];
        let is_floor = |earth: &Earth| [earth.ground, earth.scrub, earth.far_mesa].contains(&self);
        let is_rock = |earth: &Earth| [earth.rim, earth.cliff, earth.stratum].contains(&self);
        if skies.as_flattened().contains(&self) || EARTHS.iter().any(is_floor) {
            return Texture::Empty;
        }
        if EARTHS.iter().any(is_rock) {
            return Texture::Rock;
        }
        match self {
            OPENING | FALLOW | SOIL => Texture::Empty,
            SHOOT | LEAF => Texture::Leaf,
            CLOUD => Texture::Rock,
            FURROW | ROAD => Texture::Soil,
            WATER | RIPPLE | RAIN => Texture::Water,
            _ => Texture::Solid,
        }
    }
}

impl From<Ink> for Color {
    fn from(ink: Ink) -> Self {
        Self::Indexed(ink.0)
    }
}
