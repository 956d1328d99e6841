"""The ways to play and to learn, as rules without any drawing."""
