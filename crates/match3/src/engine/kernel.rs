//! The bit operations that some CPUs have an instruction for, and the choice between them.

/// What the engine needs from the CPU. Every kernel gives the same results.
pub(crate) trait Kernel: Copy {
    /// Whether [`Kernel::transfer`] is so fast that falls and refills should be built on it.
    const TRANSFERS: bool;

    /// In each word, moves the bits at `from` to the places `to`, in order from the lowest,
    /// until either runs out. All other bits become 0.
    fn transfer<const N: usize>(self, words: [u64; N], from: u64, to: u64) -> [u64; N];

    /// Clears all bits of `words` but the `n`-th lowest that is set, from 0.
    fn keep_nth(self, words: &mut [u64], n: u32);

    /// Runs `work` with this kernel's instructions enabled.
    ///
    /// Only code that is inlined into `work` can use them, which is why the engine forces so much
    /// inlining. In WebAssembly, where size matters, large functions are not forced inline unless
    /// SIMD is on, which marks a module built for speed. This function is never inlined itself, so
    /// the work is compiled once however many callers it has.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;
}

/// `$kernel.enter`, with `$work` inlined into it.
macro_rules! enter {
    ($kernel:expr, $work:expr) => {
        $kernel.enter(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use enter;

/// Evaluates `$work` with `$kernel` bound to the best kernel for this CPU.
macro_rules! with_kernel {
    (|$kernel:ident| $work:expr) => {
        'chosen: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = $crate::engine::kernel::Bmi2::detect() {
                break 'chosen $work;
            }
            let $kernel = $crate::engine::kernel::Portable;
            break 'chosen $work;
        }
    };
}
pub(crate) use with_kernel;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    const TRANSFERS: bool = false;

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
    fn keep_nth(self, words: &mut [u64], mut n: u32) {
        const FIXED_STEPS: u32 = 5;
        let (mut bits, mut skip) = (0, 0);
        for word in words.iter_mut() {
            let count = word.count_ones();
            let is_here = u64::from(n < count).wrapping_neg();
            (bits, skip) = (bits | (*word & is_here), skip | (n & is_here as u32));
            (*word, n) = (is_here, n.wrapping_sub(count));
        }
        // Few swaps lie in one word, so a fixed number of steps saves a branch that is hard to predict.
        for step in 0..FIXED_STEPS {
            bits &= bits.wrapping_sub(u64::from(step < skip));
        }
        for _ in FIXED_STEPS..skip {
            bits &= bits - 1;
        }
        words.iter_mut().for_each(|word| *word &= bits & bits.wrapping_neg());
    }

    #[inline(never)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[cfg(target_arch = "x86_64")]
pub(crate) use x86::Bmi2;

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "instructions that only some CPUs have")]
mod x86 {
    use std::arch::x86_64::{_pdep_u64, _pext_u64};
    use std::sync::LazyLock;

    /// Proof that this CPU has AVX2, BMI1, BMI2 and POPCNT: only [`Bmi2::detect`] makes one.
    #[derive(Clone, Copy)]
    pub(crate) struct Bmi2(());

    impl Bmi2 {
        pub(crate) fn detect() -> Option<Self> {
            static USABLE: LazyLock<bool> = LazyLock::new(|| {
                // AMD's CPUs (SSE4a) before Zen 3 (VAES) take hundreds of cycles for PEXT.
                let slow = is_x86_feature_detected!("sse4a") && !is_x86_feature_detected!("vaes");
                is_x86_feature_detected!("avx2")
                    && is_x86_feature_detected!("bmi1")
                    && is_x86_feature_detected!("bmi2")
                    && is_x86_feature_detected!("popcnt")
                    && !slow
            });
            USABLE.then_some(Self(()))
        }
    }

    impl super::Kernel for Bmi2 {
        const TRANSFERS: bool = true;

        #[inline(always)]
        fn transfer<const N: usize>(self, mut words: [u64; N], from: u64, to: u64) -> [u64; N] {
            for word in &mut words {
                // SAFETY: `self` proves that the CPU has BMI2.
                *word = unsafe { _pdep_u64(_pext_u64(*word, from), to) };
            }
            words
        }

        #[inline(always)]
        fn keep_nth(self, words: &mut [u64], mut n: u32) {
            for word in words {
                // SAFETY: `self` proves that the CPU has BMI2.
                let kept = unsafe { _pdep_u64(u64::from(n < 64) << (n % 64), *word) };
                (*word, n) = (kept, n.wrapping_sub(word.count_ones()));
            }
        }

        #[inline(always)]
        fn enter<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            #[inline(never)]
            fn with_instructions<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` proves that the CPU has all four extensions.
            unsafe { with_instructions(work) }
        }
    }
}

#[cfg(test)]
mod tests {
    use gridplay_core::Random;

    use super::*;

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
            let (n, mut words) = (random.below(140) as u32, [word, from]);
            let all = places(word).chain(places(from).map(|place| place + 64));
            let kept = all.map(|place| 1_u128 << place).nth(n as usize).unwrap_or(0);
            kernel.keep_nth(&mut words, n);
            assert_eq!(words, [kept as u64, (kept >> 64) as u64]);
        }
    }

    #[test]
    fn every_kernel_equals_a_loop_over_bits() {
        check(Portable);
        with_kernel!(|kernel| check(kernel));
    }
}
