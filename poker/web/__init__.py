"""The page's side of the package, and the only code with dependencies."""
