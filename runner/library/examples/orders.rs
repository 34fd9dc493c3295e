#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]
struct Order {
    id: u64,
    item: String,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Load real messages here: made-up ones compress too well.
    let orders = (0..500).map(|id| Order { id, item: format!("item {}", id % 7) }).collect();
    wirerate::Benchmark::new("orders", orders).run("orders.run.json")?;
    Ok(())
}
