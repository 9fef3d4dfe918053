"""Plotly figures. They only draw: the numbers come from the core."""
