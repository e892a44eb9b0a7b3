"""Lists of hands and of equity cases, as exercises give them and as people save them."""
