"""From the bundled model to one that suits a domain, with few labels or none."""
