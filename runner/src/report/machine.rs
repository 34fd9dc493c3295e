//! The machine and the build, without anything that names a host or a user.

use crate::harness::is_heap_counted;
use serde::Serialize;
use serde_with::skip_serializing_none;
use sysinfo::{CpuRefreshKind, RefreshKind, System};

const ALLOCATOR: &str =
    if cfg!(all(target_os = "linux", target_env = "gnu")) { "system (glibc)" } else { "system" };

#[skip_serializing_none]
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Machine {
    cpu: Option<String>,
    cpu_family: Option<String>,
    cpu_model: Option<String>,
    reference_ns: Option<u64>,
    cores: Option<usize>,
    os: String,
    compiler: &'static str,
    profile: &'static str,
    flags: &'static str,
    allocator: &'static str,
    steady_heap: bool,
}

/// The first core's value for one of these keys, which are x86's and Arm's. Only Linux has the file.
fn cpu_info(keys: [&str; 2]) -> Option<String> {
    let text = std::fs::read_to_string("/proc/cpuinfo").ok()?;
    let mut pairs = text.lines().filter_map(|line| line.split_once(':'));
    let (_, value) = pairs.find(|(key, _)| keys.contains(&key.trim()))?;
    Some(value.trim().to_owned()).filter(|value| !value.is_empty())
}

impl Machine {
    /// Only a build that is optimized as `rustc -O` does gives a time that others can repeat.
    pub(super) fn with_reference(self, ns: Option<f64>) -> Self {
        let is_comparable = self.flags.starts_with("opt-level=3") && !cfg!(debug_assertions);
        Self { reference_ns: ns.filter(|_| is_comparable).map(|ns| ns as u64), ..self }
    }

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
            cpu_family: cpu_info(["cpu family", "CPU implementer"]),
            cpu_model: cpu_info(["model", "CPU part"]),
            reference_ns: None,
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
