"""What managers do, fitted from game logs: their habits in general, and how they use each man."""
