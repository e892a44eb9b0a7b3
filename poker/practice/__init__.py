"""Playing for play money: computer opponents, a sitting at the table, drills and lessons."""
