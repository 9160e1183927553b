//! Reading one of a child's output streams, up to a limit.

use std::io::{ErrorKind, Read};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use super::system::{Pipe, is_readable};

/// How long a quiet pipe is waited on before asking again whether the run is over.
const PATIENCE_MS: i32 = 20;

pub(super) struct Capture {
    limit: usize,
    /// How many of the last bytes are kept.
    kept: usize,
    is_full: AtomicBool,
}

impl Capture {
    pub(super) fn new(limit: usize, kept: usize) -> Self {
        Self { limit, kept, is_full: AtomicBool::new(false) }
    }

    pub(super) fn is_full(&self) -> bool {
        self.is_full.load(SeqCst)
    }

    /// Reads until the pipe closes, passes the limit, or is empty after the run `is_over`.
    pub(super) fn drain(&self, mut pipe: impl Read + Pipe, is_over: &AtomicBool) -> String {
        let (mut bytes, mut room) = (Vec::new(), self.limit + 1);
        let mut chunk = [0; 1 << 14];
        while room > 0 {
            let was_over = is_over.load(SeqCst);
            match is_readable(&pipe, if was_over { 0 } else { PATIENCE_MS }) {
                false if was_over => break,
                false => continue,
                true => {}
            }
            let most = room.min(chunk.len());
            match pipe.read(&mut chunk[..most]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => break,
                Ok(length) => {
                    room -= length;
                    bytes.extend_from_slice(&chunk[..length]);
                    bytes.drain(..bytes.len().saturating_sub(self.kept));
                }
            }
        }
        self.is_full.store(room == 0, SeqCst);
        let text = String::from_utf8_lossy(&bytes);
        // Windows turns each `\n` that a program prints into CRLF, which a judge would not see.
        if cfg!(windows) { text.replace("\r\n", "\n") } else { text.into_owned() }
    }
}
