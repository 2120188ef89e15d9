//! A process cannot change its own token, so it starts its command again with a restricted one, in a job.

#![allow(unsafe_code)]

mod job;
mod token;

use std::ffi::OsStr;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::ptr::{null, null_mut};
use std::{env, io, process, slice};

use windows_sys::Win32::Foundation::{
    HANDLE, HANDLE_FLAG_INHERIT, STATUS_TOO_MANY_THREADS, SetHandleInformation, WAIT_TIMEOUT,
};
use windows_sys::Win32::System::Environment::GetCommandLineW;
use windows_sys::Win32::System::Threading::*;
use windows_sys::core::BOOL;

use crate::{Error, MOST_THREADS};

/// The variable that tells the child from its parent.
const IS_CONFINED: &str = "HOTCAST_IS_CONFINED";
/// How often the child's threads are counted.
const INTERVAL_MS: u32 = 500;

pub(crate) fn begin(folder: &Path, note: &Path) -> Result<(), Error> {
    if env::var_os(IS_CONFINED).is_some() {
        return Ok(());
    }
    let token = token::restricted(folder, note)
        .map_err(|error| format!("it cannot be given a restricted token: {error}"))?;
    // The job ends its process when this handle closes, however this process ends.
    let job = job::create().map_err(|error| format!("it cannot be given a job: {error}"))?;
    // SAFETY: this process has one thread.
    unsafe { env::set_var(IS_CONFINED, "1") };
    let (child, id) = start(&token, &job)?;
    process::exit(wait(&child, id)?)
}

pub(crate) fn finish(_: &Path) -> Result<(), Error> {
    Ok(())
}

/// Starts this process's command again, with no console and with no handle but the standard three.
fn start(token: &OwnedHandle, job: &OwnedHandle) -> io::Result<(OwnedHandle, u32)> {
    let streams: [HANDLE; 3] =
        [io::stdin().as_raw_handle(), io::stdout().as_raw_handle(), io::stderr().as_raw_handle()];
    let (program, mut size, mut started) =
        (wide(env::current_exe()?), 0, PROCESS_INFORMATION::default());
    // SAFETY: each pointer is to a live value of the type and size that its call wants, and the command line ends
    // in a zero. `list` and `streams` outlive the call that reads them. The two new handles are owned once each.
    unsafe {
        streams.iter().try_for_each(|&stream| {
            checked(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT))
        })?;
        InitializeProcThreadAttributeList(null_mut(), 1, 0, &mut size);
        let mut list = vec![0_usize; size.div_ceil(size_of::<usize>())];
        let mut startup =
            STARTUPINFOEXW { lpAttributeList: list.as_mut_ptr().cast(), ..Default::default() };
        checked(InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &mut size))?;
        let (attribute, handles) =
            (PROC_THREAD_ATTRIBUTE_HANDLE_LIST as usize, streams.as_ptr().cast());
        checked(UpdateProcThreadAttribute(
            startup.lpAttributeList,
            0,
            attribute,
            handles,
            size_of_val(&streams),
            null_mut(),
            null(),
        ))?;
        let basic = &mut startup.StartupInfo;
        (basic.cb, basic.dwFlags) = (size_of::<STARTUPINFOEXW>() as u32, STARTF_USESTDHANDLES);
        [basic.hStdInput, basic.hStdOutput, basic.hStdError] = streams;

        let mut line = terminated(GetCommandLineW()).to_vec();
        let flags = CREATE_SUSPENDED | DETACHED_PROCESS | EXTENDED_STARTUPINFO_PRESENT;
        let (token, startup) = (token.as_raw_handle(), (&raw const startup).cast());
        checked(CreateProcessAsUserW(
            token,
            program.as_ptr(),
            line.as_mut_ptr(),
            null(),
            null(),
            1,
            flags,
            null(),
            null(),
            startup,
            &mut started,
        ))?;
        let [child, thread] =
            [started.hProcess, started.hThread].map(|handle| OwnedHandle::from_raw_handle(handle));
        job::assign(job, &child).inspect_err(|_| _ = TerminateProcess(child.as_raw_handle(), 1))?;
        ResumeThread(thread.as_raw_handle());
        Ok((child, started.dwProcessId))
    }
}

/// Gives the child's exit status.
fn wait(child: &OwnedHandle, id: u32) -> io::Result<i32> {
    let (child, mut status) = (child.as_raw_handle(), 0);
    // SAFETY: the handle is a process's, and is open throughout.
    unsafe {
        while WaitForSingleObject(child, INTERVAL_MS) == WAIT_TIMEOUT {
            if job::count_threads(id).is_some_and(|count| count > MOST_THREADS) {
                TerminateProcess(child, STATUS_TOO_MANY_THREADS as u32);
            }
        }
        checked(GetExitCodeProcess(child, &mut status))?;
    }
    Ok(status as i32)
}

fn checked(succeeded: BOOL) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}

/// A string with its final zero.
///
/// # Safety
///
/// It must have one, and must outlive the result.
unsafe fn terminated<'a>(text: *const u16) -> &'a [u16] {
    // SAFETY: the caller's.
    unsafe {
        slice::from_raw_parts(text, (0..).take_while(|&place| *text.add(place) != 0).count() + 1)
    }
}
