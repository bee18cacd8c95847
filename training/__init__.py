"""Makes the weights that read a picture's cells, from fonts alone: `python -m training`."""
