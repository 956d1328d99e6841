"""The title screen, and the screens that can open over any other."""
