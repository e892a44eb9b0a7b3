"""Cards and money as values, and the one parser for each."""
