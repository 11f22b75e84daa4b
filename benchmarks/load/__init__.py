"""Loading the real stack on loopback, beside a floor. docs/performance.md explains each measure."""
