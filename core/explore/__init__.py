"""Structure in rows and columns, found with no target."""
