//! A child in a session of its own, which also keeps it from the terminal.
#![allow(unsafe_code, reason = "std has no call for sessions, signals or polling")]

use std::io;
use std::mem::zeroed;
pub(super) use std::os::fd::AsRawFd as Pipe;
use std::os::unix::process::CommandExt;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};

use libc::pid_t;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

#[cfg(target_os = "linux")]
use super::linux;
use super::reaping::{kill, own_peak_memory, reap};
use super::usage::Usage;

/// A child and all that it starts. The child's id is also that of its group and session.
pub(super) struct Group {
    leader: pid_t,
}

/// Has `command` start a session of its own.
pub(super) fn detach(command: &mut Command) {
    let detach = || {
        #[cfg(target_os = "linux")]
        linux::die_with_parent();
        Ok(rustix::process::setsid().map(drop)?)
    };
    // SAFETY: `detach` makes only system calls, which are safe between fork and exec.
    unsafe { command.pre_exec(detach) };
}

/// Gives the main thread of `command` a stack of `bytes`, or of as many as the system allows.
pub(crate) fn set_stack(command: &mut Command, bytes: u64) {
    let maximum = getrlimit(Resource::Stack).maximum;
    let limit = Rlimit { current: Some(maximum.map_or(bytes, |most| most.min(bytes))), maximum };
    // A system that refuses the size, as macOS may, leaves the program its usual stack.
    let set = move || setrlimit(Resource::Stack, limit).or(Ok(()));
    // SAFETY: `set` makes one system call, which is safe between fork and exec.
    unsafe { command.pre_exec(set) };
}

impl Group {
    /// `command` must have been given to [`detach`].
    pub(super) fn spawn(mut command: Command) -> io::Result<(Self, ChildStdout, ChildStderr)> {
        let mut child = command.spawn()?;
        let (stdout, stderr) =
            child.stdout.take().zip(child.stderr.take()).expect("both are piped");
        Ok((Self { leader: child.id() as pid_t }, stdout, stderr))
    }

    pub(super) fn id(&self) -> u32 {
        self.leader.cast_unsigned()
    }

    /// Leaves the child unreaped, so that its id cannot pass to another process before the kill.
    pub(super) fn has_exited(&mut self) -> bool {
        let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: all zeros is a valid `siginfo_t`, which `waitid` fills in for a child that ended.
        unsafe {
            let mut info: libc::siginfo_t = zeroed();
            libc::waitid(libc::P_PID, self.leader as libc::id_t, &mut info, options) < 0
                || info.si_signo != 0
        }
    }

    /// What it has used so far. What a system tells only at the end is zero.
    pub(super) fn usage(&mut self) -> Usage {
        #[cfg(target_os = "linux")]
        return linux::usage(self.leader);
        #[cfg(target_os = "macos")]
        return super::macos::usage(self.leader);
        #[cfg(not(any(target_os = "linux", target_os = "macos")))]
        Usage::default()
    }

    /// Kills what is left, and tells how the child ended, with its peak memory.
    pub(super) fn end(self) -> io::Result<(ExitStatus, Usage)> {
        kill(-self.leader);
        // Job control in a shell, and `timeout`, make groups of their own.
        #[cfg(target_os = "linux")]
        linux::session(self.leader).for_each(kill);
        let (status, usage) = reap(self.leader)?;
        while reap(-self.leader).is_ok() {}
        // A child starts as a copy of us, so a peak no higher than ours may not be its own.
        let memory = if usage.memory > own_peak_memory() { usage.memory } else { 0 };
        Ok((status, Usage { memory, ..usage }))
    }
}

/// Undoes an ignored SIGCHLD, under which the system throws away how each child ended.
pub(crate) fn keep_exit_statuses() {
    // SAFETY: the default action is no handler of ours.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
}

/// Whether a read would return at once, after waiting up to `milliseconds` for that.
pub(super) fn is_readable(pipe: &impl Pipe, milliseconds: i32) -> bool {
    let mut wanted = libc::pollfd { fd: pipe.as_raw_fd(), events: libc::POLLIN, revents: 0 };
    // SAFETY: the pointer is to one live `pollfd`.
    unsafe { libc::poll(&mut wanted, 1, milliseconds) > 0 }
}
