/// What to install where there is no adapter.
const DRIVER_ADVICE: &str = if cfg!(target_os = "linux") {
    "install your card's Vulkan driver, or Mesa's software one \
     (on Debian and Ubuntu: `apt install mesa-vulkan-drivers libvulkan1`)"
} else {
    "install the latest driver for your graphics card"
};

/// Why nothing could be drawn.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// There is no graphics card, and no software stand-in for one.
    #[error("found no graphics adapter: {DRIVER_ADVICE}")]
    NoAdapter(#[source] wgpu::RequestAdapterError),
    /// No driver can draw to a window.
    #[error("found no graphics driver that can draw in a window: {DRIVER_ADVICE}")]
    NoSurface(#[from] wgpu::CreateSurfaceError),
    /// The adapter would not open.
    #[error("the graphics adapter cannot be used: {DRIVER_ADVICE}")]
    NoDevice(#[from] wgpu::RequestDeviceError),
    /// The picture is empty, or larger than the adapter can draw.
    #[error("cannot draw {width} by {height} pixels: each side must be from 1 to {most}")]
    Size {
        /// The width asked for.
        width: u32,
        /// The height asked for.
        height: u32,
        /// The adapter's longest side.
        most: u32,
    },
    /// The adapter did not hand the picture back.
    #[error("cannot read the picture back from the graphics adapter")]
    Readback(#[source] Box<dyn std::error::Error + Send + Sync>),
    /// The picture could not be made into a PNG.
    #[error("cannot encode the picture")]
    Encode(#[from] png::EncodingError),
}
