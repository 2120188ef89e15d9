//! The worker process's `main`.

use std::io::{self, BufReader};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::{process, thread};

use filedescriptor::{FileDescriptor, Pipe, StdioDescriptor};
use hotcast_confine::Begun;
use hotcast_packs::Staging;

use super::protocol::{Channel, Envelope, Reply};
use super::state::Worker;
use super::status::{Activity, StatusWriter, WorkerStatus};
use super::watchdog::Watchdog;

/// Answers requests from standard input on standard output, until the front goes.
pub(crate) fn serve(breadcrumb: &Path, is_confined: bool) -> io::Result<()> {
    let staging = breadcrumb.parent().unwrap_or(breadcrumb);
    let confinement = is_confined.then(|| hotcast_confine::begin(staging, breadcrumb));
    crate::signals::note_signals()?;
    // The channel moves to descriptors of its own, so that a pack which prints or reads cannot touch it.
    let nothing = Pipe::new().map_err(io::Error::other)?.read;
    let input = FileDescriptor::redirect_stdio(&nothing, StdioDescriptor::Stdin)
        .map_err(io::Error::other)?;
    let output = FileDescriptor::redirect_stdio(&io::stderr(), StdioDescriptor::Stdout)
        .map_err(io::Error::other)?;

    let status_writer = StatusWriter::create(breadcrumb)?;
    let (mut output, watchdog) = (Channel::new(output), Watchdog::new(breadcrumb));
    if let Some(begun) = confinement {
        let outcome = begun.and_then(Begun::finish).map_err(|cause| cause.to_string());
        output.send(&Reply::Confined(outcome.clone()))?;
        if outcome.is_err() {
            return Ok(());
        }
    }

    let output = Arc::new(Mutex::new(output));
    // If the front cannot be written to, the reading thread is about to end the process.
    let reply =
        move |reply| drop(output.lock().unwrap_or_else(PoisonError::into_inner).send(&reply));
    let report = reply.clone();
    thread::spawn(move || report(Reply::Hung(watchdog.wait_for_hang())));

    // Reading has its own thread, so that the front's end is noticed even while a pack hangs.
    let (sender, requests) = mpsc::channel();
    let breadcrumb = breadcrumb.to_owned();
    thread::spawn(move || {
        let mut input = Channel::new(BufReader::new(input));
        while let Ok(envelope) = input.receive::<Envelope>(u64::MAX) {
            let _ = sender.send(envelope);
        }
        // A front that is done with its worker kills it, so this one has died.
        follow_front(&breadcrumb);
    });

    let mut worker = Worker::with_status_writer(status_writer);
    for Envelope(request, detail) in requests {
        let answer = worker.handle(request, detail, &mut |events| reply(Reply::Events(events)));
        reply(Reply::Answer(answer));
    }
    Ok(())
}

/// Removes the copies that a dead front left behind, and ends this process.
fn follow_front(breadcrumb: &Path) -> ! {
    let activity = WorkerStatus::read(breadcrumb).unwrap_or_default().activity;
    breadcrumb.parent().into_iter().for_each(Staging::empty_abandoned);
    // An orderly exit waits for the system loader's lock, which a constructor that hangs never gives up.
    if activity == Activity::Loading { process::abort() } else { process::exit(0) }
}
