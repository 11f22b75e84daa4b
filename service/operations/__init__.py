"""What an operator needs: backups, reindexing, uptime, metrics and logs."""
