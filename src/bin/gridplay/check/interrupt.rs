//! Putting off Ctrl-C and its kin until the children are ended and their files removed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::consts::TERM_SIGNALS;
use signal_hook::{flag, low_level};

use crate::console::{Failure, Outcome};

#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

/// Holds a signal back until it is dropped, and then lets it end the process.
#[derive(Default)]
pub(super) struct Interrupt {
    signal: Arc<AtomicUsize>,
    is_dropped: Arc<AtomicBool>,
}

impl Interrupt {
    pub(super) fn defer() -> Outcome<Self> {
        let interrupt = Self::default();
        for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
            flag::register_conditional_default(signal, interrupt.is_dropped.clone())
                .and_then(|_| {
                    flag::register_usize(signal, interrupt.signal.clone(), signal as usize)
                })
                .map_err(|error| Failure::refused(format!("cannot watch for Ctrl-C: {error}")))?;
        }
        Ok(interrupt)
    }

    pub(super) fn has_come(&self) -> bool {
        self.signal.load(SeqCst) != 0
    }
}

impl Drop for Interrupt {
    fn drop(&mut self) {
        self.is_dropped.store(true, SeqCst);
        if self.has_come() {
            // Dying of the signal, unlike any exit status, also stops a shell's loop.
            let _ = low_level::emulate_default_handler(self.signal.load(SeqCst) as i32);
        }
    }
}
