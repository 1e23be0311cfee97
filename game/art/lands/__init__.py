"""The eight lands: what stands in each, and how it is put together round a table."""
