"""Games and rule sets as data, the readable evaluator, and what hands are called."""
