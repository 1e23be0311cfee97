"""The platform in a web page, under Pyodide. Its other half is the JavaScript in `web/host`."""
