"""Measurements that anyone can repeat; docs/benchmarks.md has the figures."""
