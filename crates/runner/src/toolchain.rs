//! Finding a compiler or an interpreter, and the files that it needs.
//!
//! What stands on the PATH is often a shim of pyenv, rustup or asdf, which needs the user's home
//! folder. So the tool is asked once where it really is, with no learner's code in reach.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::{env, fs, io};

use super::go_cache;
use super::process::is_system;

/// The parts of an installation that can be read. The whole is not, since it may be `~/.local`, which
/// holds much else.
const PARTS: [&str; 8] =
    ["bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg", "release"];
const PYTHON_PLACES: &str = "import sys, site; print(sys.executable, sys.prefix, sys.base_prefix, \
    site.getuserbase(), site.getusersitepackages(), sep='\\n')";

/// A compiler, an interpreter, or a compiled program.
#[derive(Default)]
pub(crate) struct Tool {
    pub(crate) program: PathBuf,
    /// What it reads, beside the system's files.
    pub(crate) folders: Vec<PathBuf>,
    /// What it needs in its environment, where that is otherwise empty.
    env: Vec<(&'static str, OsString)>,
    /// For Go: where its compiled library is kept, and whether that has been brought up to date.
    go_cache: Option<(PathBuf, OnceLock<()>)>,
}

type Found = Arc<OnceLock<Option<Arc<Tool>>>>;
static TOOLS: LazyLock<Mutex<HashMap<&[&str], Found>>> = LazyLock::new(Mutex::default);

impl Tool {
    /// The first of `names` that is on the PATH and works. It is asked in the folder `scratch`.
    pub(crate) fn find(names: &'static [&'static str], scratch: &Path) -> Option<Arc<Self>> {
        let found =
            TOOLS.lock().expect("nothing panics under it").entry(names).or_default().clone();
        found
            .get_or_init(|| names.iter().find_map(|name| locate(name, scratch)).map(Arc::new))
            .clone()
    }

    /// A program that a learner's code was compiled to.
    pub(crate) fn compiled(program: PathBuf) -> Self {
        Self { program, ..Self::default() }
    }

    /// A command that runs it with nothing of the user's environment, and with `home` as its home.
    pub(crate) fn clean_command(&self, home: &Path) -> io::Result<Command> {
        let command = || {
            let mut command = Command::new(&self.program);
            command.env_clear().env("HOME", home).envs(self.env.iter().cloned()).current_dir(home);
            let own = self.program.parent().map(PathBuf::from);
            let programs = Vec::from_iter(own.into_iter().chain(self.search_path("PATH")));
            let libraries = self.search_path("LD_LIBRARY_PATH");
            for (variable, folders) in [("PATH", programs), ("LD_LIBRARY_PATH", libraries)] {
                let list = env::join_paths(folders).ok().filter(|list| !list.is_empty());
                command.envs(list.map(|list| (variable, list)));
            }
            command
        };
        if let Some((cache, filled)) = &self.go_cache {
            filled.get_or_init(|| go_cache::fill(command(), cache));
            go_cache::link(cache, &home.join(".cache/go-build"))?;
        }
        Ok(command())
    }

    /// The folders in the user's list `variable` that it can read in the sandbox.
    fn search_path(&self, variable: &str) -> Vec<PathBuf> {
        let folders =
            Vec::from_iter(self.folders.iter().filter_map(|it| fs::canonicalize(it).ok()));
        let is_readable = |path: &PathBuf| {
            fs::canonicalize(path)
                .is_ok_and(|path| is_system(&path) || folders.iter().any(|it| path.starts_with(it)))
        };
        env::split_paths(&env::var_os(variable).unwrap_or_default()).filter(is_readable).collect()
    }

    fn installed_at(program: PathBuf) -> Self {
        let real = fs::canonicalize(&program).unwrap_or_else(|_| program.clone());
        let folders = real.ancestors().nth(2).map(parts).unwrap_or_default();
        Self { folders: [folders, vec![real]].concat(), ..Self::compiled(program) }
    }
}

fn locate(name: &str, scratch: &Path) -> Option<Tool> {
    let found = which::which(name).ok();
    #[cfg(windows)]
    let found = found
        .or_else(|| ["gcc", "g++"].contains(&name).then(|| crate::windows::find_mingw(name))?);
    let found = std::path::absolute(found?).ok()?;
    let ask = |args: &[&str]| {
        let mut command = Command::new(&found);
        let output = command.args(args).current_dir(scratch).stdin(Stdio::null()).output().ok()?;
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        output.status.success().then(|| Vec::from_iter(text.lines().map(str::to_owned)))
    };
    let below = |home: &str| Path::new(home).join("bin").join(name);
    match name {
        "python3" | "python" | "py" => {
            // Python 2 fails this, and so does the `python` that only opens the Microsoft Store.
            let question = ["-3", "-X", "utf8", "-c", PYTHON_PLACES];
            let answer = ask(if name == "py" { &question } else { &question[1..] })?;
            let [program, prefix, base, user_base, user_site] = answer.first_chunk()?;
            let mut tool = Tool::installed_at(program.into());
            tool.folders.extend([prefix, base].into_iter().flat_map(|it| parts(Path::new(it))));
            tool.folders.push(user_site.into());
            tool.env.push(("PYTHONUSERBASE", user_base.into()));
            Some(tool)
        }
        "node" | "nodejs" => {
            Some(Tool::installed_at(ask(&["-p", "process.execPath"])?.first()?.into()))
        }
        "rustc" => Some(Tool::installed_at(below(ask(&["--print", "sysroot"])?.first()?))),
        "go" => {
            let answer = ask(&["env", "GOROOT", "GOCACHE"])?;
            let [root, caches] = answer.first_chunk()?;
            let mut tool = Tool::installed_at(below(root));
            let cache = Some(Path::new(caches).join("gridplay")).filter(|it| it.is_absolute());
            tool.folders.extend([root.into()].into_iter().chain(cache.clone()));
            tool.go_cache = cache.map(|cache| (cache, OnceLock::new()));
            let settings = [
                ("GOROOT", root.as_str()),
                ("GOTOOLCHAIN", "local"),
                ("GOMAXPROCS", "4"),
                ("CGO_ENABLED", "0"),
            ];
            tool.env.extend(settings.map(|(name, value)| (name, value.into())));
            Some(tool)
        }
        // Asking Java is slow, and is needless if this is the real one.
        "java" | "javac"
            if !fs::canonicalize(&found).ok()?.ancestors().nth(2)?.join("release").exists() =>
        {
            let flag = if name == "java" { "-XshowSettings" } else { "-J-XshowSettings" };
            let answer = ask(&[flag, "-version"])?;
            let home = answer.iter().find_map(|line| line.trim().strip_prefix("java.home = "));
            Some(Tool::installed_at(home.map(below).filter(|it| it.exists()).unwrap_or(found)))
        }
        // A cache of compiled files would be a place that all submissions share.
        _ => Some(Tool { env: vec![("CCACHE_DISABLE", "1".into())], ..Tool::installed_at(found) }),
    }
}

/// The parts of the installation in `prefix`. A folder such as `x86_64-conda-linux-gnu` has C's libraries.
fn parts(prefix: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
    let is_part = |name: &str| {
        PARTS.contains(&name) || name.starts_with(env::consts::ARCH) && name.contains("-linux")
    };
    entries.filter(|it| it.file_name().to_str().is_some_and(is_part)).map(|it| it.path()).collect()
}
