//! Runs one piece of code as built either for AVX2 or for any processor.

/// Which build of the hot loops to run. Only [`Cpu::detect`] can choose AVX2.
#[derive(Clone, Copy)]
pub struct Cpu {
    has_avx2: bool,
}

impl Cpu {
    pub const PORTABLE: Cpu = Cpu { has_avx2: false };

    pub fn detect() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
        {
            return Cpu { has_avx2: true };
        }
        Cpu::PORTABLE
    }

    /// Calls `work`. Whatever is marked `#[inline(always)]` in it gets built both ways.
    /// Each call is a function of its own, so a hot loop in it has the registers to itself.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt"))]
        #[inline(never)]
        unsafe fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if self.has_avx2 {
            // SAFETY: `detect` has seen every feature that `with_avx2` enables.
            unsafe { with_avx2(work) }
        } else {
            work()
        }
    }
}
