//! Reduces each frame to the few sounds that are worth a voice.

use std::mem;
use std::sync::Arc;

use hotcast_frame::{Frame, Id, Sound};
use smallvec::SmallVec;

use super::cue::{COPIES, Cue, Cues, INCUMBENCY, Quota, VOICES};
use super::labels::Labels;
use crate::clip::Clip;
use crate::library::Variants;
use crate::{Library, Listener};

/// A sound is a tick or two old by the time a frame shows it. Up to this many seconds it is played late and
/// whole, because its first moments are what make it recognisable.
const FRESH: f32 = 0.101;

/// When the samples that follow a frame are heard.
#[derive(Clone, Copy)]
pub(crate) enum Timing {
    /// As soon as possible.
    Live,
    /// From this many seconds before the frame's time, so that each sound can start on its very sample.
    Before(f32),
}

impl Timing {
    fn offset(self, sound: &Sound) -> f32 {
        let age = if sound.age.is_finite() { sound.age.max(0.0) } else { 0.0 };
        match self {
            Self::Live if age <= FRESH => 0.0,
            Self::Live => age,
            Self::Before(lead) => age - lead,
        }
    }
}

/// The half of the mixer that reads frames.
pub(crate) struct Tracker {
    pub(crate) labels: Labels,
    time: Option<f32>,
    rewinds: u32,
    /// The one-shots of the last frame, sorted. Each has had its one chance to start.
    heard: Vec<Id>,
    /// The loops that were cued for the last frame.
    looping: SmallVec<[Id; VOICES]>,
    /// Room for a frame's own sounds together with those of its models.
    voiced: Frame,
}

/// The most audible sounds of one label so far, loudest first.
struct Shortlist<'a> {
    variants: Variants,
    best: SmallVec<[(f32, &'a Sound); COPIES + 1]>,
}

impl<'a> Shortlist<'a> {
    /// The take that a sound plays, which is always the same for its id.
    fn clip(&self, sound: &Sound) -> &Arc<Clip> {
        match &*self.variants {
            [only] => only,
            variants => &variants[fastrand::Rng::with_seed(!sound.id.0).usize(..variants.len())],
        }
    }

    fn offer(&mut self, audibility: f32, sound: &'a Sound) {
        let place = self.best.partition_point(|&(other, _)| other >= audibility);
        if audibility > 0.0 && place < COPIES {
            self.best.insert(place, (audibility, sound));
            self.best.truncate(COPIES);
        }
    }
}

impl Tracker {
    pub(crate) fn new(library: Library) -> Self {
        let labels = Labels::new(library);
        let (heard, looping, voiced) = Default::default();
        Self { labels, time: None, rewinds: 0, heard, looping, voiced }
    }

    pub(crate) fn cue(&mut self, frame: &Frame, listener: Listener, timing: Timing) -> Cues {
        let Some(assets) = self.labels.library.assets() else {
            return self.cue_listed(frame, listener, timing);
        };
        let mut voiced = mem::take(&mut self.voiced);
        voiced.time = frame.time;
        voiced.art.clone_from(&frame.art);
        voiced.sounds.clone_from(&frame.sounds);
        hotcast_assets::add_sounds(assets, frame, &mut voiced);
        let cues = self.cue_listed(&voiced, listener, timing);
        self.voiced = voiced;
        cues
    }

    fn cue_listed(&mut self, frame: &Frame, listener: Listener, timing: Timing) -> Cues {
        let step = self.time.replace(frame.time).map_or(f32::INFINITY, |last| frame.time - last);
        let advanced = step > 0.0;
        if step < 0.0 {
            self.rewinds = self.rewinds.wrapping_add(1);
        }
        // Across a jump, as when a save is loaded, an old id may belong to a new sound.
        if !(0.0..=Sound::LISTED_FOR).contains(&step) {
            self.heard.clear();
        }

        // One-shots wait for time to move on, so dragging a timeline back makes no noise.
        let heard = mem::take(&mut self.heard);
        let is_due =
            |sound: &&Sound| sound.looped || (advanced && heard.binary_search(&sound.id).is_err());
        let shortlists =
            self.shortlist(frame, frame.sounds.iter().filter(is_due), listener, timing);
        self.heard = heard;
        if advanced {
            self.heard.clear();
            self.heard.extend(frame.sounds.iter().filter(|s| !s.looped).map(|sound| sound.id));
            self.heard.sort_unstable();
        }

        let sounds = most_audible(&shortlists, timing);
        self.looping = sounds.iter().filter(|cue| cue.looped).map(|cue| cue.id).collect();
        Cues { listener, advanced, rewinds: self.rewinds, sounds }
    }

    /// Sorts `sounds` into shortlists in one pass, looking each label up once.
    fn shortlist<'a>(
        &mut self,
        frame: &Frame,
        sounds: impl Iterator<Item = &'a Sound>,
        listener: Listener,
        timing: Timing,
    ) -> Vec<Shortlist<'a>> {
        let mut lists = Vec::new();
        let mut list_of_label = vec![[None::<u32>; 2]; frame.art.len()];
        for sound in sounds {
            let label = frame.art_name(sound.label);
            if label.is_empty() {
                continue;
            }
            let index = &mut list_of_label[sound.label.0 as usize][usize::from(sound.looped)];
            let index = *index.get_or_insert_with(|| {
                let variants = self.labels.variants(label, sound.looped);
                lists.push(Shortlist { variants, best: SmallVec::new() });
                lists.len() as u32 - 1
            });
            let list = &mut lists[index as usize];
            let clip = list.clip(sound);
            let loudness = if !sound.looped {
                clip.loudness_after(f64::from(timing.offset(sound) * clip.rate as f32))
            } else if self.looping.contains(&sound.id) {
                clip.loudness_after(0.0) * INCUMBENCY
            } else {
                clip.loudness_after(0.0)
            };
            list.offer(loudness * listener.reach(sound.at), sound);
        }
        lists
    }
}

fn most_audible(shortlists: &[Shortlist<'_>], timing: Timing) -> SmallVec<[Cue; VOICES]> {
    let mut ranked = Vec::from_iter(shortlists.iter().flat_map(|list| {
        list.best.iter().map(|&(audibility, sound)| (audibility, sound, list.clip(sound)))
    }));
    ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut quota = Quota::default();
    let admitted = ranked.into_iter().filter(|(.., clip)| quota.admits(clip));
    SmallVec::from_iter(admitted.map(|(_, sound, clip)| Cue {
        id: sound.id,
        clip: Arc::clone(clip),
        at: sound.at,
        offset: timing.offset(sound),
        looped: sound.looped,
    }))
}
