"""Measurements that anyone can repeat; docs/dev/benchmarks.md has the figures."""
