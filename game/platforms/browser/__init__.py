"""The game in a browser, on Pyodide. The scripts in `web/` are its other half."""
