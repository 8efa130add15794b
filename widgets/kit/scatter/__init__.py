"""A scatter plot that any panel can hold."""
