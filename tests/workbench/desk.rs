//! An empty folder to work in, with its own folder for temporary files.

use crate::process::{binary, feed, Ran};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub struct Desk(pub PathBuf);

impl Desk {
    /// The space in its name is on purpose.
    pub fn new(name: &str) -> Desk {
        let folder = std::env::temp_dir().join(format!("mazekit test {} {name}", std::process::id()));
        fs::create_dir_all(folder.join("tmp")).unwrap();
        Desk(folder)
    }

    /// It has `test/1.in`, which `cat` passes.
    pub fn with_a_case(name: &str) -> Desk {
        let desk = Desk::new(name);
        desk.write("test/1.in", "a b\n");
        desk.write("test/1.out", "a b\r\n");
        desk
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.0.join(name).parent().unwrap()).unwrap();
        fs::write(self.0.join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = self.at_work(Command::new(binary("mazekit")));
        command.args(args);
        command
    }

    pub fn at_work(&self, mut command: Command) -> Command {
        // The desks share their builds, and those need not be fast.
        command
            .env("XDG_CACHE_HOME", concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"))
            .env("RUSTFLAGS", "-C opt-level=0 -C codegen-units=1 -C strip=debuginfo");
        // Many programs here panic on purpose, and a backtrace takes far longer than they do.
        command.env_remove("RUST_BACKTRACE");
        command.current_dir(&self.0).env("TMPDIR", self.0.join("tmp"));
        #[cfg(target_os = "linux")]
        heed_signals(&mut command);
        command
    }

    /// Runs a script in which `mazekit` is the workbench.
    pub fn bash(&self, script: &str) -> Ran {
        let path = format!("{}:{}", binary("").display(), std::env::var("PATH").unwrap());
        feed(self.at_work(Command::new("bash")).args(["-c", script]).env("PATH", path), "")
    }

    pub fn feed(&self, args: &[&str], input: &str) -> Ran {
        let ran = feed(&mut self.command(args), input);
        self.assert_tidy();
        ran
    }

    /// Runs the workbench, and expects this exit status.
    #[track_caller]
    pub fn run(&self, args: &[&str], status: i32) -> Ran {
        let ran = self.feed(args, "");
        assert_eq!(ran.status, Some(status), "{args:?}: {}{}", ran.stdout, ran.stderr);
        ran
    }

    pub fn assert_tidy(&self) {
        assert_eq!(self.0.join("tmp").read_dir().unwrap().count(), 0, "a temporary file is left");
    }

    /// Builds `NAME.rs` with bare rustc, which must have nothing to say.
    pub fn build(&self, name: &str, flags: &[&str]) -> Command {
        let mut rustc = Command::new("rustc");
        let output = rustc.args(flags).arg(format!("{name}.rs")).current_dir(&self.0).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{name}");
        assert!(output.status.success(), "{name}");
        Command::new(self.0.join(name))
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

/// Sends `signal` once `is_ready`, and returns the status and stdout.
#[cfg(target_os = "linux")]
pub fn signalled(mut child: std::process::Child, signal: &str, is_ready: impl Fn() -> bool) -> (Option<i32>, String) {
    while !is_ready() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap())
}

/// Tests started with `&` or `nohup` ignore Ctrl-C and its kin, and the workbench would inherit that.
#[cfg(target_os = "linux")]
fn heed_signals(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    const HUP_INT_QUIT_TERM: [i32; 4] = [1, 2, 3, 15];
    const SIG_DFL: usize = 0;
    extern "C" {
        fn signal(number: i32, handler: usize) -> usize;
    }
    // SAFETY: std cannot reset a signal; `signal` takes plain numbers and is safe after a fork.
    unsafe {
        command.pre_exec(|| {
            for number in HUP_INT_QUIT_TERM {
                signal(number, SIG_DFL);
            }
            Ok(())
        });
    }
}
