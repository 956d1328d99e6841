"""The screens for playing a friend: at one screen, by link, live, or in a class."""
