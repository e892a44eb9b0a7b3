"""How the page's questions reach Python, and how Python starts."""
