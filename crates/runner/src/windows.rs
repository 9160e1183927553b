//! What a source file needs on Windows to be built and run as it is on a judge.

use std::env;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::process::Command;

use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;

/// Where editors and installers put MinGW without adding it to the PATH.
const MINGW_FOLDERS: [&str; 10] = [
    r"msys64\ucrt64\bin",
    r"msys64\mingw64\bin",
    r"mingw64\bin",
    r"RedPanda-Cpp\mingw64\bin",
    r"CodeBlocks\MinGW\bin",
    r"Embarcadero\Dev-Cpp\TDM-GCC-64\bin",
    r"TDM-GCC-64\bin",
    r"Dev-Cpp\MinGW64\bin",
    r"Dev-Cpp\MinGW32\bin",
    r"MinGW\bin",
];
/// The variables that name the folders which those lie in.
const ROOTS: [&str; 3] = ["ProgramFiles", "ProgramFiles(x86)", "SystemDrive"];
/// Each thread reserves a whole stack, and a 32-bit program has only 2 GiB of addresses.
const MAX_32_BIT_STACK: u64 = 256 << 20;

/// The compiler `name`, if it is in one of MinGW's usual folders.
pub(crate) fn find_mingw(name: &str) -> Option<PathBuf> {
    let roots = Vec::from_iter(ROOTS.iter().filter_map(|root| env::var(root).ok()));
    let mut paths = MINGW_FOLDERS.iter().flat_map(|folder| {
        roots.iter().map(move |root| PathBuf::from(format!(r"{root}\{folder}\{name}.exe")))
    });
    paths.find(|path| path.is_file())
}

/// Sets the environment of a compiler, or of a program that `compiler` has made.
pub(crate) fn set_environment(
    command: &mut Command,
    compiler: &Path,
    temporary: &Path,
    is_run: bool,
) {
    // MinGW's DLLs lie beside the compiler. Git and Anaconda bring others of the same names.
    let mut folders = Vec::from_iter(compiler.parent().map(PathBuf::from));
    folders.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    if is_run {
        // A judge has no cmd.exe, so there `system("pause")` prints nothing and waits for nothing.
        folders.retain(|folder| !folder.join("cmd.exe").exists());
        command.env_remove("ComSpec");
        // An old MinGW would print `1e+005` for `1e+05`.
        command.env("PRINTF_EXPONENT_DIGITS", "2");
    }
    command.envs(env::join_paths(folders).map(|list| ("PATH", list)));
    command.env("TMP", temporary).env("TEMP", temporary);
}

/// Writes the size of its stack into the header of `program`. Linkers give it 1 or 2 MiB, and each
/// has another flag for that.
pub(crate) fn set_stack(program: &Path, bytes: u64) -> io::Result<()> {
    // These offsets are from Microsoft's "PE Format". The last two count from the header's start.
    const HEADER_POINTER: u64 = 0x3C;
    const MAGIC: u64 = 24;
    const STACK_RESERVE: u64 = 96;
    const MAGIC_OF_32_BITS: u16 = 0x10B;

    let mut file = File::options().read(true).write(true).open(program)?;
    let mut read = |offset: u64| {
        let mut field = [0; 4];
        file.seek(SeekFrom::Start(offset))?;
        file.read_exact(&mut field).map(|()| u32::from_le_bytes(field))
    };
    let header = u64::from(read(HEADER_POINTER)?);
    let is_32_bit = read(header + MAGIC)? as u16 == MAGIC_OF_32_BITS;
    let most = if is_32_bit { MAX_32_BIT_STACK } else { u32::MAX.into() };
    file.seek(SeekFrom::Start(header + STACK_RESERVE))?;
    file.write_all(&(bytes.min(most) as u32).to_le_bytes())
}

/// A name for `folder` that MinGW and Java can open. They know only the letters of the system's
/// code page, and a user's name may have others.
#[allow(unsafe_code, reason = "std has no call for a short path")]
pub(crate) fn plain_path(folder: PathBuf) -> PathBuf {
    if folder.as_os_str().is_ascii() {
        return folder;
    }
    let long = Vec::from_iter(folder.as_os_str().encode_wide().chain([0]));
    let mut short = [0; 1024];
    // SAFETY: `long` ends in a zero, and `short` has the length that is given.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), short.len() as u32) };
    let short = short.get(..length as usize).filter(|short| !short.is_empty());
    short.map_or(folder, |short| OsString::from_wide(short).into())
}
