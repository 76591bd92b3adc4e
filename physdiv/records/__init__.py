"""What is stored: labels, tables, run folders and the sources that commands read."""
