"""The screens of Monitors."""
