"""This package decides what players are told, and keeps the hooks that tell them."""
