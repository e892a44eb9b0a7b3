"""The page's screens. Each is a generator that turns a question into updates of finished HTML."""
