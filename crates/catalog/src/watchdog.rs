//! Ends an outside program and its descendants when qipai lets go of it, or itself ends in any way.
//!
//! No signal handler can do that, since none runs after SIGKILL or a crash. What always happens is that the system
//! closes qipai's handles, so each platform's watchdog acts on that.

#[cfg(unix)]
pub(crate) use self::unix::Watchdog;
#[cfg(windows)]
pub(crate) use self::windows::Watchdog;

#[cfg(unix)]
mod unix {
    use std::io::{self, PipeWriter, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// Reads the program's id, waits for the end of its input, and kills the program's process group. Linux also
    /// lists each process's children, which finds those that have left the group.
    const SCRIPT: &str = r#"
        trap '' HUP INT TERM
        collect() {
            targets="$targets -$1 $1"
            for list in /proc/$1/task/*/children; do
                children=
                read -r children < "$list"
                for child in $children; do collect "$child"; done
            done
        }
        read -r program || exit
        read -r nothing
        collect "$program"
        kill -s KILL -- $targets
    "#;

    /// A shell that waits on a pipe from qipai.
    pub(crate) struct Watchdog(Child);

    impl Watchdog {
        /// Starts `command`. The watchdog keeps its `input` open, or the program might leave before its children are
        /// found.
        pub(crate) fn spawn(mut command: Command, input: &PipeWriter) -> io::Result<(Child, Watchdog)> {
            let shell = Command::new("/bin/sh")
                .args(["-c", SCRIPT])
                .env_clear()
                .stdin(Stdio::piped())
                .stdout(input.try_clone()?)
                .stderr(Stdio::null())
                .process_group(0)
                .spawn();
            let mut watchdog =
                Watchdog(shell.map_err(|error| io::Error::other(format!("/bin/sh: {error}")))?);
            // In a group of its own it does not get the user's Ctrl-C, which would count against it as a crash.
            let child = command.process_group(0).spawn()?;
            let pipe = watchdog.0.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
            pipe.write_all(format!("{}\n", child.id()).as_bytes())?;
            Ok((child, watchdog))
        }
    }

    impl Drop for Watchdog {
        fn drop(&mut self) {
            // Waiting closes the pipe first.
            let _ = self.0.wait();
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::io::{self, PipeWriter};
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    /// A job object, whose processes are killed when its handle closes.
    pub(crate) struct Watchdog {
        _job: Job,
    }

    impl Watchdog {
        pub(crate) fn spawn(mut command: Command, _input: &PipeWriter) -> io::Result<(Child, Watchdog)> {
            let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            // In a group of its own it does not get the user's Ctrl-C, which would count against it as a crash.
            let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
            job.assign_process(child.as_raw_handle() as isize)?;
            Ok((child, Watchdog { _job: job }))
        }
    }
}
