//! All that the workbench asks of the operating system beyond std.
//!
//! On 64-bit Linux it measures, signals and sizes through a few C functions. Elsewhere it builds
//! on std alone: no CPU time or memory, and only the child itself is stopped.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use platform::*;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn was_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

#[derive(Clone, Copy)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
mod platform {
    use super::{Duration, Ordering, Usage, INTERRUPTED};
    use std::ffi::{c_int, c_ulong};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus};
    use std::sync::mpsc::{channel, Receiver};
    use std::{fs, io, ptr, thread};

    const ENDING_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
    const SIGKILL: c_int = 9;
    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    const TIOCGWINSZ: c_ulong = 0x5413;

    /// `struct rusage`: two times in seconds and microseconds, the peak in KB, 13 more counters.
    type Rusage = [i64; 18];

    extern "C" {
        fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Rusage) -> c_int;
        fn kill(pid: c_int, signal: c_int) -> c_int;
        fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
        fn prctl(option: c_int, ...) -> c_int;
        fn ioctl(fd: c_int, request: c_ulong, ...) -> c_int;
        #[cfg(target_env = "gnu")]
        fn malloc_trim(keep: usize) -> c_int;
    }

    /// From now on Ctrl-C and its kin only set a flag, which long loops look at.
    pub fn defer_interrupts() {
        extern "C" fn remember(_: c_int) {
            INTERRUPTED.store(true, Ordering::Relaxed);
        }
        for number in ENDING_SIGNALS {
            // SAFETY: the handler does one atomic store.
            unsafe { signal(number, remember) };
        }
    }

    /// Rows and columns of the terminal on stdout.
    pub fn terminal_size() -> Option<(usize, usize)> {
        let mut size = [0u16; 4];
        // SAFETY: the request fills a `struct winsize`, which is four shorts.
        let failed = unsafe { ioctl(1, TIOCGWINSZ, size.as_mut_ptr()) } != 0;
        (!failed && size[1] > 0).then_some((size[0].into(), size[1].into()))
    }

    pub fn signal_of(status: ExitStatus) -> Option<i32> {
        status.signal()
    }

    /// A child that takes all its descendants with it when dropped.
    pub struct Process {
        pid: c_int,
        ended: Receiver<(ExitStatus, Option<Usage>)>,
    }

    impl Process {
        pub fn spawn(command: &mut Command) -> io::Result<Process> {
            // A child's peak counts what it had before `exec`. After `vfork` that is our own peak;
            // after `fork`, which a hook forces, only the heap in use, which a trim keeps small.
            // SAFETY: both calls take plain numbers, and the hook does nothing.
            unsafe {
                #[cfg(target_env = "gnu")]
                malloc_trim(0);
                prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong);
                command.process_group(0).pre_exec(|| Ok(()));
            }
            let child: Child = command.spawn()?;
            let (pid, (sender, ended)) = (child.id() as c_int, channel());
            thread::spawn(move || {
                let (mut status, mut usage) = (0, [0; 18]);
                // SAFETY: both pointers are to locals of the right size.
                if unsafe { wait4(pid, &mut status, 0, &mut usage) } == pid {
                    let micros = (usage[0] + usage[2]) * 1_000_000 + usage[1] + usage[3];
                    let cpu = Duration::from_micros(micros as u64);
                    let usage = Usage { cpu, peak_bytes: usage[4] as u64 * 1024 };
                    let _ = sender.send((ExitStatus::from_raw(status), Some(usage)));
                }
            });
            Ok(Process { pid, ended })
        }

        pub fn wait(&mut self, patience: Duration) -> Option<(ExitStatus, Option<Usage>)> {
            self.ended.recv_timeout(patience).ok()
        }

        pub fn resident_bytes(&self) -> Option<u64> {
            let status = fs::read_to_string(format!("/proc/{}/status", self.pid)).ok()?;
            let kilobytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
            Some(kilobytes.parse::<u64>().ok()? * 1024)
        }

        pub fn kill(&mut self) {
            // SAFETY: plain numbers; the negative one names the child's own group.
            unsafe { kill(-self.pid, SIGKILL) };
        }
    }

    impl Drop for Process {
        fn drop(&mut self) {
            self.kill();
            let _ = self.ended.recv();
            // Orphans come to us as their subreaper, those that left the group too.
            let list = format!("/proc/self/task/{}/children", std::process::id());
            let orphan = || fs::read_to_string(&list).ok()?.split(' ').next()?.parse::<c_int>().ok();
            while let Some(pid) = orphan() {
                // SAFETY: `pid` is our own unreaped child, and `wait4` accepts null pointers.
                if unsafe { kill(pid, SIGKILL) != 0 || wait4(pid, ptr::null_mut(), 0, ptr::null_mut()) < 0 } {
                    break;
                }
            }
        }
    }
}

#[cfg(not(all(target_os = "linux", target_pointer_width = "64")))]
mod platform {
    use super::{Duration, Usage};
    use std::process::{Child, Command, ExitStatus};

    pub fn defer_interrupts() {}

    pub fn terminal_size() -> Option<(usize, usize)> {
        None
    }

    pub fn signal_of(_: ExitStatus) -> Option<i32> {
        None
    }

    pub struct Process(Child);

    impl Process {
        pub fn spawn(command: &mut Command) -> std::io::Result<Process> {
            command.spawn().map(Process)
        }

        pub fn wait(&mut self, _patience: Duration) -> Option<(ExitStatus, Option<Usage>)> {
            std::thread::sleep(Duration::from_millis(1));
            Some((self.0.try_wait().ok()??, None))
        }

        pub fn resident_bytes(&self) -> Option<u64> {
            None
        }

        pub fn kill(&mut self) {
            let _ = self.0.kill();
        }
    }
}
