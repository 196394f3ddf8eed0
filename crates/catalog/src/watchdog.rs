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
    use std::os::windows::io::{AsRawHandle, HandleOrInvalid, HandleOrNull, OwnedHandle};
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};
    use windows_sys::Win32::System::Diagnostics::ToolHelp::{
        CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
    };
    use windows_sys::Win32::System::Threading::{
        CREATE_NO_WINDOW, CREATE_SUSPENDED, OpenThread, ResumeThread, THREAD_SUSPEND_RESUME,
    };

    /// A job object, whose processes are killed when its handle closes. Their children join it as they start.
    pub(crate) struct Watchdog {
        _job: Job,
    }

    impl Watchdog {
        pub(crate) fn spawn(mut command: Command, _input: &PipeWriter) -> io::Result<(Child, Watchdog)> {
            let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
            // With a hidden console of its own it does not get the user's Ctrl-C, which would count against it as a
            // crash. It stays suspended until it is in the job, or a launcher could start its child outside.
            let mut child = command.creation_flags(CREATE_NO_WINDOW | CREATE_SUSPENDED).spawn()?;
            let assigned = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
            if let Err(error) = assigned.and_then(|()| resume(&child)) {
                let _ = child.kill();
                return Err(error);
            }
            Ok((child, Watchdog { _job: job }))
        }
    }

    /// Lets a suspended process run. `Child` does not give out its thread, so that is looked up among the system's.
    #[allow(unsafe_code, reason = "the standard library cannot resume a process")]
    fn resume(child: &Child) -> io::Result<()> {
        // SAFETY: The call returns a handle that nothing else owns, or `INVALID_HANDLE_VALUE`.
        let threads =
            unsafe { HandleOrInvalid::from_raw_handle(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) };
        let threads = OwnedHandle::try_from(threads).map_err(|_| io::Error::last_os_error())?;
        let mut entry = THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
        // SAFETY: The snapshot is open, and the entry states its own size.
        let mut has_entry = unsafe { Thread32First(threads.as_raw_handle(), &mut entry) } != 0;
        while has_entry && entry.th32OwnerProcessID != child.id() {
            // SAFETY: As above.
            has_entry = unsafe { Thread32Next(threads.as_raw_handle(), &mut entry) } != 0;
        }
        if !has_entry {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: The call returns a handle that nothing else owns, or null.
        let thread = unsafe {
            HandleOrNull::from_raw_handle(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))
        };
        let thread = OwnedHandle::try_from(thread).map_err(|_| io::Error::last_os_error())?;
        // SAFETY: The handle is open, with the right to resume.
        match unsafe { ResumeThread(thread.as_raw_handle()) } {
            u32::MAX => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }
}
