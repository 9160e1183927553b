//! What Linux adds: memory while a child runs, and a hold on processes that leave its group.
#![allow(unsafe_code, reason = "std has no call for sessions or `prctl`")]

use std::fs;

use libc::{c_ulong, pid_t};

use super::system::{kill, reap};

/// Has the kernel kill the caller if we are killed with no chance to do it ourselves.
pub(super) fn die_with_parent() {
    // SAFETY: this option takes a signal number, not a pointer.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as c_ulong) };
}

/// Makes us the parent of every descendant that loses its own, and ends those when dropped.
pub(in crate::check) struct Orphanage {
    /// The children that we had before: a shell that replaces itself with us leaves us its jobs.
    spared: Vec<pid_t>,
}

impl Orphanage {
    pub(in crate::check) fn open() -> Self {
        // SAFETY: this option takes a flag, not a pointer.
        unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
        Self { spared: children().collect() }
    }
}

impl Drop for Orphanage {
    fn drop(&mut self) {
        // No run shares our session.
        let is_from_a_run =
            |id: &pid_t| !self.spared.contains(id) && session_of(*id) != session_of(0);
        // The end of one orphan may leave us its children.
        loop {
            let orphans: Vec<pid_t> = children().filter(is_from_a_run).collect();
            orphans.iter().copied().for_each(kill);
            if orphans.into_iter().filter_map(|id| reap(id).ok()).count() == 0 {
                return;
            }
        }
    }
}

fn session_of(id: pid_t) -> pid_t {
    // SAFETY: `getsid` takes no pointers.
    unsafe { libc::getsid(id) }
}

pub(super) fn session(leader: pid_t) -> impl Iterator<Item = pid_t> {
    processes().filter(move |&id| session_of(id) == leader)
}

/// In bytes; 0 for a process that has gone.
pub(super) fn resident_memory(id: pid_t) -> u64 {
    status(id, "VmRSS:").unwrap_or(0) * 1024
}

fn children() -> impl Iterator<Item = pid_t> {
    processes().filter(|&id| status(id, "PPid:") == Some(std::process::id().into()))
}

fn processes() -> impl Iterator<Item = pid_t> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn status(id: pid_t, field: &str) -> Option<u64> {
    let bytes = fs::read(format!("/proc/{id}/status")).ok()?;
    let text = String::from_utf8_lossy(&bytes);
    text.lines().find_map(|line| line.strip_prefix(field))?.split_whitespace().next()?.parse().ok()
}
