"""Cards and rules on paper: one HTML file, made from the drawings and style sheets of the table."""
