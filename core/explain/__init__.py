"""Looking inside models: their boundaries, their splits and their reasons."""
