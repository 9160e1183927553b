//! A program that is given as a source file, and built with the machine's own tools.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::{fs, io};

use gridplay_exercise::build::{Build, Invocation};
use gridplay_exercise::{Ending, Exercise, File, Job, JobKind, Language, Run, Solution};

use crate::input::Input;
use crate::pool::{JobContext, JobResult};
use crate::process::{self, Access};
use crate::toolchain::Tool;
use crate::{RunError, words};

/// A source file that is compiled and run in scratch folders, with the tools on the PATH.
#[derive(Debug)]
pub struct SourceProgram {
    /// The file, as it was read.
    pub solution: Solution,
    /// The exercise that it was read for.
    pub exercise: Exercise,
    /// Whether it and its compiler run in the sandbox.
    pub is_sandboxed: bool,
}

impl SourceProgram {
    pub(crate) fn perform(&self, job: &Job, context: &JobContext<'_>) -> JobResult {
        let input = match job.kind() {
            JobKind::Compile => Input::of(""),
            JobKind::Run(case) => {
                Input::new(&self.exercise, case.input(), self.solution.takes_path())
            }
        };
        Builder { is_sandboxed: self.is_sandboxed }.perform(job, &input, context)
    }
}

/// Does the jobs of any source file.
pub(crate) struct Builder {
    pub(crate) is_sandboxed: bool,
}

impl Builder {
    fn tool(
        language: Language,
        invocation: &Invocation,
        folder: &Path,
        context: &JobContext<'_>,
    ) -> Result<Arc<Tool>, RunError> {
        let name = invocation.programs[0];
        if name.starts_with("./") {
            return Ok(Arc::new(Tool::compiled(Invocation::locate(name, folder))));
        }
        Tool::find(invocation.programs, context.job_folder).ok_or_else(|| {
            RunError::new(
                words::missing_tool(language.to_string(), name),
                language.install_advice(),
            )
        })
    }

    /// Runs `command`, which is `tool`'s, for `job`. The files of its build are in `folder`.
    fn run(
        &self,
        mut command: Command,
        tool: &Tool,
        job: &Job,
        folder: &Path,
        context: &JobContext<'_>,
    ) -> JobResult {
        let mut access =
            Access { readable: tool.folders.clone(), writable: vec![context.job_folder.into()] };
        match job.kind() {
            JobKind::Compile => access.writable.push(folder.into()),
            JobKind::Run(_) => access.readable.push(folder.into()),
        }
        // A compiler that is stopped leaves its temporary files, so they go where ours do. Its
        // messages are read, so they must be in English.
        command.env("TMPDIR", context.job_folder).env("LC_ALL", "C.UTF-8");
        let run =
            process::run(command, job, self.is_sandboxed.then_some(&access), context.is_cancelled);
        let run = run.map_err(|error| RunError::cannot_start(&tool.program, error))?;
        let without_scratch_paths = |text: &str| {
            [folder, context.job_folder].iter().fold(text.to_owned(), |text, place| {
                text.replace(&*place.join("").to_string_lossy(), "")
            })
        };
        Ok(run.map(|Run { ending, stdout, stderr, .. }| {
            Run::new(ending, stdout, without_scratch_paths(&stderr))
        }))
    }

    pub(crate) fn perform(
        &self,
        job: &Job,
        input: &Input<'_>,
        context: &JobContext<'_>,
    ) -> JobResult {
        let build = job.build().expect("a check of a solution names a build");
        let folder = context.program_folder.join(&build.name);
        let cannot_write = |error| RunError::cannot_write(&folder, error);
        let (invocation, place) = match job.kind() {
            JobKind::Compile => {
                write_files(build, &folder).map_err(cannot_write)?;
                (&build.compile, &*folder)
            }
            JobKind::Run(_) => {
                let write =
                    |file: &File| fs::write(context.job_folder.join(&file.name), &file.text);
                job.files().iter().try_for_each(write).map_err(cannot_write)?;
                (&build.run, context.job_folder)
            }
        };
        let tool = Self::tool(build.language, invocation, &folder, context)?;
        let mut command = match self.is_sandboxed {
            true => tool.clean_command(context.job_folder).map_err(cannot_write)?,
            false => Command::new(&tool.program),
        };
        let file = input.attach(&mut command, context.job_folder).map_err(cannot_write)?;
        let locate = |word: &String| Invocation::locate(word, &folder);
        command.args(invocation.args.iter().map(locate)).args(input.file.map(|_| file));
        command.args(job.args());
        command.envs(invocation.env.iter().map(|(name, value)| (name, locate(value))));
        command.current_dir(place);
        let is_run = matches!(job.kind(), JobKind::Run(_));
        #[cfg(windows)]
        {
            let compiler = Self::tool(build.language, &build.compile, &folder, context)?;
            crate::windows::set_environment(
                &mut command,
                &compiler.program,
                context.job_folder,
                is_run,
            );
        }
        if is_run {
            process::set_stack(&mut command, build.stack);
            return self.run(command, &tool, job, &folder, context);
        }

        let run = self.run(command, &tool, job, &folder, context)?;
        let program = Invocation::locate(build.run.programs[0], &folder);
        if run.as_ref().is_some_and(|run| run.ending == Ending::Exited(0))
            && program.starts_with(&folder)
        {
            #[cfg(unix)]
            make_executable(&program);
            #[cfg(windows)]
            crate::windows::set_stack(&program, build.stack).map_err(cannot_write)?;
        }
        Ok(run)
    }
}

fn write_files(build: &Build, folder: &Path) -> io::Result<()> {
    build.files.iter().try_for_each(|file| {
        let path = folder.join(&file.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, &file.bytes)
    })
}

/// In the sandbox a linker cannot change a file's permissions, so that is done for it.
#[cfg(unix)]
fn make_executable(program: &Path) {
    // If this fails, so does the start of the program, which is then reported.
    let _ = fs::set_permissions(program, std::os::unix::fs::PermissionsExt::from_mode(0o700));
}
