//! The machine and the build, without anything that names a host or a user.

use crate::harness::is_heap_counted;
use serde::Serialize;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

const ALLOCATOR: &str =
    if cfg!(all(target_os = "linux", target_env = "gnu")) { "system (glibc)" } else { "system" };

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Machine {
    #[serde(skip_serializing_if = "Option::is_none")]
    cpu: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cores: Option<usize>,
    os: String,
    compiler: &'static str,
    profile: &'static str,
    flags: &'static str,
    allocator: &'static str,
    steady_heap: bool,
}

impl Machine {
    pub fn is_optimized(&self) -> bool {
        !self.flags.starts_with("opt-level=0")
    }

    /// For a build whose profile another project has changed. Only the level is known for certain.
    pub fn with_custom_profile(self) -> Self {
        let flags = self.flags.split_once(' ').map_or(self.flags, |(opt_level, _)| opt_level);
        Self { profile: "custom", flags, ..self }
    }

    pub fn this_one(steady_heap: bool) -> Self {
        let system =
            System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let cpu = system.cpus().first().map(|cpu| cpu.brand().trim().to_owned());
        let os = System::long_os_version().unwrap_or_else(|| std::env::consts::OS.to_owned());
        Self {
            cpu: cpu.filter(|brand| !brand.is_empty()),
            cores: std::thread::available_parallelism().ok().map(usize::from),
            os: format!("{os}, {}", std::env::consts::ARCH),
            compiler: env!("WIRERATE_COMPILER"),
            profile: env!("WIRERATE_PROFILE"),
            flags: env!("WIRERATE_FLAGS"),
            allocator: if is_heap_counted() { ALLOCATOR } else { "the program's own" },
            steady_heap,
        }
    }
}
