"""Facts that answer "is it good?" and "what should I do?". The sentences are in `words`."""
