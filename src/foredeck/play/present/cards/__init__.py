"""The design of cards, which the table and the printed sheets share. Its style sheet is static/css/faces.css."""
