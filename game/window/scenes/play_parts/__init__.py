"""The parts that the play scene holds, beside its match and its odds bar."""
