"""Long samples of hold'em, with each card as its six binary digits in place of 52 planes."""
