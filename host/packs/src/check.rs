//! Decides from its bytes alone whether a file is safe to hand to the system's loader.
//!
//! The loader maps a library without reading it through, so a partial one may load and crash later.

use std::env::consts::{ARCH, OS};

use ability_api::host::SYMBOL_PREFIX;
use object::read::{ExportTarget, NameOrOrdinal};
use object::{
    Architecture, BinaryFormat, File, LittleEndian as LE, Object, ObjectKind, ObjectSection,
    ObjectSegment, ObjectSymbol, SectionKind, SymbolKind,
};

use crate::Target;

/// How much of the pack symbol `Module::loaded` reads before it knows what it is looking at.
const HEADER_SIZE: u64 = 40;

/// Why a file is not a pack library that this machine can load.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Defect {
    /// It has no bytes.
    #[error("the library is empty; wait for it to be written, or build it again")]
    Empty,
    /// It ends before something that its headers describe.
    #[error("the library is truncated or damaged; wait for it to be written, or build it again")]
    Truncated,
    /// It has its full length, but the end has not been filled in.
    #[error(
        "the library is half-written: it ends in zeros; wait for it to be written, or build it again"
    )]
    HalfWritten,
    /// It is some other kind of file.
    #[error("it is not a shared library; give a pack's crate folder, its cdylib or its archive")]
    NotALibrary,
    /// It is for this other operating system.
    #[error("it was built for {0} and this is {OS}; build the pack for this system")]
    OtherSystem(&'static str),
    /// It is for this other processor.
    #[error("it was built for {0} and this is {ARCH}; build the pack for this processor")]
    OtherArchitecture(String),
    /// It exports no pack.
    #[error(
        "the library is not a pack: it exports no `{SYMBOL_PREFIX}*` symbol; \
         call `ability_api::export_pack!` in its crate"
    )]
    NoPack,
    /// It exports all these packs.
    #[error(
        "the library holds several packs ({}); a pack must not depend on another pack's crate",
        .0.join(", ")
    )]
    SeveralPacks(Vec<String>),
    /// This symbol has a pack's name but is, say, a function.
    #[error("its symbol `{0}` is not data; let `ability_api::export_pack!` define it")]
    SymbolNotData(String),
    /// This symbol has a pack's name but cannot hold a pack's header.
    #[error(
        "its symbol `{0}` is too small to be a pack; let `ability_api::export_pack!` define it"
    )]
    SymbolTooSmall(String),
}

/// The kind of library that a machine can load.
#[derive(Clone, Copy)]
struct Platform {
    format: BinaryFormat,
    /// `None` for a processor that is not listed here, where the loader is left to judge.
    architecture: Option<Architecture>,
}

const HOST: Platform = Platform {
    format: cfg_select! {
        windows => BinaryFormat::Pe,
        target_vendor = "apple" => BinaryFormat::MachO,
        _ => BinaryFormat::Elf,
    },
    architecture: cfg_select! {
        target_arch = "x86_64" => Some(Architecture::X86_64),
        target_arch = "x86" => Some(Architecture::I386),
        target_arch = "aarch64" => Some(Architecture::Aarch64),
        target_arch = "arm" => Some(Architecture::Arm),
        target_arch = "riscv64" => Some(Architecture::Riscv64),
        _ => None,
    },
};

/// Checks a library, and returns the name to look its pack up by.
pub(crate) fn pack_symbol(bytes: &[u8]) -> Result<String, Defect> {
    pack_symbol_on(HOST, bytes)
}

/// Checks a library that is for any processor of a target's system.
pub(crate) fn for_target(target: &Target, bytes: &[u8]) -> Result<(), Defect> {
    pack_symbol_on(Platform { format: target.format(), architecture: None }, bytes).map(drop)
}

fn pack_symbol_on(platform: Platform, bytes: &[u8]) -> Result<String, Defect> {
    check_format(platform.format, bytes)?;
    let file = File::parse(bytes).map_err(|_| unreadable(bytes))?;
    if file.sections().next().is_none() {
        return Err(unreadable(bytes));
    }
    if !fits(&file, bytes.len() as u64) {
        return Err(Defect::Truncated);
    }
    if has_blank_tail(&file) {
        return Err(Defect::HalfWritten);
    }
    if platform.architecture.is_some_and(|ours| ours != file.architecture()) {
        return Err(Defect::OtherArchitecture(format!("{:?}", file.architecture()).to_lowercase()));
    }
    if file.kind() != ObjectKind::Dynamic {
        return Err(Defect::NotALibrary);
    }

    let mut packs = pack_exports(&file).map_err(|_| unreadable(bytes))?;
    if packs.len() > 1 {
        let mut names: Vec<_> = packs.into_iter().map(|(name, _)| name).collect();
        names.sort();
        return Err(Defect::SeveralPacks(names));
    }
    match packs.pop() {
        Some((name, address)) => match address.and_then(|at| data_size(&file, &name, at)) {
            None => Err(Defect::SymbolNotData(name)),
            Some(..HEADER_SIZE) => Err(Defect::SymbolTooSmall(name)),
            Some(_) => Ok(name),
        },
        // A position-independent program passes for a library, except that it names an interpreter.
        None if file.section_by_name(".interp").is_some() => Err(Defect::NotALibrary),
        None => Err(Defect::NoPack),
    }
}

fn check_format(ours: BinaryFormat, bytes: &[u8]) -> Result<(), Defect> {
    const MAGIC: [(&[u8], BinaryFormat, &str); 3] = [
        (b"\x7fELF", BinaryFormat::Elf, "Linux"),
        (b"\xcf\xfa\xed\xfe", BinaryFormat::MachO, "macOS"),
        (b"MZ", BinaryFormat::Pe, "Windows"),
    ];
    const UNIVERSAL_MAGIC: &[u8] = b"\xca\xfe\xba\xbe";

    if bytes.is_empty() {
        return Err(Defect::Empty);
    }
    // A file that was cut or left blank inside its magic number still begins like one.
    let written = &bytes[..bytes.len() - trailing_zeros(bytes)];
    match MAGIC.iter().find(|(magic, ..)| bytes.starts_with(magic)) {
        Some(&(_, format, _)) if format == ours => Ok(()),
        Some(&(.., system)) => Err(Defect::OtherSystem(system)),
        None if MAGIC.iter().any(|(magic, ..)| magic.starts_with(written)) => {
            Err(unreadable(bytes))
        }
        None if bytes.starts_with(UNIVERSAL_MAGIC) => Err(match ours {
            BinaryFormat::MachO => Defect::OtherArchitecture("several processors".to_owned()),
            _ => Defect::OtherSystem("macOS"),
        }),
        None => Err(Defect::NotALibrary),
    }
}

/// The likelier reason why a file that starts like a library cannot be parsed.
fn unreadable(bytes: &[u8]) -> Defect {
    /// A whole library never ends in as many zeros as an ELF section header has bytes.
    const BLANK: usize = 64;
    if trailing_zeros(bytes) >= BLANK { Defect::HalfWritten } else { Defect::Truncated }
}

fn trailing_zeros(bytes: &[u8]) -> usize {
    bytes.iter().rev().take_while(|&&byte| byte == 0).count()
}

/// Whether every segment and section lies within the file. Parsing has shown that their tables do.
fn fits(file: &File, length: u64) -> bool {
    let segments = file.segments().map(|segment| segment.file_range());
    let sections = file.sections().filter_map(|section| section.file_range());
    // Windows also wants the padding after each section, which those ranges leave out.
    let table = match file {
        File::Pe32(file) => Some(file.section_table()),
        File::Pe64(file) => Some(file.section_table()),
        _ => None,
    };
    let padded = table.iter().flat_map(|table| table.iter()).map(|section| {
        (section.pointer_to_raw_data.get(LE).into(), section.size_of_raw_data.get(LE).into())
    });
    segments
        .chain(sections)
        .chain(padded)
        .all(|(start, size)| size == 0 || start.checked_add(size).is_some_and(|end| end <= length))
}

/// Whether what the format puts last is still zeros.
fn has_blank_tail(file: &File) -> bool {
    match file.format() {
        // The section table. Every real section follows the file's header.
        BinaryFormat::Elf => file.sections().any(|section| {
            section.name_bytes().is_ok_and(<[u8]>::is_empty)
                || section.file_range().is_some_and(|(start, _)| start == 0)
        }),
        // The symbol table and its names. The system itself checks the signature that may follow.
        BinaryFormat::MachO => {
            let last = file.symbols().filter(ObjectSymbol::is_global).last();
            last.is_none_or(|symbol| symbol.name_bytes().is_ok_and(<[u8]>::is_empty))
        }
        // The base relocations, of which only the last may be a zero, as padding.
        _ => file
            .section_by_name(".reloc")
            .and_then(|section| section.data().ok())
            .is_some_and(|relocations| relocations.ends_with(&[0; 4])),
    }
}

/// The name of each export that claims to be a pack, and its address if it has a plain one.
fn pack_exports(file: &File) -> object::Result<Vec<(String, Option<u64>)>> {
    let mut packs = Vec::new();
    for export in file.exports()? {
        let export = export?;
        let NameOrOrdinal::Name(mut name) = export.name() else { continue };
        if file.format() == BinaryFormat::MachO {
            name = name.strip_prefix(b"_").unwrap_or(name);
        }
        if name.starts_with(SYMBOL_PREFIX.as_bytes()) {
            let address = match export.target() {
                ExportTarget::Address { address } => Some(address),
                _ => None,
            };
            packs.push((String::from_utf8_lossy(name).into_owned(), address));
        }
    }
    Ok(packs)
}

/// How many bytes can be read at an export, or `None` if it is not data.
fn data_size(file: &File, name: &str, address: u64) -> Option<u64> {
    let room = file.sections().find_map(|section| {
        let offset = address.checked_sub(section.address())?;
        let room = section.size().checked_sub(offset).filter(|&room| room > 0)?;
        let is_mapped = section.address() != 0;
        let is_other = matches!(
            section.kind(),
            SectionKind::Text | SectionKind::Tls | SectionKind::UninitializedTls
        );
        (is_mapped && !is_other).then_some(room)
    })?;
    // Only ELF records a symbol's own kind and size.
    match file.dynamic_symbols().find(|symbol| symbol.name() == Ok(name)) {
        Some(symbol) => (symbol.kind() == SymbolKind::Data).then(|| symbol.size().min(room)),
        None => Some(room),
    }
}
