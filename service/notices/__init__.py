"""What players are told, and the hooks that tell them."""
