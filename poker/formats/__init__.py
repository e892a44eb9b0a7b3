"""Text in and values out: lists of deals, and hand histories."""
