"""The parts that screens are made of. They draw, and they know no scene."""
