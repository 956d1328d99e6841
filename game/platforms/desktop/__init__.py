"""Windows, macOS and Linux, through pygame. No other folder imports it; `loop` is the way in."""
