"""Facts about a holding, range reading, decisions and reviews."""
