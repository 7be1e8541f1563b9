"""The web service: pages for students and the instructor, and the workers behind them."""
