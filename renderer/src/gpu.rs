use crate::Error;

/// An open graphics adapter.
#[derive(Clone, Debug)]
pub struct Gpu {
    /// The card, or the software that stands in for one.
    pub adapter: wgpu::Adapter,
    /// Makes its resources.
    pub device: wgpu::Device,
    /// Takes its work.
    pub queue: wgpu::Queue,
}

impl Gpu {
    /// Opens the best adapter that works, of those that can draw to `surface` if there is one.
    pub fn open(instance: &wgpu::Instance, surface: Option<&wgpu::Surface>) -> Result<Self, Error> {
        let wanted = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env()
                .unwrap_or(wgpu::PowerPreference::HighPerformance),
            compatible_surface: surface,
            ..Default::default()
        };
        let best =
            pollster::block_on(instance.request_adapter(&wanted)).map_err(Error::NoAdapter)?;
        Self::on(&best).or_else(|error| {
            let mut others = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::all()));
            others.retain(|other| {
                other.get_info() != best.get_info()
                    && surface.is_none_or(|it| other.is_surface_supported(it))
            });
            others.sort_by_key(|other| other.get_info().device_type == wgpu::DeviceType::Cpu);
            others.iter().find_map(|other| Self::on(other).ok()).ok_or(error)
        })
    }

    fn on(adapter: &wgpu::Adapter) -> Result<Self, Error> {
        let needs = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults()
                .using_resolution(adapter.limits()),
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&needs))?;
        Ok(Self { adapter: adapter.clone(), device, queue })
    }

    /// Whether the CPU does the drawing.
    pub fn is_software(&self) -> bool {
        self.adapter.get_info().device_type == wgpu::DeviceType::Cpu
    }

    /// The longest side of a picture, in pixels.
    pub fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_adapter_the_error_says_what_to_install() {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends: wgpu::Backends::empty(),
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let message = Gpu::open(&instance, None).unwrap_err().to_string();
        assert!(message.starts_with("found no graphics adapter: install"), "{message}");
    }
}
