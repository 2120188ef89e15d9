//! The sound card, and what passes between its thread and the game's.

use std::error::Error;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, OnceLock};

use rodio::cpal::BufferSize;
use rodio::{CpalError, CpalErrorKind, DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink};

use crate::mix::{Cues, Interleaved, Output, Stereo};
use crate::{Silence, Volume};

/// The samples that the device asks for at a time: about 20 ms.
const BUFFER: u32 = 1024;
/// The pairs of samples between two looks at the queue.
const BLOCK: u32 = 32;
/// The most frames that wait for the device. Any more are dropped, and the next one sets the loops right.
const QUEUE: usize = 64;

/// An open output, which plays until it is dropped.
pub(super) struct Device {
    _sink: MixerDeviceSink,
    cues: SyncSender<Cues>,
    shared: Arc<Shared>,
}

struct Shared {
    /// The bits of the volume's position.
    volume: AtomicU32,
    /// Why the stream has stopped for good.
    lost: OnceLock<String>,
}

impl Device {
    pub(super) fn open() -> Result<Self, Silence> {
        // ALSA prints several lines for each thing it tries. This sends them to a buffer instead.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();

        let volume = AtomicU32::new(Volume::FULL.position().to_bits());
        let shared = Arc::new(Shared { volume, lost: OnceLock::new() });
        let on_error = {
            let shared = Arc::clone(&shared);
            move |error: CpalError| {
                use CpalErrorKind::{DeviceNotAvailable, HostUnavailable, StreamInvalidated};
                // The stream recovers from the others, such as an underrun.
                if let DeviceNotAvailable | HostUnavailable | StreamInvalidated = error.kind() {
                    shared.lost.get_or_init(|| error.to_string());
                }
            }
        };
        let mut sink = DeviceSinkBuilder::from_default_device()
            .map(|builder| builder.with_buffer_size(BufferSize::Fixed(BUFFER)))
            .and_then(|builder| builder.with_error_callback(on_error).open_sink_or_fallback())
            .map_err(no_device)?;
        sink.log_on_drop(false);

        let (cues, queue) = sync_channel(QUEUE);
        let output = Output::live();
        let feed = Feed { output, queue, shared: Arc::clone(&shared), pairs_played: 0 };
        sink.mixer().add(Interleaved::new(feed));
        Ok(Self { _sink: sink, cues, shared })
    }

    pub(super) fn send(&self, cues: Cues) -> Result<(), Silence> {
        let _ = self.cues.try_send(cues);
        self.shared.lost.get().map_or(Ok(()), |cause| Err(Silence::Lost(brief(cause))))
    }

    pub(super) fn set_volume(&self, volume: Volume) {
        self.shared.volume.store(volume.position().to_bits(), Ordering::Relaxed);
    }
}

fn no_device(error: DeviceSinkError) -> Silence {
    Silence::NoDevice(brief(&error.source().unwrap_or(&error).to_string()))
}

/// The first sentence of a message, to go inside one of ours.
fn brief(message: &str) -> String {
    message.split(". ").next().unwrap_or(message).trim_end_matches('.').to_owned()
}

/// The mix as the device's thread pulls it.
struct Feed {
    output: Output,
    queue: Receiver<Cues>,
    shared: Arc<Shared>,
    pairs_played: u32,
}

impl Feed {
    fn take_orders(&mut self) {
        // Taken first, so that a frame is never played at a volume from before it was sent.
        let cues = self.queue.try_recv();
        let position = f32::from_bits(self.shared.volume.load(Ordering::Relaxed));
        self.output.set_volume(Volume::new(position));
        if let Ok(cues) = cues {
            self.output.follow(cues);
        }
    }
}

impl Stereo for Feed {
    fn next_pair(&mut self) -> [f32; 2] {
        if self.pairs_played.is_multiple_of(BLOCK) {
            self.take_orders();
        }
        self.pairs_played = self.pairs_played.wrapping_add(1);
        self.output.next_pair()
    }
}
