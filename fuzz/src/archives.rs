//! Archives: a pack's zip, and the MPQ of a map.
//!
//! An input that begins as neither is a bundle, which is zipped with true checksums.

use std::fs;
use std::io::Write as _;

use hotcast_data::{MapFile, PackData, Source};
use hotcast_packs::{Archive, Target, api_version, arrange};
use rawzip::{DataDescriptorOutput, ZipArchiveWriter, crc32};

use crate::bundle;
use crate::play::shown;

pub(crate) fn open(input: &[u8]) {
    let file = tempfile::NamedTempFile::new().expect("there is room for a temporary file");
    let write = |bytes: &[u8]| fs::write(&file, bytes).expect("there is room for the input");
    if input.starts_with(b"MPQ\x1a") || input.starts_with(b"HM3W") {
        write(input);
        shown(MapFile::gather(file.path()));
        return;
    }
    write(&if input.starts_with(b"PK") { input.to_vec() } else { zip(input).unwrap_or_default() });
    let Ok(archive) = Archive::read(file.path()).map_err(|error| error.to_string()) else { return };
    let _ = archive.library().map_err(|error| error.to_string());
    let _ = arrange(&[archive.candidate()]);
    let rows = Vec::from_iter(archive.rows().map(|(path, bytes)| Source::new(path, bytes)));
    if let Some(pack) = shown(PackData::parse(&rows)) {
        shown(hotcast_data::compile(&[&pack], &[], None));
    }
}

/// The first file is the index, to which the others' checksums are added.
fn zip(bundle: &[u8]) -> Option<Vec<u8>> {
    let mut files = bundle::split("", bundle);
    let (index, others) = files.split_first_mut()?;
    index.bytes.extend(b"\n[sha256]\n");
    for Source { path, bytes } in others {
        let hash = hmac_sha256::Hash::hash(bytes).map(|byte| format!("{byte:02x}")).concat();
        writeln!(index.bytes, "'{}' = '{hash}'", path.display()).ok()?;
    }
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for Source { path, bytes } in &files {
        let (mut entry, _) = zip.new_file(path.to_str()?).start().ok()?;
        entry.write_all(bytes).ok()?;
        entry.finish(DataDescriptorOutput::new(crc32(bytes), bytes.len() as u64)).ok()?;
    }
    zip.finish().ok()
}

pub(crate) fn seeds() -> Vec<Vec<u8>> {
    let index = format!(
        "format = 1\napi = '{}'\ncodes = ['Xabc']\nfunctions = []\nlibraries.'{}' = 'lib/a'",
        api_version(),
        Target::host(),
    );
    let pack = |library: &[u8], rows: &[u8]| {
        bundle::join(&[
            ("index.toml", index.as_bytes()),
            ("pack.toml", include_bytes!("../../abilities/missiles/pack.toml")),
            ("lib/a", library),
            ("data/rows.toml", rows),
        ])
    };
    let mut seeds = vec![
        pack(b"\x7fELF", include_bytes!("../../abilities/warcraft/bolts/data/layouts.toml")),
        pack(include_bytes!("../../host/packs/tests/libraries/windows.dll"), b""),
        pack(include_bytes!("../../host/packs/tests/libraries/macos.dylib"), b""),
    ];
    seeds.extend(zip(&seeds[0]));
    seeds
}
