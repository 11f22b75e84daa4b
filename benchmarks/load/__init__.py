"""Load the real stack on loopback, and compare it with a bare route, the floor. See docs/performance.md."""
