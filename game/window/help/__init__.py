"""What each screen's help says, with its pictures."""
