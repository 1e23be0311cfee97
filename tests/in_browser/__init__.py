"""The browser build in real browsers. These run only when named: see docs/browser.md."""
