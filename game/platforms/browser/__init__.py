"""The game in a browser, on Pyodide. It calls the JavaScript in `web/scripts/`."""
