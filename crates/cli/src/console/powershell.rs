//! Writing to Windows PowerShell in the encoding that it reads.
//!
//! A console gets Unicode, and a file or a pipe gets UTF-8. But Windows PowerShell puts a pipe of its
//! own behind each `>` and `|`, and decodes that in the console's code page, which in China is GBK.
//! UTF-8 would come out of it as other characters, in a level or in JSON as much as in a sentence.
#![allow(unsafe_code, reason = "std has no call that tells which process made a pipe")]

use std::io::{self, Write};
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};

use encoding_rs::{Decoder, Encoding, UTF_8};
use windows_sys::Win32::System::Console::GetConsoleOutputCP;
use windows_sys::Win32::System::Pipes::GetNamedPipeServerProcessId;
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, QueryFullProcessImageNameW,
};

/// Takes UTF-8, and passes it on in another encoding.
pub(super) struct Recoder<W> {
    to: W,
    /// It keeps a character that is split between two writes.
    decoder: Decoder,
    encoding: &'static Encoding,
}

/// A writer to `stream`, if PowerShell reads that in another encoding than UTF-8.
pub(super) fn recoder<W: AsRawHandle>(stream: W) -> Option<Recoder<W>> {
    maker_of(&stream).filter(|path| path.to_lowercase().ends_with(r"\powershell.exe"))?;
    // SAFETY: the call takes no arguments.
    let page = unsafe { GetConsoleOutputCP() };
    let encoding = codepage::to_encoding(page.try_into().ok()?).filter(|&it| it != UTF_8)?;
    Some(Recoder { to: stream, decoder: UTF_8.new_decoder_with_bom_removal(), encoding })
}

/// The path of the program that made `pipe`, if that is a pipe.
fn maker_of(pipe: &impl AsRawHandle) -> Option<String> {
    let (mut id, mut path) = (0, [0; 1024]);
    let mut length = path.len() as u32;
    // SAFETY: the pointers are to live values, `path` has that length, and the handle is new.
    let is_known = unsafe {
        if GetNamedPipeServerProcessId(pipe.as_raw_handle(), &mut id) == 0 {
            return None;
        }
        let process = OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id);
        let process = OwnedHandle::try_from(HandleOrNull::from_raw_handle(process)).ok()?;
        QueryFullProcessImageNameW(process.as_raw_handle(), 0, path.as_mut_ptr(), &mut length) != 0
    };
    is_known.then(|| String::from_utf16_lossy(&path[..length as usize]))
}

impl<W: Write> Write for Recoder<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let room = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut text = String::with_capacity(room.ok_or(io::ErrorKind::OutOfMemory)?);
        let (_, read, _) = self.decoder.decode_to_string(bytes, &mut text, false);
        self.to.write_all(&self.encoding.encode(&text).0).map(|()| read)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.to.flush()
    }
}
