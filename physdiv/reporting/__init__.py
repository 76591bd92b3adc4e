"""Results as terminal tables, a web page and files for a paper."""
