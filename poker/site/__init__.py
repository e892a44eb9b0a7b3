"""The static site: fetching its runtime, putting it together, and serving it."""
