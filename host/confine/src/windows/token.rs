//! The restricted token. It can read only what every user may, and at low integrity it can write next to nothing.
//!
//! What these calls allocate is never freed: they are made once, in a process that then only waits.

use std::fs::File;
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::ptr::{from_ref, null, null_mut};

use windows_sys::Win32::Security::Authorization::*;
use windows_sys::Win32::Security::*;
use windows_sys::Win32::Storage::FileSystem::{READ_CONTROL, WRITE_OWNER};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};

use super::{checked, terminated, wide};

const EVERYONE: &str = "S-1-1-0";
const USERS: &str = "S-1-5-32-545";
/// The group that only a restricted token has.
const RESTRICTED: &str = "S-1-5-12";
const LOW_INTEGRITY: &str = "S-1-16-4096";
const SE_GROUP_INTEGRITY: u32 = 0x20;

/// Makes the token, and lets it read `folder` and write `note`.
pub(super) fn restricted(folder: &Path, note: &Path) -> io::Result<OwnedHandle> {
    let group = |name, attributes| {
        sid(name).map(|sid| SID_AND_ATTRIBUTES { Sid: sid, Attributes: attributes })
    };
    let only = [group(EVERYONE, 0)?, group(USERS, 0)?, group(RESTRICTED, 0)?];
    let (mut own, mut token) = (null_mut(), null_mut());
    // SAFETY: the count is that of `only`, and each call gives a new handle if it succeeds.
    let token = unsafe {
        checked(OpenProcessToken(GetCurrentProcess(), TOKEN_ALL_ACCESS, &mut own))?;
        checked(CreateRestrictedToken(
            own,
            DISABLE_MAX_PRIVILEGE,
            0,
            null(),
            0,
            null(),
            only.len() as u32,
            only.as_ptr(),
            &mut token,
        ))?;
        OwnedHandle::from_raw_handle(token)
    };
    let user = user_of(&token)?;
    // Without this it could not use the objects that it makes itself.
    let of_new_objects =
        access_list(&format!("D:(A;;GA;;;SY)(A;;GA;;;{user})(A;;GA;;;{RESTRICTED})"))?;
    set(&token, TokenDefaultDacl, &TOKEN_DEFAULT_DACL { DefaultDacl: of_new_objects })?;
    set(
        &token,
        TokenIntegrityLevel,
        &TOKEN_MANDATORY_LABEL { Label: group(LOW_INTEGRITY, SE_GROUP_INTEGRITY)? },
    )?;

    protect(folder, &format!("D:(A;OICI;FA;;;{user})(A;OICI;FRFX;;;{RESTRICTED})"))?;
    protect(note, &format!("D:(A;;FA;;;{user})(A;;FRFW;;;{RESTRICTED})"))?;
    lower_integrity(note)?;
    Ok(token)
}

fn sid(name: &str) -> io::Result<PSID> {
    let mut sid = null_mut();
    // SAFETY: the name ends in a zero.
    checked(unsafe { ConvertStringSidToSidW(wide(name).as_ptr(), &mut sid) }).map(|()| sid)
}

fn user_of(token: &OwnedHandle) -> io::Result<String> {
    let (mut buffer, mut size, mut name) = ([0_usize; 64], 0, null_mut());
    // SAFETY: the buffer is aligned and has the size that is given. The first call leaves a `TOKEN_USER` in it, and
    // the second gives a string that ends in a zero.
    let name = unsafe {
        checked(GetTokenInformation(
            token.as_raw_handle(),
            TokenUser,
            buffer.as_mut_ptr().cast(),
            size_of_val(&buffer) as u32,
            &mut size,
        ))?;
        checked(ConvertSidToStringSidW(
            (*buffer.as_ptr().cast::<TOKEN_USER>()).User.Sid,
            &mut name,
        ))?;
        terminated(name)
    };
    Ok(String::from_utf16_lossy(&name[..name.len() - 1]))
}

fn set<T>(token: &OwnedHandle, class: TOKEN_INFORMATION_CLASS, value: &T) -> io::Result<()> {
    // SAFETY: the value is of the class's type, and what it points to is never freed.
    checked(unsafe {
        SetTokenInformation(
            token.as_raw_handle(),
            class,
            from_ref(value).cast(),
            size_of::<T>() as u32,
        )
    })
}

/// One list, from its text in the security descriptor language.
fn access_list(text: &str) -> io::Result<*mut ACL> {
    let (mut descriptor, mut list, mut is_present, mut is_default) = (null_mut(), null_mut(), 0, 0);
    let list_of =
        if text.starts_with("S:") { GetSecurityDescriptorSacl } else { GetSecurityDescriptorDacl };
    // SAFETY: the text ends in a zero, and the descriptor that the list is part of is never freed.
    unsafe {
        checked(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            wide(text).as_ptr(),
            SDDL_REVISION_1,
            &mut descriptor,
            null_mut(),
        ))?;
        checked(list_of(descriptor, &mut is_present, &mut list, &mut is_default))?;
    }
    Ok(list)
}

/// Replaces the access list of a file or folder.
fn protect(path: &Path, access: &str) -> io::Result<()> {
    let parts = DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION;
    let (path, access, none) = (wide(path), access_list(access)?, null_mut());
    // SAFETY: the path ends in a zero, and the part that is named is given.
    succeeded(unsafe {
        SetNamedSecurityInfoW(path.as_ptr(), SE_FILE_OBJECT, parts, none, none, access, null())
    })
}

/// Lets a process of low integrity write a file. It goes by a handle, since Wine opens a name without the right to do this.
fn lower_integrity(path: &Path) -> io::Result<()> {
    let file = File::options().access_mode(READ_CONTROL | WRITE_OWNER).open(path)?;
    let (handle, label, none) = (file.as_raw_handle(), access_list("S:(ML;;NW;;;LW)")?, null_mut());
    // SAFETY: the handle is open, and the part that is named is given.
    succeeded(unsafe {
        SetSecurityInfo(
            handle,
            SE_FILE_OBJECT,
            LABEL_SECURITY_INFORMATION,
            none,
            none,
            null(),
            label,
        )
    })
}

/// For the calls that return their error.
fn succeeded(code: u32) -> io::Result<()> {
    if code == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(code.cast_signed())) }
}
