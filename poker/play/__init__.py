"""Playing for play money: betting, computer opponents, the coach and drills."""
