//! Live playback, and its absence.

#[cfg(not(feature = "playback"))]
#[test]
fn without_the_feature_it_is_silent_and_says_so_once() {
    use hotcast_sound::{Silence, Speaker};

    use crate::support::*;

    let mut speaker = Speaker::open(probes());
    assert_eq!(speaker.take_silence(), Some(Silence::NotBuilt));
    speaker.hear(&frame(0.0, [shot(1, "steady")]), LISTENER);
    assert_eq!(speaker.take_silence(), None);
}

/// Each test runs itself again in a process whose ALSA knows only the devices that the test describes.
#[cfg(all(feature = "playback", target_os = "linux"))]
mod alsa {
    use std::io::{self, BufReader, Read};
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;
    use std::{env, fs, iter, thread};

    use hotcast_sound::{Silence, Speaker, Volume};
    use tempfile::NamedTempFile;

    use crate::support::*;

    const IS_CHILD: &str = "HOTCAST_SOUND_TEST_CHILD";

    /// The current test in another process, or `None` if this is that process.
    fn rerun_with(alsa_config: &str) -> Option<(Child, NamedTempFile)> {
        if env::var_os(IS_CHILD).is_some() {
            return None;
        }
        let config = NamedTempFile::new().unwrap();
        fs::write(&config, alsa_config).unwrap();
        let child = Command::new(env::current_exe().unwrap())
            .args(["--exact", thread::current().name().unwrap()])
            .env(IS_CHILD, "1")
            .env("ALSA_CONFIG_PATH", config.path())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        Some((child.unwrap(), config))
    }

    #[test]
    fn with_no_device_it_says_so_once_and_alsa_says_nothing() {
        let Some((child, _config)) = rerun_with("pcm.default { type hw card Absent }") else {
            let mut speaker = Speaker::open(probes());
            assert!(matches!(speaker.take_silence(), Some(Silence::NoDevice(_))));
            speaker.hear(&frame(0.0, [shot(1, "steady")]), LISTENER);
            return assert_eq!(speaker.take_silence(), None);
        };
        let output = child.wait_with_output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(report.contains("1 passed"), "{report}");
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    }

    #[test]
    fn the_device_gets_the_mix_at_the_volume_set() {
        let to_stderr = "pcm.default { type file file 2 format raw slave.pcm { type null } }";
        let Some((mut child, _config)) = rerun_with(to_stderr) else {
            let mut speaker = Speaker::open(probes());
            speaker.set_volume(Volume::new(0.5));
            let until_closed = thread::spawn(|| io::stdin().read_to_end(&mut Vec::new()));
            for time in (0..10_000).take_while(|_| !until_closed.is_finished()) {
                speaker.hear(&frame(time as f32, [looped(1, "steady")]), LISTENER);
                thread::sleep(Duration::from_millis(5));
            }
            return assert_eq!(speaker.take_silence(), None);
        };
        let mut device = BufReader::new(child.stderr.take().unwrap());
        let mut samples = iter::from_fn(|| {
            let mut bytes = [0; 4];
            device.read_exact(&mut bytes).ok().map(|()| f32::from_ne_bytes(bytes))
        });
        let heard = Vec::from_iter(samples.by_ref().filter(|&sample| sample != 0.0).take(9600));
        drop(child.stdin.take());
        samples.for_each(drop);
        assert!(child.wait().unwrap().success());
        assert_near(peak(&heard), 0.25 * CENTRE * LEVEL, 1e-4);
    }
}
