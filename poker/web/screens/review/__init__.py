"""The Review screen: the lessons, results and habits of stored hands, and their replay."""
