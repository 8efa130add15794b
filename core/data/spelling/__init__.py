"""What written cells mean: numbers, dates and words, as people spell them."""
