"""The cues and the music: what they are, how they are synthesised, and when they play."""
