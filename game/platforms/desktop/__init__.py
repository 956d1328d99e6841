"""Windows, macOS and Linux, through pygame. No other folder imports pygame. Start at `loop`."""
