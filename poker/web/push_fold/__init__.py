"""The push-or-fold screen."""
