"""Makes and publishes the versioned dataset."""
