"""The build of the web site, and the files that it is made from."""
