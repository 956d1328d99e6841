"""The settings, the medals, and the screens that can open over any other."""
