"""Each screen is a generator that turns a question into updates of finished HTML."""
