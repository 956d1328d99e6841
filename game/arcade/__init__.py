"""What an arcade run is made of: its stages, and the route through them."""
