"""The Qt parts that panels share."""
