"""Benchmarks. Each `bench_NAME.py` has a `measure()` that yields figures; see docs/performance.md."""
