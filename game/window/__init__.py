"""Everything on screen, for any platform. Nothing here imports pygame; `app` is the way in."""
