//! The job, which caps the worker's memory and keeps it from starting programs and from reaching other windows.

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrInvalid, HandleOrNull, OwnedHandle};
use std::ptr::{from_ref, null};

use windows_sys::Win32::System::Diagnostics::ToolHelp::*;
use windows_sys::Win32::System::JobObjects::*;

use super::checked;
use crate::MOST_MEMORY;

pub(super) fn create() -> io::Result<OwnedHandle> {
    // SAFETY: the call takes nothing, and gives a new handle or null.
    let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;

    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION {
        ProcessMemoryLimit: usize::try_from(MOST_MEMORY).unwrap_or(usize::MAX),
        ..Default::default()
    };
    limits.BasicLimitInformation.ActiveProcessLimit = 1;
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_ACTIVE_PROCESS
        | JOB_OBJECT_LIMIT_PROCESS_MEMORY
        | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    set(&job, JobObjectExtendedLimitInformation, &limits)?;

    let forbidden = JOB_OBJECT_UILIMIT_DESKTOP
        | JOB_OBJECT_UILIMIT_DISPLAYSETTINGS
        | JOB_OBJECT_UILIMIT_EXITWINDOWS
        | JOB_OBJECT_UILIMIT_GLOBALATOMS
        | JOB_OBJECT_UILIMIT_HANDLES
        | JOB_OBJECT_UILIMIT_READCLIPBOARD
        | JOB_OBJECT_UILIMIT_SYSTEMPARAMETERS
        | JOB_OBJECT_UILIMIT_WRITECLIPBOARD;
    set(
        &job,
        JobObjectBasicUIRestrictions,
        &JOBOBJECT_BASIC_UI_RESTRICTIONS { UIRestrictionsClass: forbidden },
    )?;
    Ok(job)
}

fn set<T>(job: &OwnedHandle, class: JOBOBJECTINFOCLASS, value: &T) -> io::Result<()> {
    // SAFETY: the call reads no more than the size that it is given.
    checked(unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            class,
            from_ref(value).cast(),
            size_of::<T>() as u32,
        )
    })
}

pub(super) fn assign(job: &OwnedHandle, process: &OwnedHandle) -> io::Result<()> {
    // SAFETY: both handles are open.
    checked(unsafe { AssignProcessToJobObject(job.as_raw_handle(), process.as_raw_handle()) })
}

pub(super) fn count_threads(process: u32) -> Option<u32> {
    let mut entry =
        PROCESSENTRY32W { dwSize: size_of::<PROCESSENTRY32W>() as u32, ..Default::default() };
    // SAFETY: the first call gives a new handle or an invalid one, and the others fill an entry that has its size.
    unsafe {
        let list = OwnedHandle::try_from(HandleOrInvalid::from_raw_handle(
            CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0),
        ))
        .ok()?;
        checked(Process32FirstW(list.as_raw_handle(), &mut entry)).ok()?;
        while entry.th32ProcessID != process {
            checked(Process32NextW(list.as_raw_handle(), &mut entry)).ok()?;
        }
    }
    Some(entry.cntThreads)
}
