//! Runs code that is built for AVX2, where the processor has it.
//!
//! Whatever is marked `#[inline(always)]` in such code is built for AVX2 with it. A small loop is built a
//! second time for other processors, by [`Cpu::run`]. A whole search would take seconds to build twice, so it
//! runs only with a [`Tuned`], and its plain twin serves otherwise.

/// What the processor can run.
#[derive(Clone, Copy)]
pub struct Cpu {
    pub tuned: Option<Tuned>,
}

/// Proof that the tuned build can run here. Only [`Cpu::detect`] gives one.
#[derive(Clone, Copy)]
pub struct Tuned(());

impl Cpu {
    /// Only x86-64 has two builds. Anywhere else the tuned one needs no feature.
    pub fn detect() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        if !(is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt"))
        {
            return Cpu { tuned: None };
        }
        Cpu { tuned: Some(Tuned(())) }
    }

    /// Calls `work`, which is built both ways.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[inline(never)]
        fn on_any_processor<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        match self.tuned {
            Some(tuned) => tuned.run(work),
            None => on_any_processor(work),
        }
    }
}

impl Tuned {
    /// Calls `work`. Each call is a function of its own, so a hot loop in it has the registers to itself.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt"))]
        #[inline(never)]
        unsafe fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `Cpu::detect` has seen every feature that `with_avx2` enables.
        unsafe { with_avx2(work) }
    }
}
