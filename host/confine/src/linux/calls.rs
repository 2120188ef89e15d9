//! The system calls that are allowed. Any other fails with `EPERM`.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, apply_filter,
};

use crate::Error;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // The descriptors that it has.
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_lseek, SYS_close, SYS_fstat, SYS_getdents64,
    // The loader needs the first two. Landlock governs removal.
    SYS_newfstatat, SYS_statx, SYS_unlinkat,
    #[cfg(target_arch = "x86_64")] SYS_unlink,
    // Memory.
    SYS_brk, SYS_mmap, SYS_mremap, SYS_munmap, SYS_mprotect, SYS_madvise,
    // Its own threads. See `restrict` for `clone3`.
    SYS_clone3, SYS_futex, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity, SYS_getpid, SYS_gettid,
    SYS_exit, SYS_exit_group,
    // Its own signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack, SYS_restart_syscall,
    // Time and chance.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep, SYS_getrandom,
];

type Rules = BTreeMap<i64, Vec<SeccompRule>>;

pub(super) fn restrict() -> Result<(), Error> {
    // A filter cannot read the flags of `clone3`. Told that there is no such call, libc uses `clone`.
    apply(
        [(SYS_clone3, Vec::new())].into(),
        SeccompAction::Errno(ENOSYS as u32),
        SeccompAction::Allow,
    )?;

    let mut rules = Rules::from_iter(ALLOWED.iter().map(|&call| (call, Vec::new())));
    let conditional: [(c_long, u8, SeccompCmpOp, &[c_int]); 5] = [
        (SYS_openat, 2, MaskedEq((O_ACCMODE | O_CREAT | O_TRUNC) as u64), &[O_RDONLY]),
        (SYS_clone, 0, MaskedEq(CLONE_THREAD as u64), &[CLONE_THREAD]),
        (SYS_tgkill, 0, Eq, &[std::process::id() as c_int]),
        (SYS_prctl, 0, Eq, &[PR_SET_NAME, PR_GET_NAME]),
        (SYS_fcntl, 1, Eq, &[F_GETFD, F_SETFD, F_GETFL]),
    ];
    for (call, argument, comparison, values) in conditional {
        let rule = |&value: &c_int| {
            SeccompRule::new(vec![SeccompCondition::new(
                argument,
                SeccompCmpArgLen::Dword,
                comparison.clone(),
                value as u64,
            )?])
        };
        rules.insert(call, values.iter().map(rule).collect::<Result<_, _>>()?);
    }
    apply(rules, SeccompAction::Allow, SeccompAction::Errno(EPERM as u32))
}

fn apply(rules: Rules, if_matched: SeccompAction, otherwise: SeccompAction) -> Result<(), Error> {
    let program =
        BpfProgram::try_from(SeccompFilter::new(rules, otherwise, if_matched, ARCH.try_into()?)?)?;
    Ok(apply_filter(&program)?)
}
