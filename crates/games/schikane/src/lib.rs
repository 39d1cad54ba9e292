//! Schikane, a relative of Spite and Malice.
