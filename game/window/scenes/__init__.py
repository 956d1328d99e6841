"""The screens, a file each. They reach one another through the navigator, never by import."""
