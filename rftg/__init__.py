"""Write bots for Race for the Galaxy, and play them offline or on a server."""
