//! The die. It rolls exactly as `nextInt(6) + 1` of `java.util.Random` does, so that a seed gives
//! the same dialog here as in the Java assignment.

pub(super) const FACES: u32 = 6;

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 11;
const STATE_MASK: u64 = (1 << 48) - 1;

/// Draws from here up would favour the low faces, so Java throws them away.
const FIRST_UNFAIR_DRAW: u32 = (1 << 31) / FACES * FACES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Die {
    state: u64,
}

impl Die {
    pub(super) fn new(seed: i64) -> Self {
        Self { state: (seed as u64 ^ MULTIPLIER) & STATE_MASK }
    }

    pub(super) fn roll(&mut self) -> u32 {
        loop {
            self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) & STATE_MASK;
            let draw = (self.state >> 17) as u32;
            if draw < FIRST_UNFAIR_DRAW {
                return draw % FACES + 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Die;

    #[test]
    fn rolls_as_java_does() {
        let rows: Vec<_> = include_str!("../../../tests/vectors/die.tsv").lines().skip(1).collect();
        assert_eq!(rows.len(), 11);
        for row in rows {
            let (seed, expected) = row.split_once('\t').unwrap();
            let mut die = Die::new(seed.parse().unwrap());
            let rolls: String = (0..24).map(|_| die.roll().to_string()).collect();
            assert_eq!(rolls, expected, "seed {seed}");
        }
    }
}
