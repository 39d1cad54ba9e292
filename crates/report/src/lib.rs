//! Text and HTML from the lab's numbers.
