"""Going through a workflow's steps, recording them, and presenting them."""
