//! The bit operations that some CPUs have an instruction for, and the choice between them.

/// What the engine needs from the CPU. Every kernel gives the same results.
pub(in crate::match3) trait Kernel: Copy {
    /// In each word, moves the bits at `from` to the places `to`, in order from the lowest,
    /// until either runs out. All other bits become 0.
    fn transfer<const N: usize>(self, words: [u64; N], from: u64, to: u64) -> [u64; N];

    /// The `n`-th lowest set bit of `word`, from 0, or 0 if there are not that many.
    fn nth_bit(self, word: u64, n: u32) -> u64;

    /// Runs `work` with this kernel's instructions. They reach only code that is inlined into
    /// it, which is why the engine marks so much `#[inline(always)]`.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;
}

/// Evaluates `$work` with `$kernel` bound to the best kernel for this CPU.
macro_rules! with_kernel {
    (|$kernel:ident| $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::match3::engine::kernel::Bmi2::detect() {
                break 'chosen $work;
            }
            let $kernel = $crate::match3::engine::kernel::Portable;
            break 'chosen $work;
        }
    };
}
pub(in crate::match3) use with_kernel;

#[derive(Clone, Copy)]
pub(in crate::match3) struct Portable;

impl Kernel for Portable {
    /// Moves a stretch of neighboring bits at a time.
    #[inline(always)]
    fn transfer<const N: usize>(self, words: [u64; N], mut from: u64, mut to: u64) -> [u64; N] {
        if from == to {
            return words.map(|word| word & to);
        }
        let mut moved = [0; N];
        while from != 0 && to != 0 {
            let (source, target) = (from.trailing_zeros(), to.trailing_zeros());
            let both = (from >> source) & (to >> target);
            let stretch = both & !both.wrapping_add(1);
            for (moved, word) in moved.iter_mut().zip(words) {
                *moved |= (word >> source & stretch) << target;
            }
            from ^= stretch << source;
            to ^= stretch << target;
        }
        moved
    }

    #[inline(always)]
    fn nth_bit(self, word: u64, n: u32) -> u64 {
        if n >= word.count_ones() {
            return 0;
        }
        let rest = (0..n).fold(word, |rest, _| rest & (rest - 1));
        rest & rest.wrapping_neg()
    }

    #[inline(never)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[cfg(target_arch = "x86_64")]
pub(in crate::match3) use x86::Bmi2;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "instructions that only some CPUs have")]
mod x86 {
    use std::arch::x86_64::{_pdep_u64, _pext_u64};
    use std::sync::LazyLock;

    /// Proof that this CPU has BMI1, BMI2 and POPCNT: only [`Bmi2::detect`] makes one.
    #[derive(Clone, Copy)]
    pub(in crate::match3) struct Bmi2(());

    impl Bmi2 {
        pub(in crate::match3) fn detect() -> Option<Self> {
            static USABLE: LazyLock<bool> = LazyLock::new(|| {
                // AMD's CPUs (SSE4a) before Zen 3 (VAES) take hundreds of cycles for PEXT.
                let slow = is_x86_feature_detected!("sse4a") && !is_x86_feature_detected!("vaes");
                is_x86_feature_detected!("bmi1")
                    && is_x86_feature_detected!("bmi2")
                    && is_x86_feature_detected!("popcnt")
                    && !slow
            });
            USABLE.then_some(Self(()))
        }
    }

    impl super::Kernel for Bmi2 {
        #[inline(always)]
        fn transfer<const N: usize>(self, mut words: [u64; N], from: u64, to: u64) -> [u64; N] {
            for word in &mut words {
                // SAFETY: `self` proves that the CPU has BMI2.
                *word = unsafe { _pdep_u64(_pext_u64(*word, from), to) };
            }
            words
        }

        #[inline(always)]
        fn nth_bit(self, word: u64, n: u32) -> u64 {
            // SAFETY: `self` proves that the CPU has BMI2.
            unsafe { _pdep_u64(u64::from(n < 64) << (n % 64), word) }
        }

        #[inline(always)]
        fn enter<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "bmi1,bmi2,popcnt")]
            #[inline(never)]
            fn with_instructions<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` proves that the CPU has all three extensions.
            unsafe { with_instructions(work) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    fn places(word: u64) -> impl Iterator<Item = u32> {
        (0..64).filter(move |place| word >> place & 1 == 1)
    }

    fn check(kernel: impl Kernel) {
        let mut random = Random::new(1);
        for _ in 0..5000 {
            let [word, from, to] = [(); 3].map(|()| {
                let (a, b) = (random.bits(), random.bits());
                [0, !0, a, a & b, a | b, a >> (b % 64)][random.below(6)]
            });
            let moved = places(from).zip(places(to)).map(|(from, to)| (word >> from & 1) << to);
            assert_eq!(kernel.transfer([word], from, to), [moved.sum::<u64>()]);
            let n = (random.below(80) as u32).wrapping_sub(5);
            assert_eq!(
                kernel.nth_bit(word, n),
                places(word).nth(n as usize).map_or(0, |place| 1 << place)
            );
        }
    }

    #[test]
    fn every_kernel_equals_a_loop_over_bits() {
        check(Portable);
        with_kernel!(|kernel| check(kernel));
    }
}
