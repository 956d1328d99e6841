"""The screens, a file each, and their base classes. No screen imports another."""
