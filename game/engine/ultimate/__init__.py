"""The engine of Ultimate, whose tree is too large to solve. Start reading at `players`."""
