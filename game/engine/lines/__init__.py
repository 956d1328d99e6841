"""The engine of the larger grids, where k in a row wins. Start reading at `players`."""
