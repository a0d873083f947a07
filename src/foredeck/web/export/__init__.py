"""`foredeck export`: writing a site that plays games with no server. web/site/ is what it runs."""
