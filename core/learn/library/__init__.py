"""Learners that scikit-learn fits. It is imported on first use, as that takes a second."""
