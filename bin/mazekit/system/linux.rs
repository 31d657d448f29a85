//! All that the workbench asks of 64-bit Linux beyond std: measuring, signals, locks and sizes.

use crate::system::Usage;
use std::ffi::{c_int, c_ulong};
use std::os::fd::AsRawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{channel, Receiver};
use std::time::Duration;
use std::{fs, io, thread};

/// Whether a limit on memory or on the stack has any effect.
pub const HAS_LIMITS: bool = true;

/// HUP, INT, QUIT and TERM.
const ENDING_SIGNALS: [c_int; 4] = [1, 2, 3, 15];
const SIGKILL: c_int = 9;
const SIGCHLD: c_int = 17;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const P_PID: c_int = 1;
const WEXITED: c_int = 4;
const WNOWAIT: c_int = 1 << 24;
const RUSAGE_CHILDREN: c_int = -1;
const RLIMIT_STACK: c_int = 3;
const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;
const LOCK_SH: c_int = 1;
const LOCK_EX: c_int = 2;
const LOCK_NB: c_int = 4;
const TIOCGWINSZ: c_ulong = 0x5413;

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// `struct rusage`. A time is seconds and microseconds.
#[repr(C)]
#[derive(Default)]
struct Rusage {
    user_time: [u64; 2],
    system_time: [u64; 2],
    peak_kilobytes: u64,
    other_counters: [u64; 13],
}

impl Rusage {
    fn usage(&self) -> Usage {
        let duration = |[seconds, micros]: [u64; 2]| Duration::from_secs(seconds) + Duration::from_micros(micros);
        Usage { cpu: duration(self.user_time) + duration(self.system_time), peak_bytes: 1024 * self.peak_kilobytes }
    }
}

extern "C" {
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Rusage) -> c_int;
    fn waitid(kind: c_int, pid: c_int, info: *mut [u64; 16], options: c_int) -> c_int;
    fn getrusage(whose: c_int, usage: *mut Rusage) -> c_int;
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn getpgid(pid: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn getrlimit(resource: c_int, soft_and_hard: *mut [u64; 2]) -> c_int;
    fn setrlimit(resource: c_int, soft_and_hard: *const [u64; 2]) -> c_int;
    fn prctl(option: c_int, ...) -> c_int;
    fn flock(fd: c_int, operation: c_int) -> c_int;
    fn ioctl(fd: c_int, request: c_ulong, ...) -> c_int;
    #[cfg(target_env = "gnu")]
    fn malloc_trim(keep: usize) -> c_int;
}

/// If the caller ignores SIGCHLD, children vanish without a status.
pub fn allow_waiting() {
    // SAFETY: plain numbers.
    unsafe { signal(SIGCHLD, SIG_DFL) };
}

/// Has Ctrl-C and its kin only set a flag, except those that the caller ignores, as `nohup` does.
pub fn catch_interrupts() {
    extern "C" fn remember(_: c_int) {
        IS_INTERRUPTED.store(true, Ordering::Relaxed);
    }
    let handler: extern "C" fn(c_int) = remember;
    for number in ENDING_SIGNALS {
        // SAFETY: the handler has the right type, and an atomic store is safe at any moment.
        unsafe {
            if signal(number, SIG_IGN) != SIG_IGN {
                signal(number, handler as usize);
            }
        }
    }
}

pub fn is_interrupted() -> bool {
    IS_INTERRUPTED.load(Ordering::Relaxed)
}

/// Returns `false` while another process holds the lock. Where a file system has no locks, nobody does.
pub fn try_lock(file: &fs::File, is_exclusive: bool) -> bool {
    let kind = if is_exclusive { LOCK_EX } else { LOCK_SH };
    // SAFETY: plain numbers.
    let failed = unsafe { flock(file.as_raw_fd(), kind | LOCK_NB) } != 0;
    !failed || io::Error::last_os_error().kind() != io::ErrorKind::WouldBlock
}

/// Rows and columns of the terminal on stdout.
pub fn terminal_size() -> Option<(usize, usize)> {
    let mut size = [0u16; 4];
    // SAFETY: the request fills a `struct winsize`, which is four shorts.
    let failed = unsafe { ioctl(1, TIOCGWINSZ, size.as_mut_ptr()) } != 0;
    let [rows, cols, ..] = size;
    (!failed && cols > 0).then_some((rows.into(), cols.into()))
}

/// The CPU time of all the children that have been waited for so far.
pub fn time_of_children() -> Duration {
    let mut usage = Rusage::default();
    // SAFETY: the pointer is to a local of the right size.
    unsafe { getrusage(RUSAGE_CHILDREN, &mut usage) };
    usage.usage().cpu
}

pub fn signal_of(status: ExitStatus) -> Option<i32> {
    status.signal()
}

/// Gives the program this much stack, or as much as is allowed.
pub fn set_stack(command: &mut Command, bytes: u64) {
    // SAFETY: the hook makes two system calls on a local of the right size.
    unsafe {
        command.pre_exec(move || {
            let mut limits = [0; 2];
            if getrlimit(RLIMIT_STACK, &mut limits) == 0 {
                let [_, hard_limit] = limits;
                setrlimit(RLIMIT_STACK, &[bytes.min(hard_limit), hard_limit]);
            }
            Ok(())
        });
    }
}

/// Has the program killed if the workbench ends first, however that happens.
pub fn end_with_us(command: &mut Command) {
    // SAFETY: the hook makes one system call on plain numbers.
    unsafe {
        command.pre_exec(|| {
            prctl(PR_SET_PDEATHSIG, SIGKILL as c_ulong);
            Ok(())
        });
    }
}

/// A child in a process group of its own, with all its descendants. We adopt their orphans.
///
/// Only [`Self::finish`] reaps the child, so until then no other process can be given its number.
pub struct Process {
    pid: c_int,
    ended: Receiver<()>,
    usage: Usage,
    /// Our own group and those of children that we inherited, as from `> >(tee log)`. They are not ours to end.
    foreign_groups: Vec<c_int>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Process> {
        let mut foreign_groups: Vec<c_int> = children(own_pid()).into_iter().map(group_of).collect();
        foreign_groups.push(group_of(own_pid()));
        // A child's peak counts what it had before `exec`. After `vfork` that is our own peak;
        // after `fork`, which a hook forces, only the heap in use, which a trim keeps small.
        // SAFETY: both calls take plain numbers, and the hook does nothing.
        unsafe {
            #[cfg(target_env = "gnu")]
            malloc_trim(0);
            prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong);
            command.process_group(0).pre_exec(|| Ok(()));
        }
        let pid = command.spawn()?.id() as c_int;
        let (sender, ended) = channel();
        thread::spawn(move || {
            await_end(pid);
            sender.send(())
        });
        Ok(Process { pid, ended, usage: Usage::default(), foreign_groups })
    }

    pub fn ends_within(&mut self, patience: Duration) -> bool {
        self.ended.recv_timeout(patience).is_ok()
    }

    /// What the whole tree holds at this moment.
    pub fn resident_bytes(&mut self) -> u64 {
        let mut waiting = self.roots();
        let mut total = 0;
        while let Some(pid) = waiting.pop() {
            total += 1024 * resident_kilobytes(pid).unwrap_or(0);
            waiting.extend(children(pid));
        }
        self.charge(Usage { cpu: Duration::ZERO, peak_bytes: total });
        total
    }

    pub fn kill(&mut self) {
        // SAFETY: plain numbers. The negative one names the child's group, which it may have left.
        unsafe {
            kill(-self.pid, SIGKILL);
            kill(self.pid, SIGKILL);
        }
    }

    /// Waits for the child, and ends what it has left behind.
    pub fn finish(mut self) -> io::Result<(ExitStatus, Option<Usage>)> {
        let (status, usage) = reap(self.pid).ok_or_else(io::Error::last_os_error)?;
        self.charge(usage);
        // SAFETY: `pid` is our own child and has not been waited for.
        let end = |pid| unsafe { kill(pid, SIGKILL) } == 0;
        while let Some((_, usage)) = self.roots().into_iter().find(|&pid| end(pid)).and_then(reap) {
            self.charge(usage);
        }
        Ok((status, Some(self.usage)))
    }

    /// The child, and the orphans of its tree.
    fn roots(&self) -> Vec<c_int> {
        children(own_pid()).into_iter().filter(|&pid| !self.foreign_groups.contains(&group_of(pid))).collect()
    }

    fn charge(&mut self, usage: Usage) {
        self.usage.cpu += usage.cpu;
        self.usage.peak_bytes = self.usage.peak_bytes.max(usage.peak_bytes);
    }
}

/// Waits for a child to end, and leaves it to be reaped.
fn await_end(pid: c_int) {
    let mut info = [0; 16];
    // SAFETY: the pointer is to a local as large as a `siginfo_t`.
    unsafe { waitid(P_PID, pid, &mut info, WEXITED | WNOWAIT) };
}

/// Waits for a child. Its usage includes that of the descendants that it has waited for.
fn reap(pid: c_int) -> Option<(ExitStatus, Usage)> {
    let mut status = 0;
    let mut usage = Rusage::default();
    // SAFETY: both pointers are to locals of the right size.
    let has_ended = unsafe { wait4(pid, &mut status, 0, &mut usage) } == pid;
    has_ended.then_some((ExitStatus::from_raw(status), usage.usage()))
}

fn resident_kilobytes(pid: c_int) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let (_, figure) = status.split_once("VmRSS:")?;
    figure.split_whitespace().next()?.parse().ok()
}

fn children(pid: c_int) -> Vec<c_int> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten();
    let lists: String = threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

fn group_of(pid: c_int) -> c_int {
    // SAFETY: a plain number.
    unsafe { getpgid(pid) }
}

fn own_pid() -> c_int {
    std::process::id() as c_int
}
