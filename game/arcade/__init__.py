"""The arcade: its stages, the route through them, and the points and lives of a run."""
