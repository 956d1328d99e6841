"""Playing someone who is somewhere else: by link, or live through a server. No drawing."""
