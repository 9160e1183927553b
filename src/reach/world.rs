//! Where the robot lives.

use num_bigint::{BigInt, BigUint};

use super::count::count;
use crate::InputError;

/// The robot's grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    sides: [BigUint; 2],
}

impl World {
    /// A grid with the robot on (0,0). A side of zero or less leaves no cells.
    pub fn grid(rows: impl Into<BigInt>, cols: impl Into<BigInt>) -> Self {
        let sides = [rows.into(), cols.into()].map(|side| side.to_biguint().unwrap_or_default());
        Self { sides }
    }

    /// How many cells the robot can reach.
    ///
    /// ```
    /// assert_eq!(gridplay::reach::World::grid(40, 40).count(18)?, 1484_u32.into());
    /// # Ok::<(), gridplay::InputError>(())
    /// ```
    pub fn count(&self, k: impl Into<BigInt>) -> Result<BigUint, InputError> {
        let Some(k) = k.into().to_biguint() else {
            return Ok(BigUint::ZERO);
        };
        let k = usize::try_from(k).unwrap_or(usize::MAX);
        Ok(count([Some(&self.sides[0]), Some(&self.sides[1])], k, 10))
    }
}
