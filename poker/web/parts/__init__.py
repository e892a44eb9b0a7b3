"""The pieces of HTML that screens share."""
