//! What macOS adds: the memory of a child while it runs. The system enforces no limit on that.
#![allow(unsafe_code, reason = "std has no call for another process's usage")]

use std::mem::zeroed;

use libc::pid_t;

use super::usage::Usage;

/// How many processes of a group are looked at.
const MAX_LISTED: usize = 1024;

/// The memory that the whole group holds now.
pub(super) fn usage(leader: pid_t) -> Usage {
    let mut ids: [pid_t; MAX_LISTED] = [0; MAX_LISTED];
    let size = size_of_val(&ids) as libc::c_int;
    // SAFETY: the pointer is to a live array of this many bytes.
    let count = unsafe { libc::proc_listpgrppids(leader, ids.as_mut_ptr().cast(), size) };
    let members = ids.into_iter().take(count.try_into().unwrap_or(0));
    Usage { memory: members.map(footprint).sum(), ..Usage::default() }
}

/// The bytes that Activity Monitor shows. Unlike the resident size, they include compressed pages.
fn footprint(id: pid_t) -> u64 {
    // SAFETY: all zeros is a valid `rusage_info_v0`, which is the type of this flavor. The call
    // takes its address, though it is declared to take that of a pointer.
    unsafe {
        let mut info: libc::rusage_info_v0 = zeroed();
        libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V0, (&raw mut info).cast());
        info.ri_phys_footprint
    }
}
