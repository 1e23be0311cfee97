"""The browser build in real browsers. These run only when named.

See docs/developers/web-build.md.
"""
