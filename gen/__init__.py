"""Turns tables/*.yaml into the enum, the C switches and the docs table."""
