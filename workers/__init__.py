"""RQ jobs, and the sweeper that makes sure they run."""
