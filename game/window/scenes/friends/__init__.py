"""The screens for two people: their names, their series and its end."""
