"""Facts put into plain sentences, for the page and the terminal alike."""
